import { isDeepStrictEqual } from 'node:util';
import type { Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { may } from '@contract/permissions';
import type { Actor } from '../../platform/base/actor';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { billIfSold, billOf } from '../folios/bill';
import { ofBooking } from '../folios/folios';
import { lockCategories } from '../inventory/claims';
import { cancellationCost } from '../pricing/cancellation';
import { pointsIn } from '../pricing/discounts';
import { misfitOf } from '../pricing/promo-codes';
import { choiceOf } from '../pricing/reprice';
import type { Sale } from '../pricing/sale';
import { lockDoors } from '../rooms/door-nights';
import { applyChange, type Leaving, stockForChange } from './apply-change';
import { assertMayGrow } from './caps';
import { lodgingsAfter, weighNewLodgings } from './lodge-change';
import type { Lodging } from './lodging';
import { penaltyEntries } from './penalties';
import { holdChange } from './pending-change';
import { type Change, type ChangePlan, type Outline, outlineChange, planChange } from './plan-change';
import { lockLodgings, type Relodging } from './relodge';
import { sharesOfSale } from './sale-entries';
import { assertPenalty, assertTerms, assertVersion, priceChanged } from './status';
import { lockBooking, type StoredBooking } from './stored';

/** What a change or a cancellation does to the guest's money. */
export interface Outcome {
  /** Charged now, on top of any earlier penalty. */
  penalty: Kopecks;
  paid: Kopecks;
  /** All that will be left to pay. */
  toPay: Kopecks;
  refund: Kopecks;
  pointsReturned: number;
  /** Why what remains no longer has the promo code's discount. */
  promoLost: Text | null;
}

export interface WeighedChange extends ChangePlan, Outcome {
  /** The change waits until `toPay` is paid online. */
  waitsForMoney: boolean;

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
    en: 'There are no available rooms for these dates. Change is not possible',
  });
}

/** Where the money stands if `remaining` replaces the sale; with null, if all of it is given up. */
export async function outcomeOf(
  ctx: Context,
  booking: StoredBooking,
  remaining: Sale | null,
  penalty: Kopecks,
): Promise<Outcome> {
  const bill = await billOf(ctx, ofBooking(booking.id));
  const { due, excess } = billIfSold(
    bill,
    remaining ? await sharesOfSale(ctx, booking, remaining) : new Map(),
    await penaltyEntries(ctx, booking, remaining, { amount: penalty }),
  );
  const pointsReturned = pointsIn(booking.sale.lines) - pointsIn(remaining?.lines ?? []);
  const { promo } = booking.sale;
  const outline = remaining && { ...remaining, categories: remaining.rooms.map(({ category }) => category) };
  const promoLost = promo && outline && !outline.promo ? misfitOf(ctx.hotel, promo, outline) : null;
  return { penalty, paid: bill.paid, toPay: due, refund: excess, pointsReturned, promoLost };
}

const isPrepaid = ({ rooms }: Sale): boolean => rooms.some((room) => room.cancellation.prepaid);

/** An invoice is simply made out again, and a guest who may pay at the hotel pays the difference there. */
function needsPrepayment(ctx: Context, booking: StoredBooking, sale: Sale): boolean {
  const becomesPrepaid = isPrepaid(sale) && !isPrepaid(booking.sale);
  if (booking.payment === 'invoice' && !isPrepaid(sale)) return false;
  if (ctx.providers.payments) {
    return becomesPrepaid || (sale.total > booking.sale.total && (booking.payment === 'online' || isPrepaid(sale)));
  }
  if (!becomesPrepaid) return false;
  const text = {
    ru: 'этот тариф оплачивается онлайн, а онлайн-оплата недоступна',
    en: 'this tariff is paid online, which is not available',
  };
  throw invalid('rooms', text, 'payment_not_allowed');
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
  if (relodging.obstacle) throw byStaff ? relodging.obstacle.refusal : noRoomForChange();
  const outcome = await outcomeOf(ctx, booking, sale, penalty);
  // Giving up a room never waits for money, even if losing a promo code makes the rest dearer.
  const mayWait = !byStaff && [change.start, change.finish, change.rooms, change.extras].some(Boolean);
  const waitsForMoney = mayWait && needsPrepayment(ctx, booking, sale) && outcome.toPay > 0;
  if (!waitsForMoney && outcome.toPay > 0) await assertMayGrow(ctx, actor, booking.id, sale);
  return {
    sale,
    ...outcome,
    waitsForMoney,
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
    await holdChange(tx, booking, weighed, weighed.relodging.extra, weighed.paid + weighed.toPay);
  else await applyChange(tx, booking, weighed, weighed.relodging, leaving);
}
