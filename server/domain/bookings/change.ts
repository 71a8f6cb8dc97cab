import { isDeepStrictEqual } from 'node:util';
import { type Kopecks, SMALLEST_SUM } from '@contract/money';
import { may } from '@contract/permissions';
import type { Actor } from '../../platform/base/actor';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { lockCategories } from '../inventory/claims';
import type { Breach } from '../pricing/breaches';
import { cancellationCost } from '../pricing/cancellation';
import { isPrepaid, prepaymentOf } from '../pricing/prepayment';
import { choiceOf } from '../pricing/reprice';
import type { Sale } from '../pricing/sale';
import { lockDoors } from '../rooms/door-nights';
import { applyChange, type Leaving, stockForChange } from './apply-change';
import { assertMayGrow } from './caps';
import { lodgingsAfter, weighNewLodgings } from './lodge-change';
import type { Lodging } from './lodging';
import { type Outcome, outcomeOf } from './outcome';
import { keepChangeToShare } from './own-share';
import { mayLeaveRest } from './payment-choices';
import { holdChange } from './pending-change';
import { type Change, type ChangePlan, checkConditions, type Outline, outlineChange, planChange } from './plan-change';
import { lockLodgings, type Relodging } from './relodge';
import { assertPenalty, assertTerms, assertVersion, priceChanged } from './status';
import { lockBooking, type StoredBooking } from './stored';

export interface WeighedChange extends ChangePlan, Outcome {
  /** The change waits until `toPay` is paid online, or only `prepayment` if that is set. */
  waitsForMoney: boolean;
  prepayment?: Kopecks;
  /** The conditions of sale that staff override by it. */
  overridden?: Breach[];

  changesNothing: boolean;
  relodging: Relodging;
}

/** What the caller saw. A command is refused if any of it is no longer true. */
export interface Seen {
  version?: number;
  total?: Kopecks;
  penalty?: Kopecks;
  cancellationCost?: Kopecks;
}

function noRoomForChange(): Refusal {
  return new Refusal(409, 'sold_out', {
    ru: 'На эти даты свободных номеров нет. Изменение невозможно',
    en: 'No rooms are available for these dates, so the booking cannot be changed',
  });
}

function noOnlinePayment(): Refusal {
  const text = {
    ru: 'этот тариф оплачивается онлайн, а онлайн-оплата недоступна',
    en: 'this rate must be paid online, and online payment is not available',
  };
  return invalid('rooms', text, 'payment_not_allowed');
}

/** An invoice is simply made out again, and a guest who may pay at the hotel pays the difference there. */
function needsPrepayment(ctx: Context, booking: StoredBooking, sale: Sale): boolean {
  const becomesPrepaid = isPrepaid(sale) && !isPrepaid(booking.sale);
  if (booking.payment === 'invoice' && !isPrepaid(sale)) return false;
  if (ctx.providers.payments) {
    const isWhole = (sold: Sale): boolean =>
      isPrepaid(sold) || booking.payment === 'online' || (booking.payment === 'part' && !mayLeaveRest(ctx, sold));
    return becomesPrepaid || (isWhole(sale) && (!isWhole(booking.sale) || sale.total > booking.sale.total));
  }
  if (!becomesPrepaid) return false;
  throw noOnlinePayment();
}

/** What is still missing of a part prepayment that the change raises. */
function partMissing(ctx: Context, booking: StoredBooking, sale: Sale, { paid, toPay }: Outcome): Kopecks {
  const [before, after] = [prepaymentOf(booking.sale), prepaymentOf(sale)];
  if (isPrepaid(sale) || after <= Math.max(before, paid) || toPay === 0) return 0;
  if (before > 0 && (booking.payment === 'invoice' || !ctx.providers.payments)) return 0;
  if (!ctx.providers.payments) throw noOnlinePayment();
  return Math.min(toPay, Math.max(after - paid, SMALLEST_SUM));
}

function essenceOf({ rooms, extras, total }: Sale): unknown {
  return [
    rooms.map((room) => [room.start, room.finish, choiceOf(room), room.early?.time, room.late?.time]),
    rooms.map(({ agreed }) => [agreed?.nightPrice, agreed?.percent]),
    extras.toSorted((a, b) => a.id.localeCompare(b.id)),
    total,
  ];
}

async function weigh(
  ctx: Context,
  actor: Actor,
  booking: StoredBooking,
  outline: Outline,
  change: Change,
  lock?: (lodgings: Lodging[]) => Promise<void>,
): Promise<WeighedChange> {
  const overridden = checkConditions(ctx, actor, booking, outline);
  const stock = await stockForChange(ctx, booking.id, outline);
  const { sale, penalty } = planChange(ctx, actor, stock, booking, outline, change);
  const byStaff = may(actor, 'bookings');
  const lodgings = await lodgingsAfter(ctx, booking, sale, { byStaff, doors: change.doors });
  await lock?.(lodgings);
  const relodging = await weighNewLodgings(
    ctx,
    booking,
    lodgings,
    { heedsClosure: !byStaff, pendingChange: 'replaced' },
    change.doors,
  );
  const refusal = relodging.obstacle?.refusal;
  if (refusal) throw byStaff || refusal.code === 'linked_category' ? refusal : noRoomForChange();
  const outcome = await outcomeOf(ctx, booking, sale, penalty);
  // Giving up a room never waits for money, even if losing a promo code makes the rest dearer.
  const mayWait = !byStaff && [change.start, change.finish, change.rooms, change.extras].some(Boolean);
  const waitsForAll = mayWait && needsPrepayment(ctx, booking, sale) && outcome.toPay > 0;
  const part = mayWait && !waitsForAll ? partMissing(ctx, booking, sale, outcome) : 0;
  const waitsForMoney = waitsForAll || part > 0;
  if (!waitsForMoney && outcome.toPay > 0) await assertMayGrow(ctx, actor, booking.id, sale);
  if (mayWait && outcome.toPay > 0) await keepChangeToShare(ctx, booking, sale);
  return {
    sale,
    ...outcome,
    waitsForMoney,
    prepayment: part > 0 && part < outcome.toPay ? part : undefined,
    overridden,
    relodging,
    changesNothing: penalty === 0 && isDeepStrictEqual(essenceOf(sale), essenceOf(booking.sale)),
  };
}

/** What a change would do. It takes no locks and writes nothing. */
export function weighChange(
  ctx: Context,
  actor: Actor,
  booking: StoredBooking,
  change: Change,
): Promise<WeighedChange> {
  return weigh(ctx, actor, booking, outlineChange(ctx, actor, booking, change), change);
}

/** Changes the booking at once, unless the guest must pay first: then the change is held and the booking stays. */
export async function changeBooking(
  tx: Tx,
  bookingId: number,
  change: Change,
  seen: Seen = {},
  leaving?: Leaving,
): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  assertVersion(booking, seen.version);
  const outline = outlineChange(tx, tx.actor, booking, change);
  if (change.doors?.size || booking.stays.some(({ door }) => door !== null)) await lockDoors(tx);
  await lockCategories(tx, outline.demands);
  const weighed = await weigh(tx, tx.actor, booking, outline, change, (lodgings) => lockLodgings(tx, lodgings));
  if (seen.total !== undefined && seen.total !== weighed.sale.total) throw priceChanged(weighed.sale.total);
  assertPenalty(weighed.penalty, seen.penalty);
  assertTerms(cancellationCost(weighed.sale, tx.now()), seen.cancellationCost);
  if (weighed.changesNothing) return;
  if (weighed.waitsForMoney)
    await holdChange(
      tx,
      booking,
      weighed,
      weighed.relodging.extra,
      weighed.paid + (weighed.prepayment ?? weighed.toPay),
    );
  else await applyChange(tx, booking, weighed, weighed.relodging, leaving);
}
