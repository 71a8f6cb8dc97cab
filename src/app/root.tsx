import loadable from '@loadable/component';
import { type ReactNode, useDeferredValue, useEffect, useLayoutEffect, useState } from 'react';
import { useLocation, useNavigation } from 'react-router-dom';
import { may } from '@contract/permissions';
import { CheckingDialog } from '@/components/checking-dialog';
import { AttractScreen } from '@/features/device/attract/attract-screen';
import { useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { isKiosk, platform } from '@/lib/platform';
import { scrollToTop } from '@/lib/scroll';
import { session } from '@/lib/session';
import { useUser } from '@/lib/user';
import { Guard } from './guard';
import styles from './root.module.css';
import { usePage } from './shells/page-info';

const StaffWatch = loadable(async () => (await import('@/features/desk/layout/staff-watch')).StaffWatch);

function useScrollOnNavigation(): void {
  const { pathname, hash } = useLocation();
  useLayoutEffect(() => {
    const anchor = hash ? document.getElementById(hash.slice(1)) : null;
    if (anchor) anchor.scrollIntoView();
    else scrollToTop();
  }, [pathname, hash]);
}

function useWindowTitle(): void {
  const [t, page, { name }] = [useT(), usePage(), useHotel()];
  const title = page ? `${t(page.title)} · ${name}` : name;
  useEffect(() => void (document.title = title), [title]);
}

/** While the attract screen waits, the screens behind its main buttons are fetched. */
function preloadBooking(): void {
  void import('./shells/public-shell');
  void import('@/entities/booking-flow/booking-flow');
  void import('@/features/guest/check-in/check-in-page');
}

/** The attract screen says that the last guest has gone. So whatever leads back to it, such as Back, ends the visit. */
function useWipeOnReturn(isBetweenGuests: boolean): boolean {
  const [hasLeft, setLeft] = useState(false);
  if (!isBetweenGuests && !hasLeft) setLeft(true);
  const hasTraces = session.visitorToken !== null || platform.storage.get('webchat_id') !== undefined;
  const isWiping = isBetweenGuests && hasLeft && hasTraces;
  useEffect(() => {
    if (isWiping) platform.endVisit();
  }, [isWiping]);
  return isWiping;
}

/** What stands around every page, or in its place between two guests of a kiosk. */
export function Root(): ReactNode {
  const user = useUser();
  const isFetching = useNavigation().state === 'loading';
  useScrollOnNavigation();
  useWindowTitle();

  const isBetweenGuests = useLocation().pathname === '/' && isKiosk && !user;
  const isWiping = useWipeOnReturn(isBetweenGuests);
  // The first tap is answered at once, and the attract screen stays up while the next one is drawn.
  const wasBetweenGuests = useDeferredValue(isBetweenGuests);
  if (isBetweenGuests || wasBetweenGuests) return !isWiping && <AttractScreen onShown={preloadBooking} />;
  return (
    <>
      {isFetching && <div className={styles.fetching} />}
      <Guard />
      <CheckingDialog />
      {user && may(user, 'desk') && <StaffWatch user={user} />}
    </>
  );
}
