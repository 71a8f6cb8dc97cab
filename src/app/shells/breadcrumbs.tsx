import { ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import type { PageInfo } from './page-info';
import styles from './wayfinding.module.css';

const TEXTS = { trail: { ru: 'Вы здесь', en: 'Breadcrumbs' } } satisfies Texts;

export function Breadcrumbs({ page, pages }: { page: PageInfo; pages: readonly PageInfo[] }): ReactNode {
  const t = useT();
  const links = [{ path: '/dashboard', title: COMMON.home }, ...pages.filter(({ path }) => path === page.parent)];
  return (
    <nav className={styles.crumbs} aria-label={t(TEXTS.trail)}>
      {links.map(({ path, title }) => (
        <Fragment key={path}>
          <Link to={path}>{t(title)}</Link>
          <ChevronRight />
        </Fragment>
      ))}
      <span aria-current="page">{t(page.title)}</span>
    </nav>
  );
}
