import { autorun } from 'mobx';
import loadable from '@loadable/component';
import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { useLocation, useNavigation } from 'react-router-dom';
import { may } from '@contract/permissions';
import { CheckingDialog } from '@/components/checking-dialog';
import { AttractScreen } from '@/features/device/attract/attract-screen';
import { useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { isKiosk, platform } from '@/lib/platform';
import { scrollToTop } from '@/lib/scroll';
import { session } from '@/lib/session';
import { windowCount } from '@/lib/window-count';
import { useUser } from '@/lib/user';
import { Guard } from './guard';
import { NotOpen, useIsShut } from './not-open';
import { PagesAhead } from './pages-ahead';
import styles from './root.module.css';
import { type LazyPage, usePage } from './shells/page-info';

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
  useEffect(
    () =>
      autorun(() => {
        const count = windowCount.get();
        document.title = count > 0 ? `(${count}) ${title}` : title;
      }),
    [title],
  );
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

interface RootProps {
  /** What is most often opened at a kiosk: from the attract screen, and from a guest's side menu. */
  likely: Record<'attract' | 'portal', readonly LazyPage[]>;
}

/** What stands around every page, or in its place between two guests of a kiosk. */
export function Root({ likely }: RootProps): ReactNode {
  const user = useUser();
  const isFetching = useNavigation().state === 'loading';
  useScrollOnNavigation();
  useWindowTitle();

  const { pathname, search } = useLocation();
  const isBetweenGuests = pathname === '/' && isKiosk && !user;
  const isWiping = useWipeOnReturn(isBetweenGuests);
  // A query means that a booking or an order is under way, and that draws its own next step.
  const isBrowsing = isKiosk && user?.role === 'guest' && search === '';

  if (useIsShut()) return <NotOpen />;
  if (isWiping) return null;
  if (isBetweenGuests) {
    return (
      <>
        <AttractScreen />
        <PagesAhead pages={likely.attract} />
      </>
    );
  }
  return (
    <>
      {isFetching && <div className={styles.fetching} />}
      <Guard />
      <CheckingDialog />
      {isBrowsing && <PagesAhead pages={likely.portal.filter(({ path }) => path !== pathname)} />}
      {user && may(user, 'desk') && <StaffWatch user={user} />}
    </>
  );
}
