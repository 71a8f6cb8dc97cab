import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { UserInfo } from '@contract/api/profile';
import { screenLock, unlock } from '@/entities/desk/lock';
import { useChimeOnGrowth } from './chime';
import { LockScreen } from './lock-screen';
import { LostConnection } from './lost-connection';
import { useNotifications } from './use-notifications';
import { useSignals } from './use-signals';

/** Goes with a member of staff to every page: it tells of what arrives, and locks an idle screen. */
export const StaffWatch = observer(function StaffWatch({ user }: { user: UserInfo }): ReactNode {
  const signals = useSignals({ keepsLive: true });
  useChimeOnGrowth(signals.latestAlert);
  useNotifications(signals.queues);
  if (!screenLock.isLocked) return <LostConnection />;
  return <LockScreen user={user} counts={signals.counts} onUnlocked={unlock} />;
});
