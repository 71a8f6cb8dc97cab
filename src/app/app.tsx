import loadable from '@loadable/component';
import { MantineProvider } from '@mantine/core';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect, useLayoutEffect, useMemo } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { MINUTE_MS, SECOND_MS } from '@contract/dates';
import { IdleDialog } from '@/features/device/attract/idle-dialog';
import { DeviceGate } from '@/features/device/gate/device-gate';
import { keyboardWish } from '@/features/device/gate/keyboard-wish';
import { COMMON } from '@/i18n/common';
import { WithLanguage } from '@/i18n/translate';
import { connection } from '@/lib/connection';
import { errorLog } from '@/lib/error-log';
import { HotelContext } from '@/lib/hotel';
import { useLive } from '@/lib/live';
import { isKiosk, platform } from '@/lib/platform/index';
import { installedApp } from '@/lib/platform/installed-app';
import { setServerTime } from '@/lib/server-time';
import { session } from '@/lib/session';
import { ui } from '@/lib/ui';
import { refresh, useApi } from '@/lib/use-api';
import { useIsDrawn } from '@/lib/use-is-drawn';
import { GuestsApp } from './guests-app';
import { NoticeList } from './notice-list';
import { ROUTES } from './routes';
import { ServerAway } from './server-away';
import { themeFor } from './theme';

const DEFAULT_BRAND = '#1f4b43';
const RETRY_MS = 2 * SECOND_MS;

const OnScreenKeyboard = loadable(
  async () => (await import('@/features/device/keyboard/on-screen-keyboard')).OnScreenKeyboard,
);

const PRICE_LISTS = ['POST /booking/available', 'POST /booking/calendar', 'POST /booking/changecalendar'] as const;

const router = createBrowserRouter(ROUTES);

const logPageFault = (error: unknown): void => errorLog.add(error, 'render');

export const App = observer(function App(): ReactNode {
  const { language, size, theme } = ui;
  // Read again each minute, since a kiosk stays open past midnight.
  const {
    data: hotel,
    error,
    mutate,
  } = useApi('GET /hotel', undefined, {
    quiet: true,
    keepPreviousData: true,
    refreshInterval: MINUTE_MS,
    refreshWhenOffline: true,
    shouldRetryOnError: false,
    onSuccess: ({ now }) => setServerTime(now),
  });
  const isAway = connection.isAway || error !== undefined;
  const isDrawn = useIsDrawn(hotel !== undefined || isAway || installedApp()?.boot.stage !== 'ready');
  const hasVisit = session.token !== null || session.visitorToken !== null;
  // Settings may have changed before the socket connected. In a visit each page reads its own data as it opens.
  useLive(hotel && (isKiosk ? isDrawn : hasVisit) ? ['settings', 'prices'] : undefined, (announcement) => {
    if (announcement?.topic === 'prices') void refresh(...PRICE_LISTS);
    else void (announcement || !hasVisit ? refresh() : mutate());
  });
  useEffect(() => {
    const retry = isAway ? setInterval(() => void mutate(), RETRY_MS) : undefined;
    return () => clearInterval(retry);
  }, [isAway, mutate]);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    Object.assign(document.documentElement.dataset, { size, theme, mode: platform.mode });
  }, [language, size, theme]);

  const brand = hotel?.brand.color ?? DEFAULT_BRAND;
  const mantineTheme = useMemo(() => themeFor(brand, COMMON.close[language]), [brand, language]);
  return (
    <MantineProvider theme={mantineTheme} forceColorScheme={theme === 'light' ? 'light' : 'dark'}>
      <WithLanguage>
        <HotelContext value={hotel ?? null}>
          <GuestsApp>
            <DeviceGate>
              {hotel ? (
                <RouterProvider router={router} useTransitions={false} onError={logPageFault} />
              ) : (
                isAway && !isKiosk && <ServerAway />
              )}
            </DeviceGate>
          </GuestsApp>
          <NoticeList />
          {isKiosk && <IdleDialog />}
          {((isKiosk && isDrawn) || keyboardWish.isWanted) && <OnScreenKeyboard />}
        </HotelContext>
      </WithLanguage>
    </MantineProvider>
  );
});
