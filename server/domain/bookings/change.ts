import { isDeepStrictEqual } from 'node:util';
import type { Change, ChangeQuote } from '@contract/api/bookings';
import type { Kopecks } from '@contract/money';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { billOf } from '../folios/bill';
import { lockCategories } from '../inventory/claims';
import { pointsIn } from '../pricing/discounts';
import { choiceOf } from '../pricing/reprice';
import type { PricedStay } from '../pricing/sold';
import { applyChange, extraDemand, hasRoomFor, stockForChange } from './move';
import { holdChange } from './pending-change';
import { type ChangePlan, type Outline, outlineChange, planChange } from './plan-change';
import { assertPenalty, assertVersion, priceChanged } from './status';
import { lockBooking, type StoredBooking } from './stored';

export type Outcome = Pick<ChangeQuote, 'penalty' | 'paid' | 'to_pay' | 'refund' | 'points_returned'>;
export type WeighedChange = ChangePlan & Omit<ChangeQuote, 'price'>;

function noRoomForChange(): Refusal {
  return new Refusal(409, 'sold_out', {
    ru: 'На эти даты свободных номеров нет. Изменение невозможно',
    en: 'There are no available rooms for these dates. Change is not possible',
  });
}

/** Where the guest's money stands if `remaining` replaces the stay; with null, if the whole stay is given up. */
export async function outcomeOf(
  ctx: Context,
  booking: StoredBooking,
  remaining: PricedStay | null,
  penalty: Kopecks,
): Promise<Outcome> {
  const { paid, balance } = await billOf(ctx, booking);
  const after = balance - booking.stay.total + (remaining?.total ?? 0) + penalty;
  return {
    penalty,
    paid,
    to_pay: Math.max(0, after),
    refund: Math.max(0, -after),
    points_returned: pointsIn(booking.stay.lines) - pointsIn(remaining?.lines ?? []),
  };
}

const isPrepaid = ({ rooms }: PricedStay): boolean => rooms.some((room) => room.cancellation.prepaid);

/** An invoice is simply made out again, and a guest who may pay at the hotel pays the difference there. */
function needsPrepayment(ctx: Context, booking: StoredBooking, stay: PricedStay): boolean {
  const becomesPrepaid = isPrepaid(stay) && !isPrepaid(booking.stay);
  if (booking.payment === 'invoice' && !becomesPrepaid) return false;
  if (ctx.providers.payments) {
    return becomesPrepaid || (stay.total > booking.stay.total && (booking.payment === 'online' || isPrepaid(stay)));
  }
  if (!becomesPrepaid) return false;
  const text = {
    ru: 'этот тариф оплачивается онлайн, а онлайн-оплата недоступна',
    en: 'this tariff is paid online, which is not available',
  };
  throw invalid('rooms', text, 'payment_not_allowed');
}

function essenceOf({ start, finish, rooms, extras, total }: PricedStay): unknown {
  return [start, finish, rooms.map(choiceOf), extras.toSorted((a, b) => a.id.localeCompare(b.id)), total];
}

async function weigh(
  ctx: Context,
  booking: StoredBooking,
  outline: Outline,
  change: Change,
  byStaff: boolean,
): Promise<WeighedChange> {
  const stock = await stockForChange(ctx, booking.id, outline);
  const { stay, penalty } = planChange(ctx, stock, booking, outline, change, byStaff);
  if (!hasRoomFor(ctx, stock, extraDemand(ctx, booking, outline))) throw noRoomForChange();
  const outcome = await outcomeOf(ctx, booking, stay, penalty);
  // Giving up a room never waits for money, even if losing a promo code makes the rest dearer.
  const mayWait = !byStaff && change.changed !== undefined;
  return {
    stay,
    ...outcome,
    difference: stay.total - booking.stay.total,
    prepay: mayWait && needsPrepayment(ctx, booking, stay) && outcome.to_pay > 0,
    promo_lost: booking.stay.promo !== undefined && stay.promo === undefined,
    is_same: penalty === 0 && isDeepStrictEqual(essenceOf(stay), essenceOf(booking.stay)),
  };
}

/** What a change would do. It takes no locks and writes nothing. */
export function weighChange(
  ctx: Context,
  booking: StoredBooking,
  change: Change,
  byStaff: boolean,
): Promise<WeighedChange> {
  return weigh(ctx, booking, outlineChange(ctx, booking, change, byStaff), change, byStaff);
}

/** Changes the booking at once, unless the guest must pay first: then the change is held and the booking stays. */
export async function changeBooking(tx: Tx, bookingId: number, change: Change, staffId: number | null): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  assertVersion(booking, change.version);
  const outline = outlineChange(tx, booking, change, staffId !== null);
  await lockCategories(tx, outline.categories);
  const weighed = await weigh(tx, booking, outline, change, staffId !== null);
  if (change.total !== undefined && change.total !== weighed.stay.total) throw priceChanged(weighed.stay.total);
  assertPenalty(weighed.penalty, change.penalty);
  if (weighed.is_same) return;
  if (weighed.prepay) await holdChange(tx, booking, weighed, weighed.paid + weighed.to_pay);
  else await applyChange(tx, booking, weighed, { staffId, refund: weighed.refund });
}
