import { addDays, formatInstant, type Instant, instantAt } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import type { Actor } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { cancellationPenalty } from '../bookings/cancel';
import { changeBooking, weighChange } from '../bookings/change';
import { lodgingAt, lodgingsOf, replacing, withPlan } from '../bookings/lodging';
import { assertManagedHere } from '../bookings/master';
import { type Outcome, outcomeOf, sumsAfter } from '../bookings/outcome';
import { reliefEntries } from '../bookings/penalties';
import { canRetakeDiscounts } from '../bookings/points';
import { relodge } from '../bookings/relodge';
import { sharesOfSale } from '../bookings/sale-entries';
import { callOffBooking, settleBooking } from '../bookings/settle';
import { assertPenalty, assertStatus } from '../bookings/status';
import { loadBooking, type RoomStay, staysFor, type StoredBooking } from '../bookings/stored';
import { replaceSale, takeTransition, updateStay } from '../bookings/write';
import { billIfSold, billOf } from '../folios/bill';
import { postEntries } from '../folios/entries';
import { ofBooking } from '../folios/folios';
import type { Sale } from '../pricing/sale';
import { planOf, runsOf } from '../rooms/door-nights';
import { reverseAward } from './awards';
import { type Earlier, forgetSteps, noteStep, stepsOf } from './undos';

/** Russian rules hold the room until check-out time on the day after the arrival, even if the hotel drops them later. */
export function noShowFrom({ hotel }: Context, { sale }: StoredBooking, { start, position }: RoomStay): Instant {
  const sold = sale.rooms.find((room) => room.position === position);
  return hotel.booking.russianCancellationRule || sold?.cancellation.oneNightAtMost
    ? instantAt(addDays(start, 1), hotel.checkOut, hotel.timezone)
    : instantAt(start, '00:00', hotel.timezone);
}

/** The rooms at `positions`, or all that can no longer be expected. */
function overdueStays(ctx: Context, booking: StoredBooking, positions?: readonly number[]): RoomStay[] {
  const awaited = staysFor(booking, 'no_show', positions);
  const stays = awaited.filter((stay) => noShowFrom(ctx, booking, stay) <= ctx.now());
  if (stays.length >= (positions ? awaited.length : 1)) return stays;
  const from = Math.min(
    ...awaited.filter((stay) => !stays.includes(stay)).map((stay) => noShowFrom(ctx, booking, stay)),
  );
  throw new Refusal(409, 'too_early', {
    ru: `Отмечать незаезд рано: гостя ждут до ${formatInstant(from, 'ru', ctx.hotel.timezone)}`,
    en: `It is too early for a no-show: the guest is expected until ${formatInstant(from, 'en', ctx.hotel.timezone)}`,
  });
}

export function weighNoShow(
  ctx: Context,
  actor: Actor,
  booking: StoredBooking,
  positions?: readonly number[],
): Promise<Outcome> {
  assertManagedHere(actor, booking);
  const removed = overdueStays(ctx, booking, positions).map(({ position }) => position);
  return removed.length === booking.stays.length
    ? outcomeOf(ctx, booking, null, cancellationPenalty(booking, ctx.now()))
    : weighChange(ctx, actor, booking, { removed });
}

type NoShows = [stayId: number, step: Earlier['no_show']][];

/** Rooms that were given up one after another come back in the opposite order. The latest left the smallest sale. */
async function noShowsOf(ctx: Context, bookingId: number): Promise<Record<'latest' | 'older', NoShows>> {
  const all = [...(await stepsOf(ctx, bookingId, 'no_show'))];
  const fewest = Math.min(...all.map(([, { sale }]) => sale.rooms.length));
  const latest = all.filter(([, { sale }]) => sale.rooms.length === fewest);
  return { latest, older: all.filter((each) => !latest.includes(each)) };
}

/**
 * Saves the undo records of earlier no-shows again. Any change of the booking drops them, but another no-show must not.
 */
async function keepNoShows(tx: Tx, noShows: NoShows): Promise<void> {
  for (const [id, step] of noShows) await noteStep(tx, id, 'no_show', step);
}

/** Gives up rooms that are still awaited, for what cancelling them at this moment would cost. */
export async function markNoShow(
  tx: Tx,
  booking: StoredBooking,
  { positions, penalty: seen }: { positions?: readonly number[]; penalty?: Kopecks },
): Promise<void> {
  const { penalty } = await weighNoShow(tx, tx.actor, booking, positions);
  assertPenalty(penalty, seen);
  const [stays, lodgings] = [overdueStays(tx, booking, positions), await lodgingsOf(tx, booking)];
  const earlier = await stepsOf(tx, booking.id, 'no_show');
  const { noShowFee: otherFees } = await billOf(tx, ofBooking(booking.id));
  if (stays.length === booking.stays.length) {
    await forgetSteps(tx, booking.id);
    await callOffBooking(tx, booking, 'no_show', penalty);
  } else await changeBooking(tx, booking.id, { removed: stays.map(({ position }) => position) }, {}, 'no_show');
  await keepNoShows(tx, [...earlier]);
  for (const { id, position } of stays) {
    await noteStep(tx, id, 'no_show', {
      position,
      penalty,
      otherFees,
      sale: booking.sale,
      plan: runsOf(lodgingAt(lodgings, position).plan),
    });
  }
}

/** What undoing the latest no-show would bring back. One that was imported has no record, and all of its penalty goes. */
async function beforeNoShow(ctx: Context, booking: StoredBooking): Promise<{ sale: Sale; penalty: Kopecks }> {
  const earlier = (await noShowsOf(ctx, booking.id)).latest[0]?.[1];
  assertStatus(booking, earlier ? ['no_show', 'confirmed', 'checked_in', 'checked_out'] : ['no_show']);
  const { penalty, noShowFee } = await billOf(ctx, ofBooking(booking.id));
  if (!earlier) return { sale: booking.sale, penalty };
  // What has been waived since came off this no-show's own fee first.
  return { sale: earlier.sale, penalty: Math.min(Math.max(0, noShowFee - earlier.otherFees), earlier.penalty) };
}

export async function weighUndoneNoShow(ctx: Context, actor: Actor, booking: StoredBooking): Promise<Outcome> {
  assertManagedHere(actor, booking);
  const { sale, penalty } = await beforeNoShow(ctx, booking);
  const gone = (await noShowsOf(ctx, booking.id)).latest.map(([id, { position }]) => ({ id, position }));
  const bill = await billOf(ctx, ofBooking(booking.id));
  const after = billIfSold(
    bill,
    await sharesOfSale(ctx, { id: booking.id, stays: [...booking.stays, ...gone] }, sale),
    await reliefEntries(ctx, booking.id, penalty),
  );
  return { ...sumsAfter(bill, after), penalty: 0, pointsReturned: 0, promoLost: null };
}

/** Takes the rooms again, if they are free, at the price and on the doors that they had. Money that was refunded is due again. */
export async function undoNoShow(tx: Tx, before: StoredBooking): Promise<void> {
  assertManagedHere(tx.actor, before);
  const bookingId = before.id;
  const { sale, penalty } = await beforeNoShow(tx, before);
  if (!(await canRetakeDiscounts(tx, { ...before, sale }))) {
    throw new Refusal(409, 'discount_gone', {
      ru: 'Баллы или промокод этой брони уже потрачены. Оформите новую бронь',
      en: 'The points or the promo code of this booking have since been spent. Make a new booking',
    });
  }
  const { latest, older } = await noShowsOf(tx, bookingId);
  const steps = new Map(latest);
  for (const [id, { position }] of steps) await updateStay(tx, id, { position });
  const gone = await loadBooking(tx, bookingId);
  const stays = staysFor(gone, 'undo_no_show');
  await replaceSale(tx, await takeTransition(tx, gone, stays, 'undo_no_show'), sale, 'no_show');

  const booking = await loadBooking(tx, bookingId);
  const lodgings = await lodgingsOf(tx, booking);
  const revived = stays.map(({ position }) => lodgingAt(lodgings, position));
  await relodge(
    tx,
    booking,
    replacing(
      lodgings,
      revived.map((lodging) => withPlan(tx, lodging, planOf(steps.get(lodging.stayId)?.plan ?? []))),
    ),
    lodgings,
  );
  await forgetSteps(tx, bookingId);
  await postEntries(tx, await reliefEntries(tx, bookingId, penalty));
  await settleBooking(tx, booking, 'booking.no_show_undone');
  if (before.status === 'checked_out') await reverseAward(tx, bookingId);
  // Its guest was told that the booking had lost those rooms.
  if (before.status !== 'no_show') await tx.emit('booking.changed', { bookingId });
  await keepNoShows(tx, older);
}
