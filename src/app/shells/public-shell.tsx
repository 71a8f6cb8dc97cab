import { Button } from '@mantine/core';
import { ArrowLeft, Luggage, UserRound } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link, Outlet, useLocation, useNavigate } from 'react-router-dom';
import { Logo } from '@/components/logo';
import { GuestChat } from '@/features/guest/chat/guest-chat';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { isSelfServicePath, withRedirect } from '@/lib/paths';
import { isKiosk, platform } from '@/lib/platform/index';
import { session } from '@/lib/session';
import { useUser } from '@/lib/user';
import styles from './shells.module.css';
import { Tools } from './tools';

const TEXTS = {
  profile: { ru: 'Личный кабинет', en: 'My profile' },
  bookings: { ru: 'Мои бронирования', en: 'My bookings' },
} satisfies Texts;

function LogoLink(): ReactNode {
  const { website } = useHotel();
  // On a kiosk the logo is not a link: going home ends the visit, which only Finish should do.
  if (isKiosk)
    return (
      <div className={styles.home}>
        <Logo />
      </div>
    );
  if (!website) {
    return (
      <Link to="/" className={styles.home}>
        <Logo />
      </Link>
    );
  }
  return (
    <a
      href={website}
      className={styles.home}
      onClick={(event) => {
        event.preventDefault();
        platform.openLink(website);
      }}
    >
      <Logo />
    </a>
  );
}

/** The visitors' shell. A plain page gets only the header, with Back in place of the sign-in link. */
export const PublicShell = observer(function PublicShell({ isPlain }: { isPlain: boolean }): ReactNode {
  const t = useT();
  const user = useUser();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const canGoBack = ((history.state as { idx?: number } | null)?.idx ?? 0) > 0;
  // A kiosk's bar has little room, so it links to the visitor's bookings only once there is one.
  const { hasBooked } = session;
  // A letter's link opens check-in with nothing to go back to, and the logo leads to the hotel's site.
  const hasWayHome = !isPlain || (user?.role === 'guest' && !isKiosk && isSelfServicePath(pathname));
  const signInPath = withRedirect('/login', pathname + search);
  return (
    <div className={styles.shell} data-shell={isPlain ? 'plain' : 'public'}>
      <header className={styles.bar} data-no-print>
        <LogoLink />
        {isPlain && canGoBack && (
          <Button
            variant="subtle"
            color="gray"
            className={styles.tool}
            leftSection={<ArrowLeft />}
            onClick={() => navigate(-1)}
          >
            {t(COMMON.back)}
          </Button>
        )}
        <Tools>
          {!isPlain && !user && (!isKiosk || hasBooked) && (
            <Button
              component={Link}
              to="/noregprofile"
              variant="subtle"
              color="gray"
              className={styles.tool}
              leftSection={<Luggage />}
            >
              {t(TEXTS.bookings)}
            </Button>
          )}
          {hasWayHome && (
            <Button
              component={Link}
              to={user ? '/' : signInPath}
              variant="light"
              className={styles.tool}
              leftSection={<UserRound />}
            >
              {t(user ? TEXTS.profile : COMMON.signIn)}
            </Button>
          )}
        </Tools>
      </header>
      <main className={styles.main}>
        <Outlet />
      </main>
      {!isPlain && <GuestChat />}
    </div>
  );
});
