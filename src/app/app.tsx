import loadable from '@loadable/component';
import { MantineProvider } from '@mantine/core';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect, useLayoutEffect, useMemo } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { MINUTE_MS, SECOND_MS } from '@contract/dates';
import { IdleDialog } from '@/features/device/attract/idle-dialog';
import { DeviceGate } from '@/features/device/gate/device-gate';
import { COMMON } from '@/i18n/common';
import { WithLanguage } from '@/i18n/translate';
import { connection } from '@/lib/connection';
import { errorLog } from '@/lib/error-log';
import { HotelContext, setServerTime } from '@/lib/hotel';
import { isKiosk, platform } from '@/lib/platform/index';
import { installedApp } from '@/lib/platform/installed-app';
import { ui } from '@/lib/ui';
import { useApi } from '@/lib/use-api';
import { NoticeList } from './notice-list';
import { ROUTES } from './routes';
import { ServerAway } from './server-away';
import { themeFor } from './theme';

const DEFAULT_BRAND = '#1f4b43';
const RETRY_MS = 2 * SECOND_MS;

// A touchscreen that is being set up has no mode yet, and may have no other keys.
const needsKeyboard = isKiosk || (installedApp()?.boot.stage === 'setup' && navigator.maxTouchPoints > 0);

const OnScreenKeyboard = loadable(
  async () => (await import('@/features/device/keyboard/on-screen-keyboard')).OnScreenKeyboard,
);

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
          <DeviceGate>
            {hotel ? (
              <RouterProvider router={router} useTransitions={false} onError={logPageFault} />
            ) : (
              isAway && !isKiosk && <ServerAway />
            )}
          </DeviceGate>
          <NoticeList />
          {isKiosk && <IdleDialog />}
          {needsKeyboard && <OnScreenKeyboard />}
        </HotelContext>
      </WithLanguage>
    </MantineProvider>
  );
});
