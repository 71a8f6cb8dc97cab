import { daysBetween } from '@contract/dates';
import { setRates } from '../../domain/inventory/set-rates';
import { assertUsualPrice } from '../../domain/pricing/unusual-price';
import { endOutage, startOutage } from '../../domain/rooms/outages';
import { markRoom } from '../../domain/rooms/rooms';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { readChart } from './chart';

const MAX_CHART_NIGHTS = 62;

export function chartRoutes(api: Api, ctx: Context): void {
  api.serve('GET /desk/chart', 'bookings', ({ input: { start, finish, feeds }, language }) => {
    const nights = daysBetween(start, finish);
    if (nights < 1 || nights > MAX_CHART_NIGHTS) {
      throw invalid('finish', { ru: `от 1 до ${MAX_CHART_NIGHTS} ночей`, en: `from 1 to ${MAX_CHART_NIGHTS} nights` });
    }
    return readChart(ctx, { start, finish, feeds }, language);
  });

  api.serve('POST /desk/rooms/state', 'cleaning', async ({ input, caller }) => {
    await transact(ctx, caller.actor, (tx) =>
      markRoom(tx, input.category, input.door, input.dirty ? 'dirty' : 'clean'),
    );
    return { ok: true };
  });

  api.serve('POST /desk/rooms/outage', 'rooms', async ({ input, caller }) => ({
    id: await transact(ctx, caller.actor, (tx) => startOutage(tx, input)),
  }));

  api.serve('POST /desk/rooms/outage/end', 'rooms', async ({ input, caller }) => {
    await transact(ctx, caller.actor, (tx) => endOutage(tx, input.id));
    return { ok: true };
  });

  api.serve('POST /desk/rates', 'rates', async ({ input, caller }) => {
    if (input.check_price) await assertUsualPrice(ctx, input);
    await transact(ctx, caller.actor, (tx) => setRates(tx, input));
    return { ok: true };
  });
}
