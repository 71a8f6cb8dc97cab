import loadable from '@loadable/component';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect, useState } from 'react';
import type { BridgeEvents } from '@contract/bridge';
import { connection } from '@/lib/connection';
import { isKiosk, platform } from '@/lib/platform';
import { installedApp } from '@/lib/platform/installed-app';
import { AwayNotice } from './away-notice';
import { useStaffGesture } from './staff-gesture';

const SetupPage = loadable(async () => (await import('./setup-page')).SetupPage);
const SetupDialog = loadable(async () => (await import('./setup-page')).SetupDialog);
const StaffDialog = loadable(async () => (await import('./staff-dialog')).StaffDialog);
const OutOfService = loadable(async () => (await import('./out-of-service')).OutOfService);
const PauseBanner = loadable(async () => (await import('./pause-banner')).PauseBanner);
const ProviderPage = loadable(async () => (await import('./provider-page')).ProviderPage);

function useTold<Name extends 'provider:page' | 'idle:paused' | 'setup:shown'>(name: Name): BridgeEvents[Name] | null {
  const [value, setValue] = useState<BridgeEvents[Name] | null>(null);
  useEffect(() => installedApp()?.bridge.listen(name, setValue), [name]);
  return value;
}

/**
 * Shows the set-up until the device is ready. Then it shows the portal, with the overlays that work without a server.
 */
export const DeviceGate = observer(function DeviceGate({ children }: { children: ReactNode }): ReactNode {
  const app = installedApp();
  const stage = app?.boot.stage ?? 'ready';
  const providerPage = useTold('provider:page');
  const pausedUntil = useTold('idle:paused');
  const isSetupShown = useTold('setup:shown');
  const [isStaffOpen, setStaffOpen] = useState(false);
  useEffect(() => app?.bridge.listen('staff:locked', () => setStaffOpen(false)), [app]);
  useStaffGesture(app !== null && isKiosk && stage !== 'setup', () => {
    // Starts the idle timer that closes this menu: touches do not start it while the kiosk is out of service.
    platform.idle.touch();
    setStaffOpen(true);
  });
  const notice = app?.boot.outOfService;
  const portal = notice ? <OutOfService notice={notice} rememberedPhone={app.boot.receptionPhone} /> : children;
  // A bank's page does not need our server, and must not be covered in the middle of a payment.
  const showsAway = isKiosk && stage === 'ready' && connection.isAway && !providerPage && !isStaffOpen && !notice;

  return (
    <>
      {app && stage !== 'ready' ? <SetupPage app={app} /> : portal}
      {showsAway && <AwayNotice />}
      {app && (
        <>
          {providerPage && <ProviderPage bridge={app.bridge} page={providerPage} />}
          {pausedUntil !== null && <PauseBanner bridge={app.bridge} until={pausedUntil} />}
          {isSetupShown && <SetupDialog app={app} />}
          {isStaffOpen && <StaffDialog app={app} onClose={() => setStaffOpen(false)} />}
        </>
      )}
    </>
  );
});
