import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT, type Texts } from '@/i18n/translate';
import type { PageRoute } from '@/lib/routes';
import { ui } from '@/lib/ui';
import styles from './side-menu.module.css';

const TEXTS = { sections: { ru: 'Разделы', en: 'Sections' } } satisfies Texts;

function closeIfNarrow(): void {
  if (ui.device === 'mobile') ui.setMenuOpen(false);
}

export function SideMenu({ routes, current }: { routes: readonly PageRoute[]; current?: PageRoute }): ReactNode {
  const t = useT();
  const items = routes
    .flatMap((route) => (route.menu ? [{ route, ...route.menu }] : []))
    .sort((a, b) => a.order - b.order);
  const chosen = current?.menu ? current.path : current?.parent;
  return (
    <>
      <div className={styles.backdrop} onClick={closeIfNarrow} />
      <nav className={styles.menu} aria-label={t(TEXTS.sections)} data-no-print>
        {items.map(({ route: { path, title }, icon: Icon }) => (
          <Link
            key={path}
            to={path.replace('/*', '')}
            aria-current={path === chosen ? 'page' : undefined}
            onClick={closeIfNarrow}
          >
            <Icon />
            {t(title)}
          </Link>
        ))}
      </nav>
    </>
  );
}
