import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { UserInfo } from '@contract/api/profile';
import { screenLock, unlock } from '@/entities/desk/lock';
import { useChimeOnGrowth } from './chime';
import { LockScreen } from './lock-screen';
import { useSignals } from './use-signals';

/** Goes with a member of staff to every page: it rings when something arrives, and locks an idle screen. */
export const StaffWatch = observer(function StaffWatch({ user }: { user: UserInfo }): ReactNode {
  const signals = useSignals({ keepsLive: true });
  useChimeOnGrowth(signals.latest.alert);
  useChimeOnGrowth(signals.latest.call);
  useChimeOnGrowth(signals.latest.request);
  useChimeOnGrowth(signals.latest.messages);
  useChimeOnGrowth(signals.latest.orders);
  return screenLock.isLocked && <LockScreen user={user} counts={signals.counts} onUnlocked={unlock} />;
});
