import type { BookingStatus } from '@contract/api/bookings';
import { DAY_MS, type Instant, nightsOf } from '@contract/dates';
import { sum } from '@contract/money';
import { may } from '@contract/permissions';
import { today } from '../../hotel/lookup';
import type { Actor } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { flag } from '../../platform/db/tables';
import { latestPlausible } from '../../services/limits/allowances';
import { LimitReached } from '../../services/limits/reached';
import { prepaysEachRoom } from '../pricing/prepayment';
import type { Sale } from '../pricing/sale';
import { keepNewToShare } from './own-share';
import type { StoredBooking } from './stored';
import { capOf, type Noted, notedAs, roomsAllowed, unpaidBookings } from './unpaid';

/** Lets a guest who is past a cap prepay, yet keeps one address from holding every room without paying. */
const HOLDS_PER_ADDRESS = 5;

function capReached(ctx: Context): Refusal {
  const canPrepay = ctx.providers.payments !== null;
  const text = {
    ru: `Забронировать без предоплаты сейчас можно только после входа. Войдите по номеру телефона или ${canPrepay ? 'оплатите онлайн' : 'обратитесь к администратору'}`,
    en: `To book without paying now, sign in with your phone. Otherwise, ${canPrepay ? 'pay online' : 'ask at reception'}`,
  };
  return new Refusal(409, 'unpaid_cap', text, 'payment');
}

interface Unpaid extends Omit<Noted, 'booking_id'> {
  id: number;
  number: string;
  status: BookingStatus;
  phone: string;
  created_at: Instant;
}

/** A booking stops counting once its guest has signed in. */
function unverifiedBookings(ctx: Context, countedThoughPrepaid = 0): Promise<Unpaid[]> {
  return unpaidBookings(ctx, countedThoughPrepaid)
    .select([
      'id',
      'number',
      'status',
      'phone',
      'origin',
      'at_kiosk',
      'noted.start',
      'noted.finish',
      'rooms',
      'created_at',
    ])
    .where('user_id', 'is', null)
    .execute();
}

/** A guest at a kiosk who wants one room today. Other guests' unpaid bookings never cause them to be refused. */
function isWalkIn(ctx: Context, { at_kiosk, start, rooms }: Noted): boolean {
  return at_kiosk === 1 && rooms === 1 && start <= today(ctx);
}

/** What was booked from elsewhere does not count at a kiosk. */
function assertHotelHasShare(ctx: Context, unpaid: readonly Unpaid[], noted: Noted): void {
  if (isWalkIn(ctx, noted)) return;
  const allowed = roomsAllowed(ctx, 'percentOfRooms');
  const counted = unpaid.filter((other) => other.status === 'confirmed' && (other.at_kiosk || !noted.at_kiosk));
  for (const night of nightsOf(noted.start, noted.finish)) {
    const staying = counted.filter((other) => other.start <= night && night < other.finish);
    if (sum(staying.map((other) => other.rooms)) <= allowed) continue;
    const bookings = staying.filter(({ id }) => id !== noted.booking_id).map(({ number }) => number);
    // The desk is told only if other bookings have used up the cap, and not if this one exceeds it alone.
    throw bookings.length > 0
      ? new LimitReached({ name: 'unpaid-rooms', night, bookings }, capReached(ctx))
      : capReached(ctx);
  }
}

/** Counts a guest's new booking, and refuses it past a cap. Most caps are only for a phone that nobody has proved. */
export async function capNewBooking(tx: Tx, booking: StoredBooking, from: string): Promise<void> {
  const isCapped = !tx.sandbox || Object.keys(tx.hotel.unpaidBookings).length > 0;
  const { id, start, finish, sale } = booking;
  if (!isCapped || tx.actor.kind === 'staff' || sale.total === 0) return;
  const noted = {
    booking_id: id,
    origin: hashOf(from),
    at_kiosk: flag(tx.actor.deviceId !== null),
    start,
    finish,
    rooms: sale.rooms.length,
  };
  await tx.db.insertInto('unverified_bookings').values(noted).execute();
  if (!isWalkIn(tx, noted)) await keepNewToShare(tx, booking, noted.origin);
  if (tx.actor.accountId === null) await assertWithinCaps(tx, booking, noted);
}

/** Checks the caps on unpaid bookings when a hold is switched to paying at the hotel. */
export async function capConfirmedHold(tx: Tx, booking: StoredBooking): Promise<void> {
  const noted = await notedAs(tx, booking.id);
  if (!noted || booking.user_id !== null || may(tx.actor, 'bookings')) return;
  await assertWithinCaps(tx, booking, noted);
}

async function assertWithinCaps(tx: Tx, booking: StoredBooking, noted: Noted): Promise<void> {
  const { phone } = booking;
  await tx.lock('unpaid-bookings');
  const unpaid = (await unverifiedBookings(tx)).filter((other) => other.status === booking.status);
  // Many people pass one address or kiosk in time, so only its last day counts against it.
  const fromHere = unpaid.filter(
    (other) =>
      other.origin === noted.origin && other.created_at > tx.now() - DAY_MS && other.created_at <= latestPlausible(tx),
  ).length;
  const originCap = capOf(tx, tx.actor.deviceId === null ? 'perAddress' : 'perKiosk');
  if (booking.status === 'held') {
    if (fromHere <= Math.max(originCap, HOLDS_PER_ADDRESS)) return;
    throw new Refusal(409, 'too_many_holds', {
      ru: 'Несколько ваших бронирований уже ждут оплаты. Оплатите или отмените их либо войдите по номеру телефона',
      en: 'Several of your bookings are waiting for payment. Pay for them or cancel them, or sign in with your phone',
    });
  }
  const byPhone = unpaid.filter((other) => other.phone === phone).length;
  if (byPhone > capOf(tx, 'perPhone') || fromHere > originCap) throw capReached(tx);
  assertHotelHasShare(tx, unpaid, noted);
}

/** A small booking must not grow past the share that a new one would be held to. `sale` leaves something unpaid. */
export async function assertMayGrow(ctx: Context, actor: Actor, bookingId: number, sale: Sale): Promise<void> {
  const before = await notedAs(ctx, bookingId);
  const size = { start: sale.start, finish: sale.finish, rooms: sale.rooms.length };
  const hasGrown = before && (size.start < before.start || size.finish > before.finish || size.rooms > before.rooms);
  if (!hasGrown || may(actor, 'bookings')) return;
  // The booking is left out of the count only if every one of its rooms needs a prepayment.
  const counted = await unverifiedBookings(ctx, prepaysEachRoom(sale) ? undefined : bookingId);
  const unpaid = counted.map((other) => (other.id === bookingId ? { ...other, ...size } : other));
  const isCounted = unpaid.some((other) => other.id === bookingId && other.status === 'confirmed');
  if (isCounted) assertHotelHasShare(ctx, unpaid, { ...before, ...size });
}

export async function capChangedBooking(tx: Tx, { id, sale }: StoredBooking): Promise<void> {
  if (!(await notedAs(tx, id))) return;
  await tx.lock('unpaid-bookings');
  await assertMayGrow(tx, tx.actor, id, sale);
  await tx.db
    .updateTable('unverified_bookings')
    .set({ start: sale.start, finish: sale.finish, rooms: sale.rooms.length })
    .where('booking_id', '=', id)
    .execute();
}

export async function forgetPastBookings(ctx: Context): Promise<void> {
  await ctx.db.deleteFrom('unverified_bookings').where('finish', '<', today(ctx)).execute();
}
