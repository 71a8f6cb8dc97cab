import type { BookingStatus } from '@contract/api/bookings';
import { type Day, DAY_MS, type Instant, nightsOf } from '@contract/dates';
import { sum } from '@contract/money';
import { may } from '@contract/permissions';
import { roomCount, today } from '../../hotel/lookup';
import type { Actor } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { Tables } from '../../platform/db/tables';
import { limitOf } from '../../services/limits/allowances';
import { isOwing } from '../folios/bill';
import { stillStands } from '../inventory/holds';
import type { Sale } from '../pricing/sale';
import type { StoredBooking } from './stored';

const LIVE_CAPS = { perPhone: 2, perAddress: 5, perKiosk: 30, percentOfRooms: 30 };
/** Lets a guest who is past a cap prepay, yet keeps one address from holding every room without paying. */
const HOLDS_PER_ADDRESS = 5;

function capOf(ctx: Context, name: keyof typeof LIVE_CAPS): number {
  return limitOf(ctx, ctx.hotel.unpaidBookings[name], LIVE_CAPS[name]);
}

function capReached(ctx: Context): Refusal {
  const canPrepay = ctx.providers.payments !== null;
  const text = {
    ru: `Забронировать без предоплаты сейчас можно только после входа. Войдите по номеру телефона или ${canPrepay ? 'оплатите онлайн' : 'обратитесь на стойку регистрации'}`,
    en: `To book without paying now, sign in with your phone. Otherwise, ${canPrepay ? 'pay online' : 'ask at reception'}`,
  };
  return new Refusal(409, 'unpaid_cap', text, 'payment');
}

interface Unpaid {
  id: number;
  status: BookingStatus;
  phone: string;
  origin: string;
  start: Day;
  finish: Day;
  rooms: number;
  created_at: Instant;
}

/** A booking stops counting once it is paid for, its guest has signed in or arrived, or it has fallen through. */
function unpaidBookings(ctx: Context): Promise<Unpaid[]> {
  return ctx.db
    .selectFrom('unverified_bookings as noted')
    .innerJoin('bookings', 'bookings.id', 'noted.booking_id')
    .select(['id', 'status', 'phone', 'origin', 'noted.start', 'noted.finish', 'rooms', 'created_at'])
    .where('noted.finish', '>=', today(ctx))
    .where('user_id', 'is', null)
    .where('status', 'in', ['held', 'confirmed'])
    .where(stillStands('hold_until', ctx.now()))
    .where(isOwing(ctx, 'bookings.id'))
    .execute();
}

function isShareExceeded(
  ctx: Context,
  unpaid: readonly Unpaid[],
  { start, finish }: Pick<Sale, 'start' | 'finish'>,
): boolean {
  const allowed = Math.ceil((sum(ctx.hotel.categories.map(roomCount)) * capOf(ctx, 'percentOfRooms')) / 100);
  const confirmed = unpaid.filter((other) => other.status === 'confirmed');
  return nightsOf(start, finish).some(
    (night) =>
      sum(confirmed.filter((other) => other.start <= night && night < other.finish).map((other) => other.rooms)) >
      allowed,
  );
}

/** Counts a new booking from a phone that nobody has proved, and refuses it past a cap. */
export async function capNewBooking(tx: Tx, booking: StoredBooking, from: string): Promise<void> {
  const isCapped = !tx.sandbox || Object.keys(tx.hotel.unpaidBookings).length > 0;
  if (!isCapped || tx.actor.accountId !== null) return;
  const { id: bookingId, start, finish, sale } = booking;
  if (sale.total === 0) return;
  const origin = hashOf(from);
  await tx.lock('unpaid-bookings');
  await tx.db
    .insertInto('unverified_bookings')
    .values({ booking_id: bookingId, origin, start, finish, rooms: sale.rooms.length })
    .execute();
  await assertWithinCaps(tx, booking, origin);
}

/** A hold that becomes a booking to be paid at the hotel is held to the caps of one. */
export async function capConfirmedHold(tx: Tx, booking: StoredBooking): Promise<void> {
  const noted = await notedAs(tx, booking.id);
  if (!noted || booking.user_id !== null || may(tx.actor, 'bookings')) return;
  await tx.lock('unpaid-bookings');
  await assertWithinCaps(tx, booking, noted.origin);
}

function notedAs(ctx: Context, bookingId: number): Promise<Tables['unverified_bookings'] | undefined> {
  return ctx.db.selectFrom('unverified_bookings').selectAll().where('booking_id', '=', bookingId).executeTakeFirst();
}

async function assertWithinCaps(tx: Tx, booking: StoredBooking, origin: string): Promise<void> {
  const { phone } = booking;
  const unpaid = (await unpaidBookings(tx)).filter((other) => other.status === booking.status);
  // Many people pass one address or kiosk in time, so only its last day counts against it.
  const fromHere = unpaid.filter((other) => other.origin === origin && other.created_at > tx.now() - DAY_MS).length;
  const originCap = capOf(tx, tx.actor.deviceId === null ? 'perAddress' : 'perKiosk');
  if (booking.status === 'held') {
    if (fromHere <= Math.max(originCap, HOLDS_PER_ADDRESS)) return;
    throw new Refusal(409, 'too_many_holds', {
      ru: 'Несколько ваших бронирований уже ждут оплаты. Оплатите или отмените их либо войдите по номеру телефона',
      en: 'Several of your bookings are waiting for payment. Pay for them or cancel them, or sign in with your phone',
    });
  }
  const byPhone = unpaid.filter((other) => other.phone === phone).length;
  if (byPhone > capOf(tx, 'perPhone') || fromHere > originCap || isShareExceeded(tx, unpaid, booking))
    throw capReached(tx);
}

/** A small booking must not grow past the share that a new one would be held to. `sale` leaves something unpaid. */
export async function assertMayGrow(ctx: Context, actor: Actor, bookingId: number, sale: Sale): Promise<void> {
  const before = await notedAs(ctx, bookingId);
  const size = { start: sale.start, finish: sale.finish, rooms: sale.rooms.length };
  const hasGrown = before && (size.start < before.start || size.finish > before.finish || size.rooms > before.rooms);
  if (!hasGrown || may(actor, 'bookings')) return;
  const unpaid = (await unpaidBookings(ctx)).map((other) => (other.id === bookingId ? { ...other, ...size } : other));
  const isCounted = unpaid.some((other) => other.id === bookingId && other.status === 'confirmed');
  if (isCounted && isShareExceeded(ctx, unpaid, size)) throw capReached(ctx);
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
