import { ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import type { PageRoute } from '@/lib/routes';
import styles from './wayfinding.module.css';

const TEXTS = { trail: { ru: 'Вы здесь', en: 'Breadcrumbs' } } satisfies Texts;

export function Breadcrumbs({ route, routes }: { route: PageRoute; routes: readonly PageRoute[] }): ReactNode {
  const t = useT();
  const links = [{ path: '/dashboard', title: COMMON.home }, ...routes.filter(({ path }) => path === route.parent)];
  return (
    <nav className={styles.crumbs} aria-label={t(TEXTS.trail)}>
      {links.map(({ path, title }) => (
        <Fragment key={path}>
          <Link to={path}>{t(title)}</Link>
          <ChevronRight />
        </Fragment>
      ))}
      <span aria-current="page">{t(route.title)}</span>
    </nav>
  );
}
