import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { type Texts, useT } from '@/i18n/translate';
import { ui } from '@/lib/ui';
import type { PageInfo } from './page-info';
import styles from './side-menu.module.css';

const TEXTS = { sections: { ru: 'Разделы', en: 'Sections' } } satisfies Texts;

function closeIfNarrow(): void {
  if (ui.device === 'mobile') ui.setMenuOpen(false);
}

export function SideMenu({ pages, current }: { pages: readonly PageInfo[]; current?: PageInfo }): ReactNode {
  const t = useT();
  // By title, since a page's English twin has a path of its own.
  const chosen = pages.find(({ icon, title }) => icon && title === current?.title)?.path ?? current?.parent;
  return (
    <>
      <div className={styles.backdrop} onClick={closeIfNarrow} />
      <nav className={styles.menu} aria-label={t(TEXTS.sections)} data-no-print>
        {pages.map(
          ({ path, title, icon: Icon }) =>
            Icon && (
              <Link key={path} to={path} aria-current={path === chosen ? 'page' : undefined} onClick={closeIfNarrow}>
                <Icon />
                {t(title)}
              </Link>
            ),
        )}
      </nav>
    </>
  );
}
