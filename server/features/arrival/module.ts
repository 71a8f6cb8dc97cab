import { MINUTE_MS } from '@contract/dates';
import { reachesPhones } from '../../hotel/lookup';
import type { ServerModule } from '../../platform/core/module';
import { inviteAfresh, inviteArrivals, tellRoomIsReady } from './letters';
import { serveArrivals } from './routes';

export const arrival: ServerModule = {
  routes: serveArrivals,
  reactions: { 'room.ready': tellRoomIsReady, 'booking.email_corrected': inviteAfresh },
  jobs: [
    {
      name: 'invite-arrivals',
      everyMs: 10 * MINUTE_MS,
      duty: { ru: 'Приглашения заселиться онлайн', en: 'Inviting guests to check in online' },
      run: inviteArrivals,
    },
  ],
  features: (ctx) => [
    ...(ctx.hotel.selfCheckIn.enabled ? ['self-check-in'] : []),
    ...(reachesPhones(ctx) ? ['phones'] : []),
  ],
};
