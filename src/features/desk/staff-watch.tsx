import type { ReactNode } from 'react';
import type { UserInfo } from '@contract/api/profile';
import { useChimeOnGrowth } from './layout/chime';
import { LockScreen } from './layout/lock-screen';
import { unlock, useIsLocked } from './layout/use-lock';
import { useSignals } from './layout/use-signals';

/** Goes with a member of staff to every page: it rings when something arrives, and locks an idle screen. */
export function StaffWatch({ user }: { user: UserInfo }): ReactNode {
  const signals = useSignals({ keepsLive: true });
  useChimeOnGrowth(signals.latest.alert);
  useChimeOnGrowth(signals.latest.call);
  useChimeOnGrowth(signals.latest.messages);
  useChimeOnGrowth(signals.latest.orders);
  return useIsLocked() && <LockScreen user={user} counts={signals.counts} onUnlocked={unlock} />;
}
