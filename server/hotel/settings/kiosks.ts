import { SECOND_MS } from '@contract/dates';
import { IDLE_LIMIT_MS } from '@contract/idle';
import { Group, Switch, TimeOfDay, Whole } from './fields';

export const kioskSettings = {
  kiosk: Group(
    {
      idleSeconds: Whole(30, 600, {
        default: IDLE_LIMIT_MS / SECOND_MS,
        description: 'How long a kiosk waits before it asks whether the guest is still there',
      }),
      nightlyRestart: Switch(true, 'Whether kiosks restart, and install updates, each night'),
      restartAt: TimeOfDay({ default: '04:00', description: "When they do, by the hotel's clock" }),
    },
    { default: {} },
  ),
};
