import { daysBetween } from '@contract/dates';
import { setRates } from '../../domain/inventory/rates';
import { endOutage, markRoom, startOutage } from '../../domain/rooms/room-states';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { readChart } from './chart';

const MAX_CHART_NIGHTS = 62;

export function chartRoutes(api: Api, ctx: Context): void {
  api.serve('GET /desk/chart', 'staff', ({ input: { start, finish }, language }) => {
    const nights = daysBetween(start, finish);
    if (nights < 1 || nights > MAX_CHART_NIGHTS) {
      throw invalid('finish', { ru: `от 1 до ${MAX_CHART_NIGHTS} ночей`, en: `from 1 to ${MAX_CHART_NIGHTS} nights` });
    }
    return readChart(ctx, start, finish, language);
  });

  api.serve('POST /desk/rooms/state', 'staff', async ({ input, caller }) => {
    await transact(ctx, (tx) => markRoom(tx, input, caller.account.userId));
    return { ok: true };
  });

  api.serve('POST /desk/rooms/outage', 'staff', async ({ input, caller }) => ({
    id: await transact(ctx, (tx) => startOutage(tx, input, caller.account.userId)),
  }));

  api.serve('POST /desk/rooms/outage/end', 'staff', async ({ input, caller }) => {
    await transact(ctx, (tx) => endOutage(tx, input.id, caller.account.userId));
    return { ok: true };
  });

  api.serve('POST /desk/rates', 'staff', async ({ input, caller }) => {
    await transact(ctx, (tx) => setRates(tx, input, caller.account.userId));
    return { ok: true };
  });
}
