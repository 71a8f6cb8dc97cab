import loadable from '@loadable/component';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect, useState } from 'react';
import type { BridgeEvents } from '@contract/bridge';
import { connection } from '@/lib/connection';
import { isKiosk } from '@/lib/platform';
import { installedApp } from '@/lib/platform/installed-app';
import { AwayNotice } from './away-notice';
import { useStaffGesture } from './staff-gesture';

const SetupPage = loadable(async () => (await import('./setup-page')).SetupPage);
const StaffDialog = loadable(async () => (await import('./staff-dialog')).StaffDialog);
const PauseBanner = loadable(async () => (await import('./pause-banner')).PauseBanner);
const ProviderPage = loadable(async () => (await import('./provider-page')).ProviderPage);

function useTold<Name extends 'provider:page' | 'idle:paused'>(name: Name): BridgeEvents[Name] | null {
  const [value, setValue] = useState<BridgeEvents[Name] | null>(null);
  useEffect(() => installedApp()?.bridge.listen(name, setValue), [name]);
  return value;
}

/** Shows the set-up until the device is ready, and then the portal under all that must work with no server. */
export const DeviceGate = observer(function DeviceGate({ children }: { children: ReactNode }): ReactNode {
  const app = installedApp();
  const stage = app?.boot.stage ?? 'ready';
  const providerPage = useTold('provider:page');
  const pausedUntil = useTold('idle:paused');
  const [isStaffOpen, setStaffOpen] = useState(false);
  useStaffGesture(app !== null && isKiosk && stage !== 'setup', () => setStaffOpen(true));
  // A bank's page does not need our server, and must not be covered in the middle of a payment.
  const showsAway = isKiosk && stage === 'ready' && connection.isAway && !providerPage && !isStaffOpen;

  return (
    <>
      {app && stage !== 'ready' ? <SetupPage app={app} /> : children}
      {showsAway && <AwayNotice />}
      {app && (
        <>
          {providerPage && <ProviderPage bridge={app.bridge} page={providerPage} />}
          {pausedUntil !== null && <PauseBanner bridge={app.bridge} until={pausedUntil} />}
          {isStaffOpen && <StaffDialog app={app} onClose={() => setStaffOpen(false)} />}
        </>
      )}
    </>
  );
});
