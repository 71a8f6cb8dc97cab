import { observer } from 'mobx-react-lite';
import { lazy, type ReactNode, useEffect, useState } from 'react';
import type { BridgeEvents } from '@contract/bridge';
import { Later } from '@/components/later';
import { connection } from '@/lib/connection';
import { isKiosk } from '@/lib/platform';
import { installedApp } from '@/lib/platform/installed-app';
import { AwayNotice } from './away-notice';
import { useStaffGesture } from './staff-gesture';

const SetupPage = lazy(async () => ({ default: (await import('./setup-page')).SetupPage }));
const StaffDialog = lazy(async () => ({ default: (await import('./staff-dialog')).StaffDialog }));
const PauseBanner = lazy(async () => ({ default: (await import('./pause-banner')).PauseBanner }));
const ProviderPage = lazy(async () => ({ default: (await import('./provider-page')).ProviderPage }));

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
      {app && stage !== 'ready' ? (
        <Later>
          <SetupPage app={app} />
        </Later>
      ) : (
        children
      )}
      {showsAway && <AwayNotice />}
      {app && (
        <>
          {providerPage && (
            <Later>
              <ProviderPage bridge={app.bridge} page={providerPage} />
            </Later>
          )}
          {pausedUntil !== null && (
            <Later>
              <PauseBanner bridge={app.bridge} until={pausedUntil} />
            </Later>
          )}
          {isStaffOpen && (
            <Later>
              <StaffDialog app={app} onClose={() => setStaffOpen(false)} />
            </Later>
          )}
        </>
      )}
    </>
  );
});
