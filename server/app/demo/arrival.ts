import { addDays } from '@contract/dates';
import { firstShortOf, lockCategories } from '../../domain/inventory/claims';
import { readStock } from '../../domain/inventory/stock';
import { confirmRequest, registrationFor } from '../../domain/register/confirm';
import { DEMO_GUEST, isDemoArrival } from '../../domain/register/demo-guest';
import { lockRequest } from '../../domain/register/requests';
import { today } from '../../hotel/lookup';
import { CLOCK } from '../../platform/base/actor';
import { transactOnce } from '../../platform/core/idempotency';
import type { ServerModule } from '../../platform/core/module';
import { transact, type Tx } from '../../platform/core/transaction';
import { forbidden } from '../../platform/http/access';
import { seedStay } from './few-bookings';
import { DEMO_LOCK } from './made-up';

/** The number of today's demo arrival. If someone has begun to check it in, another is booked where a room is free. */
async function untriedArrival(tx: Tx): Promise<string | undefined> {
  await tx.lock(DEMO_LOCK);
  const [start, finish] = [today(tx), addDays(today(tx), 1)];
  const untried = await tx.db
    .selectFrom('bookings')
    .innerJoin('room_stays as stay', 'stay.booking_id', 'bookings.id')
    .select('number')
    .where('phone', '=', DEMO_GUEST.phone)
    .where('stay.start', '=', start)
    .where('stay.status', '=', 'confirmed')
    .where('stay.id', 'not in', tx.db.selectFrom('registrations').select('stay_id').where('draft_of', 'is', null))
    .executeTakeFirst();
  if (untried) return untried.number;
  const { categories } = tx.hotel;
  await lockCategories(
    tx,
    categories.map(({ id }) => ({ category: id })),
  );
  const stock = await readStock(tx, start, finish);
  const category = categories.find(
    ({ id, adults }) => adults > 1 && !firstShortOf(tx, stock, [{ night: start, category: id, rooms: 1 }]),
  );
  return (
    category &&
    seedStay(
      tx,
      { guest: [DEMO_GUEST.name, DEMO_GUEST.surname], contact: DEMO_GUEST, days: [0, 1], room: [0, 0] },
      category,
      1,
    )
  );
}

export const demoArrival: ServerModule = {
  routes(api, ctx) {
    if (!ctx.sandbox) return;
    api.serve('POST /sandbox/arrival', 'public', async () => {
      const number = ctx.hotel.demoBookings ? await transact(ctx, CLOCK, untriedArrival) : undefined;
      return number === undefined ? null : { number_booking: number, surname: DEMO_GUEST.surname };
    });
    api.serve('POST /sandbox/arrival/confirm', 'public', async (asked) => {
      await transactOnce(ctx, asked, async (tx) => {
        const { booking, request } = await lockRequest(tx, asked.input.request);
        if (!isDemoArrival(tx, booking)) throw forbidden();
        await confirmRequest(tx.actingAs(CLOCK), request.id, (await registrationFor(tx, request)) ?? null);
      });
      return { ok: true };
    });
  },
};
