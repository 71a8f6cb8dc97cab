import { type Day, nightsOf } from '@contract/dates';
import { plural } from '@contract/language';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import { LimitReached } from '../../services/limits/reached';
import { stillStands } from '../inventory/holds';
import type { Sale } from '../pricing/sale';
import { holderOf, type StoredBooking } from './stored';
import { awaitedBookings, notedAs, roomsAllowed, unpaidBookings } from './unpaid';
import { changeHolderOf } from './write';

// Limits the unpaid rooms of one address or account. Unlike the other caps, it applies to signed-in guests and to holds
// too.

type Taker = ['origin', string] | ['user_id', number];

const takersOf = (origin: string, { user_id }: StoredBooking): Taker[] =>
  user_id === null
    ? [['origin', origin]]
    : [
        ['origin', origin],
        ['user_id', user_id],
      ];

function shareSpent(rooms: number): Refusal {
  const ru = plural(rooms, 'ru', { one: `${rooms} номера`, other: `${rooms} номеров` });
  const en = plural(rooms, 'en', { one: '1 room', other: `${rooms} rooms` });
  return new Refusal(409, 'unpaid_share', {
    ru: `До оплаты можно занять не больше ${ru} на одну ночь. Остальные можно забронировать после оплаты или через администратора`,
    en: `At most ${en} a night can be held before payment. Book the rest once those are paid for, or ask reception`,
  });
}

async function roomsByNight(ctx: Context, holders: string[]): Promise<Map<Day, number>> {
  const taken = new Map<Day, number>();
  for (const batch of inBatches(holders)) {
    const claims = await ctx.db
      .selectFrom('room_claims')
      .select(['night', 'rooms'])
      .where('holder', 'in', batch)
      .where(stillStands('expires_at', ctx.now()))
      .execute();
    for (const { night, rooms } of claims) taken.set(night, (taken.get(night) ?? 0) + rooms);
  }
  return taken;
}

/** `added` are the nights in question, with the rooms on each that the booking's claims do not yet hold. */
async function assertWithinShare(
  ctx: Context,
  booking: StoredBooking,
  origin: string,
  added: [Day, number][],
): Promise<void> {
  const allowed = roomsAllowed(ctx, 'percentForOne');
  for (const [column, value] of takersOf(origin, booking)) {
    const unpaid = await unpaidBookings(ctx).select(['id', 'number']).where(column, '=', value).orderBy('id').execute();
    // A change that waits for money holds rooms too, even if its booking is paid for.
    const changing = await awaitedBookings(ctx)
      .select('id')
      .where(column, '=', value)
      .where('id', '!=', booking.id)
      .execute();
    const taken = await roomsByNight(ctx, [
      ...unpaid.map(({ id }) => holderOf(id)),
      ...changing.map(({ id }) => changeHolderOf(id)),
    ]);
    const [night] = added.find(([day, rooms]) => (taken.get(day) ?? 0) + rooms > allowed) ?? [];
    if (night === undefined) continue;
    // A new booking is about to be rolled back, so it is not listed for the desk.
    const isNew = added.every(([, rooms]) => rooms === 0);
    const bookings = unpaid.filter(({ id }) => !isNew || id !== booking.id).map(({ number }) => number);
    throw new LimitReached({ name: 'own-share', night, bookings }, shareSpent(allowed));
  }
}

const lockTakers = (tx: Tx, origin: string, booking: StoredBooking): Promise<void> =>
  tx.lock(...takersOf(origin, booking).map((taker) => `unpaid:${taker.join(' ')}`));

const hasShare = (ctx: Context): boolean => roomsAllowed(ctx, 'percentForOne') !== Infinity;

/** For a booking that has just been written and noted. */
export async function keepNewToShare(tx: Tx, booking: StoredBooking, origin: string): Promise<void> {
  if (!hasShare(tx)) return;
  await lockTakers(tx, origin, booking);
  await assertWithinShare(
    tx,
    booking,
    origin,
    nightsOf(booking.start, booking.finish).map((night) => [night, 0]),
  );
}

/** For a guest's change that leaves something to pay. Without a transaction it only tells what saving would do. */
export async function keepChangeToShare(ctx: Context | Tx, booking: StoredBooking, sale: Sale): Promise<void> {
  const roomsOn = ({ rooms }: Sale, night: Day): number =>
    rooms.filter(({ start, finish }) => start <= night && night < finish).length;
  const added = nightsOf(sale.start, sale.finish)
    .map((night): [Day, number] => [night, roomsOn(sale, night) - roomsOn(booking.sale, night)])
    .filter(([, rooms]) => rooms > 0);
  const noted = added.length > 0 && hasShare(ctx) && (await notedAs(ctx, booking.id));
  if (!noted) return;
  if ('lock' in ctx) await lockTakers(ctx, noted.origin, booking);
  await assertWithinShare(ctx, booking, noted.origin, added);
}
