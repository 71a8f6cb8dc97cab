import { Badge, Burger } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, NavLink, Outlet, useLocation, useNavigate } from 'react-router-dom';
import { DisplayMenu } from '@/components/display-menu';
import { ErrorLogButton } from '@/components/error-log-button';
import { LanguageSwitch } from '@/components/language-switch';
import { Logo } from '@/components/logo';
import { ReceptionCodeButton } from '@/entities/desk/reception-code';
import { ReceptionCalls } from '@/features/desk/kiosks/reception-calls';
import { AllowNoticesButton } from '@/features/desk/layout/allow-notices';
import { SearchBox } from '@/features/desk/layout/search-box';
import { StaffMenu } from '@/features/desk/layout/staff-menu';
import { useSignals } from '@/features/desk/layout/use-signals';
import { takeOver } from '@/features/desk/new-booking/desk-draft';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useUser } from '@/lib/user';
import styles from './desk-shell.module.css';
import { type PageInfo, useOffered } from './page-info';

const TEXTS = {
  menu: { ru: 'Разделы стойки', en: 'Desk sections' },
} satisfies Texts;

export function DeskShell({ menu }: { menu: readonly PageInfo[] }): ReactNode {
  const t = useT();
  const user = useUser();
  const { sandbox } = useHotel();
  const offered = useOffered(menu);
  const navigate = useNavigate();
  const { counts } = useSignals();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { pathname } = useLocation();
  const list = useRef<HTMLDivElement>(null);
  // On a laptop the menu is longer than the window. `scrollIntoView` would also move where Tab starts from.
  useEffect(() => {
    const [nav, item] = [list.current, list.current?.querySelector<HTMLElement>('[aria-current]')];
    if (!nav || !item) return;
    const lowest = item.offsetTop + item.offsetHeight - nav.clientHeight;
    nav.scrollTop = Math.min(Math.max(nav.scrollTop, lowest), item.offsetTop);
  }, [pathname, isMenuOpen]);
  if (!user) return null;

  const items = offered.flatMap(({ icon, badge, ...page }) =>
    icon ? { ...page, icon, count: badge ? counts[badge] : 0 } : [],
  );
  const isAnythingWaiting = items.some(({ count }) => count > 0);
  const linkTo = ({ path, title, icon: Icon, count }: (typeof items)[number]): ReactNode => (
    <NavLink key={path} to={path} end={path === '/desk'} onClick={() => setMenuOpen(false)}>
      <Icon />
      <span>{t(title)}</span> {count > 0 && <b className={styles.badge}>{count}</b>}
    </NavLink>
  );

  return (
    <div className={styles.desk} data-shell="desk">
      <header className={styles.bar} data-no-print>
        <Burger
          className={styles.burger}
          data-waiting={isAnythingWaiting || undefined}
          size="sm"
          opened={isMenuOpen}
          aria-expanded={isMenuOpen}
          aria-label={t(TEXTS.menu)}
          onClick={() => setMenuOpen(!isMenuOpen)}
        />
        <Link to="/desk" className={styles.logo}>
          <Logo />
        </Link>
        <SearchBox />
        <div className={styles.tools}>
          {sandbox && <Badge color="yellow">{t(COMMON.demo)}</Badge>}
          <ErrorLogButton />
          <AllowNoticesButton />
          <DisplayMenu />
          <LanguageSwitch />
          <StaffMenu user={user} />
        </div>
      </header>
      <nav className={styles.menu} aria-label={t(TEXTS.menu)} data-open={isMenuOpen || undefined} data-no-print>
        <div ref={list} className={styles.list}>
          {items.filter(({ isPinned }) => !isPinned).map(linkTo)}
        </div>
        <div className={styles.foot}>
          {items.filter(({ isPinned }) => isPinned).map(linkTo)}
          <ReceptionCodeButton variant="default" size="sm" />
        </div>
      </nav>
      <main className={styles.main}>
        <div className={styles.calls} data-no-print>
          <ReceptionCalls onOpenDraft={(draft, guest) => void navigate(takeOver(draft, guest))} />
        </div>
        <Outlet />
      </main>
    </div>
  );
}
