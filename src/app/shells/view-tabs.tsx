import { CloseButton } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, type Location, useLocation, useNavigate, useOutlet } from 'react-router-dom';
import { type Texts, useT } from '@/i18n/translate';
import { isKiosk } from '@/lib/platform/index';
import { type PageInfo, usePage } from './page-info';
import styles from './wayfinding.module.css';

const TEXTS = {
  tabs: { ru: 'Открытые вкладки', en: 'Open tabs' },
  close: { ru: 'Закрыть вкладку «{title}»', en: 'Close the tab “{title}”' },
} satisfies Texts;

/** A page at an address. */
export interface View {
  page: PageInfo;
  location: Location;
  content: ReactNode;
}

/** A kiosk has no tabs, so it keeps only the view that is shown. */
const MAX_VIEWS = isKiosk ? 1 : 8;

const isSameTab = (a: View, b: View | null): boolean => a.location.pathname === b?.location.pathname;

function withView(views: readonly View[], view: View): View[] {
  const isKnown = views.some((other) => isSameTab(other, view));
  return isKnown ? views.map((other) => (isSameTab(other, view) ? view : other)) : [...views, view].slice(-MAX_VIEWS);
}

/** The views that stay mounted, and so keep their state, until their tab is closed. */
export function useVisitedViews(): { view: View | null; views: readonly View[]; close: (view: View) => void } {
  const [page, location, content] = [usePage(), useLocation(), useOutlet()];
  const view = page ? { page, location, content } : null;
  const navigate = useNavigate();
  const [visited, setVisited] = useState<{ views: readonly View[]; last?: Location }>({ views: [] });
  const views = view ? withView(visited.views, view) : visited.views;
  if (view && view.location !== visited.last) setVisited({ views, last: view.location });
  return {
    view,
    views,
    close(closed) {
      const rest = views.filter((other) => other !== closed);
      setVisited({ ...visited, views: rest });
      if (isSameTab(closed, view)) void navigate(rest.at(-1)?.location ?? '/');
    },
  };
}

function bringIntoView(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

interface ViewTabsProps {
  views: readonly View[];
  current: View | null;
  onClose: (view: View) => void;
}

export function ViewTabs({ views, current, onClose }: ViewTabsProps): ReactNode {
  const t = useT();
  if (views.length < 2) return null;
  return (
    <nav className={styles.tabs} aria-label={t(TEXTS.tabs)}>
      {views.map((view) => {
        const title = t(view.page.title);
        return (
          <div
            key={view.location.pathname}
            className={styles.tab}
            ref={isSameTab(view, current) ? bringIntoView : undefined}
          >
            <Link to={view.location} aria-current={isSameTab(view, current) ? 'page' : undefined}>
              {title}
            </Link>
            <CloseButton
              radius="xl"
              iconSize="1rem"
              aria-label={t(TEXTS.close, { title })}
              onClick={() => onClose(view)}
            />
          </div>
        );
      })}
    </nav>
  );
}
