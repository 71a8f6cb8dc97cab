import { Burger } from '@mantine/core';
import { observer } from 'mobx-react-lite';
import { Activity, type ReactNode, useMemo } from 'react';
import { Link, UNSAFE_LocationContext as LocationContext, useNavigationType } from 'react-router-dom';
import type { UserInfo } from '@contract/api/profile';
import { Logo } from '@/components/logo';
import { GuestChat } from '@/features/guest/chat/guest-chat';
import { type Texts, useT } from '@/i18n/translate';
import { isKiosk } from '@/lib/platform/index';
import { ui } from '@/lib/ui';
import { useUser } from '@/lib/user';
import { Breadcrumbs } from './breadcrumbs';
import { type PageInfo, useOffered } from './page-info';
import styles from './shells.module.css';
import { SideMenu } from './side-menu';
import { Tools } from './tools';
import { UserMenu } from './user-menu';
import { useVisitedViews, type View, ViewTabs } from './view-tabs';

const TEXTS = { menu: { ru: 'Меню', en: 'Menu' } } satisfies Texts;

/** A page sees the address of its own tab, even while that is in the background. */
function ViewContent({ location, content }: View): ReactNode {
  const navigationType = useNavigationType();
  const own = useMemo(() => ({ location, navigationType }), [location, navigationType]);
  return <LocationContext value={own}>{content}</LocationContext>;
}

const Portal = observer(function Portal({ menu, user }: { menu: readonly PageInfo[]; user: UserInfo }): ReactNode {
  const t = useT();
  const { view, views, close } = useVisitedViews();
  const offered = useOffered(menu);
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
        {ui.isMenuOpen && <SideMenu pages={offered} current={view?.page} />}
        <main className={styles.main}>
          <div className={styles.wayfinding} data-no-print>
            {view && <Breadcrumbs page={view.page} pages={offered} />}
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

/** The signed-in shell. Another account or role starts with no tabs. */
export function PortalShell({ menu }: { menu: readonly PageInfo[] }): ReactNode {
  const user = useUser();
  return user && <Portal key={`${user.id} ${user.role}`} menu={menu} user={user} />;
}
