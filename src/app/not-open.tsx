import { Button, Group } from '@mantine/core';
import { Hotel } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { NOT_OPEN_FEATURE, SETUP_PATH } from '@contract/first-run';
import { may } from '@contract/permissions';
import { LanguageSwitch } from '@/components/language-switch';
import { Empty } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { withRedirect } from '@/lib/paths';
import { isKiosk } from '@/lib/platform';
import { signOut } from '@/lib/sign-out';
import { useUser } from '@/lib/user';

import styles from './shells/shells.module.css';

const TEXTS = {
  title: { ru: 'Скоро откроемся', en: 'Opening soon' },
  hint: {
    ru: 'Бронирование здесь пока не открыто. Загляните чуть позже.',
    en: 'We are not open for bookings here yet. Please come back a little later.',
  },
  staff: { ru: 'Вход для сотрудников', en: 'Staff sign-in' },
  signOut: { ru: 'Выйти', en: 'Sign out' },
} satisfies Texts;

/** Until the hotel is set up, every page is closed except the first-run guide and the staff sign-in. */
export function useIsShut(): boolean {
  const [{ features }, user, { pathname, search }] = [useHotel(), useUser(), useLocation()];
  const isStaffSignIn = pathname === '/login' ? search.includes('desk') : !user && pathname.startsWith('/desk');
  const isWayIn = pathname === SETUP_PATH || isStaffSignIn;
  return features.includes(NOT_OPEN_FEATURE) && (isKiosk || !isWayIn);
}

export function NotOpen(): ReactNode {
  const [t, user, { key }] = [useT(), useUser(), useLocation()];
  if (may(user, 'settings') && !isKiosk) return <Navigate key={key} to={SETUP_PATH} replace />;
  return (
    <main className={styles.bare}>
      <Empty icon={Hotel} title={t(TEXTS.title)} hint={t(TEXTS.hint)}>
        <Group justify="center">
          <LanguageSwitch />
          {user && (
            <Button variant="default" onClick={() => signOut()}>
              {t(TEXTS.signOut)}
            </Button>
          )}
          {!user && !isKiosk && (
            <Button component={Link} to={withRedirect('/login', '/desk')} variant="default">
              {t(TEXTS.staff)}
            </Button>
          )}
        </Group>
      </Empty>
    </main>
  );
}
