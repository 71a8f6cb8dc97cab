import type { Input } from '@contract/api';
import { Refusal } from '../../platform/base/refusal';
import type { ServerModule } from '../../platform/core/module';
import { downloadGuestData } from './download';
import { eraseGuest, type GuestKey, previewErasure } from './erase';

function keyOf({ user_id, phone, number_booking }: Input<'POST /desk/erasure'>): GuestKey {
  return { userId: user_id, phone, number: number_booking?.toString() };
}

export const privacy: ServerModule = {
  routes(api, ctx) {
    api.serve('POST /desk/erasure/preview', 'erasure', ({ input, language }) =>
      previewErasure(ctx, keyOf(input), language),
    );

    api.serve('POST /desk/erasure', 'erasure', async ({ input, caller }) => ({
      bookings: await eraseGuest(ctx, caller.actor, keyOf(input)),
    }));

    api.serve('GET /user/data', 'guest', ({ caller, language }) => {
      if (!caller.atKiosk) return downloadGuestData(ctx, caller.account.userId, language);
      throw new Refusal(403, 'not_at_kiosk', {
        ru: 'На киоске данные скачать нельзя. Войдите со своего телефона или компьютера',
        en: 'Your data cannot be downloaded at a kiosk. Sign in on your own phone or computer',
      });
    });
  },
};
