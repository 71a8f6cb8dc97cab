import { useDeferredValue, useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { Navigate, useLocation, useNavigate, type Location } from 'react-router-dom';
import { Loading } from '@/components/states';
import { AttractScreen } from '@/features/attract/attract-screen';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { lazyPart } from '@/lib/lazy-part';
import { notices } from '@/lib/notices';
import { isKiosk, platform } from '@/lib/platform/index';
import { scrollToTop } from '@/lib/scroll';
import { session } from '@/lib/session';
import { useUser } from '@/lib/user';
import { guard } from './guard';
import { componentOf } from './page-components';
import { findRoute, ROUTES } from './route-table';

const TEXTS = { languageChanged: { ru: 'Язык изменен', en: 'Language changed' } } satisfies Texts;
const HOME: Location = { pathname: '/', search: '', hash: '', state: null, key: 'home' };

const Shells = lazyPart(() => import('./shells/shells').then((module) => module.Shells), <Loading />);

/** The language switch passes through /language. The page that it left stays mounted, with all that was typed. */
function useShownLocation(): Location {
  const location = useLocation();
  const navigate = useNavigate();
  const from =
    location.pathname === '/language' ? ((location.state as { from?: Location } | null)?.from ?? HOME) : null;
  useEffect(() => {
    if (!from) return;
    notices.success(TEXTS.languageChanged);
    void navigate(from, { replace: true, state: from.state });
  }, [from, navigate]);
  return from ?? location;
}

function useScrollOnNavigation({ pathname, hash }: Location): void {
  useLayoutEffect(() => {
    const anchor = hash ? document.getElementById(hash.slice(1)) : null;
    if (anchor) anchor.scrollIntoView();
    else scrollToTop();
  }, [pathname, hash]);
}

/** While the attract screen waits, the screens behind its main button are fetched. */
function preloadBooking(): void {
  void Shells.preload();
  const booking = findRoute(ROUTES, '/booking/index');
  if (booking) void componentOf(booking).preload();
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

export function Pages(): ReactNode {
  const location = useShownLocation();
  const { features, name } = useHotel();
  const user = useUser();
  const t = useT();
  const routes = ROUTES.filter(({ feature }) => !feature || features.includes(feature));
  const route = findRoute(routes, location.pathname);
  useScrollOnNavigation(location);
  const title = route ? `${t(route.title)} · ${name}` : name;
  useEffect(() => void (document.title = title), [title]);

  const isHome = location.pathname === '/';
  const isBetweenGuests = isHome && isKiosk && !user;
  const isWiping = useWipeOnReturn(isBetweenGuests);
  // The first tap is answered at once, and the attract screen stays up while the next one is drawn.
  const wasBetweenGuests = useDeferredValue(isBetweenGuests);
  if (isBetweenGuests || wasBetweenGuests) return !isWiping && <AttractScreen onShown={preloadBooking} />;
  const redirect = isHome && platform.mode === 'desk' ? '/desk' : guard(location, route, user?.role ?? null);
  return (
    <>
      {redirect && <Navigate to={redirect} replace />}

      <Shells view={redirect || !route ? null : { route, location }} routes={routes} />
    </>
  );
}
