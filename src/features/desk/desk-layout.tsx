import { Badge, Burger } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link, Navigate, NavLink, Route, Routes, useNavigate } from 'react-router-dom';
import { DisplayMenu } from '@/components/display-menu';
import { ErrorLogButton } from '@/components/error-log-button';
import { LanguageSwitch } from '@/components/language-switch';
import { Logo } from '@/components/logo';
import { ReceptionCodeButton } from '@/features/auth/reception-code';
import { ReceptionCalls } from '@/features/kiosk/reception-calls';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useUser } from '@/lib/user';
import styles from './layout/desk-layout.module.css';
import { SearchBox } from './layout/search-box';
import { StaffMenu } from './layout/staff-menu';
import { useSignals } from './layout/use-signals';
import { DESK_PAGES, type DeskPage } from './pages';

const TEXTS = {
  menu: { ru: 'Разделы стойки', en: 'Desk sections' },
} satisfies Texts;

export function DeskLayout(): ReactNode {
  const t = useT();
  const user = useUser();
  const { sandbox, features } = useHotel();
  const navigate = useNavigate();
  const { counts } = useSignals();
  const [isMenuOpen, setMenuOpen] = useState(false);
  if (!user) return null;

  const pages = DESK_PAGES.filter(({ feature }) => !feature || features.includes(feature));
  const mayOpen = ({ adminOnly }: DeskPage): boolean => !adminOnly || user.role === 'admin';
  const items = pages
    .filter(mayOpen)
    .flatMap(({ path, menu }) => (menu ? { ...menu, path, count: menu.badge ? counts[menu.badge] : 0 } : []));
  const isAnythingWaiting = items.some(({ count }) => count > 0);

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
          <DisplayMenu />
          <LanguageSwitch />
          <StaffMenu user={user} />
        </div>
      </header>
      <nav className={styles.menu} aria-label={t(TEXTS.menu)} data-open={isMenuOpen || undefined} data-no-print>
        {items.map(({ path, title, icon: Icon, count }) => (
          <NavLink key={path} to={`/desk${path}`} end={path === ''} onClick={() => setMenuOpen(false)}>
            <Icon />
            <span>{t(title)}</span> {count > 0 && <b className={styles.badge}>{count}</b>}
          </NavLink>
        ))}
        <div className={styles.foot}>
          <ReceptionCodeButton variant="default" size="sm" />
        </div>
      </nav>
      <main className={styles.main}>
        <div className={styles.calls} data-no-print>
          <ReceptionCalls
            onOpenDraft={(draft, callId) =>
              void navigate('/desk/new', { state: { draft, callId, openedAt: Date.now() } })
            }
          />
        </div>
        <Routes>
          {pages.map((page) => (
            <Route
              key={page.path}
              path={page.path}
              element={mayOpen(page) ? <page.Component /> : <Navigate to="/401?noGoBack=true" replace />}
            />
          ))}
          <Route path="*" element={<Navigate to="/404" replace />} />
        </Routes>
      </main>
    </div>
  );
}
