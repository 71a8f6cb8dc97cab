import { Burger } from '@mantine/core';
import { observer } from 'mobx-react-lite';
import { Activity, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { UserInfo } from '@contract/api/profile';
import { Logo } from '@/components/logo';
import { GuestChat } from '@/features/chat/guest-chat';
import { useT, type Texts } from '@/i18n/translate';
import { isKiosk } from '@/lib/platform/index';
import type { PageRoute } from '@/lib/routes';
import { ui } from '@/lib/ui';
import { mayOpen } from '../guard';
import { ViewContent, type View } from '../view';
import { Breadcrumbs } from './breadcrumbs';
import styles from './shells.module.css';
import { SideMenu } from './side-menu';
import { Tools } from './tools';
import { UserMenu } from './user-menu';
import { useVisitedViews, ViewTabs } from './view-tabs';

const TEXTS = { menu: { ru: 'Меню', en: 'Menu' } } satisfies Texts;

interface PortalShellProps {
  view: View | null;
  routes: readonly PageRoute[];
  user: UserInfo;
}

/** The signed-in shell. */
export const PortalShell = observer(function PortalShell({ view, routes, user }: PortalShellProps): ReactNode {
  const t = useT();
  const { views, close } = useVisitedViews(view);
  const allowed = routes.filter((route) => mayOpen(route, user.role));
  return (
    <div className={styles.shell} data-shell="portal">
      <header className={styles.bar} data-no-print>
        <Burger
          opened={ui.isMenuOpen && ui.device === 'mobile'}
          aria-label={t(TEXTS.menu)}
          aria-expanded={ui.isMenuOpen}
          className={styles.burger}
          onClick={() => ui.setMenuOpen(!ui.isMenuOpen)}
        />
        <Link to="/" className={styles.home}>
          <Logo />
        </Link>
        <Tools>
          <UserMenu user={user} />
        </Tools>
      </header>
      <div className={styles.body}>
        {ui.isMenuOpen && <SideMenu routes={allowed} current={view?.route} />}
        <main className={styles.main}>
          <div className={styles.wayfinding} data-no-print>
            {view && <Breadcrumbs route={view.route} routes={allowed} />}
            {!isKiosk && <ViewTabs views={views} current={view} onClose={close} />}
          </div>
          {views.map((visited) => (
            <Activity key={visited.location.pathname} mode={visited === view ? 'visible' : 'hidden'}>
              <ViewContent {...visited} />
            </Activity>
          ))}
        </main>
      </div>
      <GuestChat />
    </div>
  );
});
