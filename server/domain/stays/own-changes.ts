import { addDays, type Day, instantAt, type TimeOfDay } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { today } from '../../hotel/lookup';
import { type Actor, guestIdOf } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { applyChange, stockForChange } from '../bookings/apply-change';
import type { WeighedChange } from '../bookings/change';
import { lodgingsAfter } from '../bookings/lodge-change';
import { type Lodging, lodgingAt } from '../bookings/lodging';
import { assertManagedHere, isSameToMaster } from '../bookings/master';
import { lockLodgings, weighLodgings } from '../bookings/relodge';
import { folioFinder, postSale, sharesOfSale } from '../bookings/sale-entries';
import { assertStatus, departureFrom, priceChanged } from '../bookings/status';
import { lockBooking, requireStay, type RoomStay, type StoredBooking } from '../bookings/stored';
import { billOf } from '../folios/bill';
import { readLedger } from '../folios/entries';
import { guestFolio, ofBooking } from '../folios/folios';
import { withAddedNights } from '../pricing/added-nights';
import { assertSpan } from '../pricing/dates';
import type { Sale, SoldRoom } from '../pricing/sale';
import { withoutTimes, withTimes } from '../pricing/stay-times';

// What guests may buy for one room by themselves: an early check-in, a late check-out, more nights. It takes effect at
// once, and is owed on the guest's own folio.

/** How far ahead a guest who owes money can take a room off sale. */
const DAYS_ON_CREDIT = 7;

export interface OwnChange {
  position: number;
  early?: { time: TimeOfDay };
  late?: { time: TimeOfDay };
  finish?: Day;
}

/** Its sums are the guest's alone. */
export interface WeighedOwnChange extends WeighedChange {
  /** What it adds to the guest's bill. */
  price: Kopecks;
}

/** The desk's reasons name other guests' bookings, so a guest gets only this one. */
export function notOnOffer(): Refusal {
  return new Refusal(409, 'sold_out', {
    ru: 'На это время номер предложить не можем. Выберите другое или спросите администратора',
    en: 'We cannot offer the room for that time. Choose another, or ask reception',
  });
}

/** A guest only ever adds to a stay. */
function stayToChange(ctx: Context, booking: StoredBooking, { position, early, late, finish }: OwnChange): RoomStay {
  const stay = requireStay(booking, position);
  assertStatus(stay, early ? ['confirmed'] : ['confirmed', 'checked_in']);
  if (finish !== undefined) assertSpan(stay.start, finish, ctx.hotel.booking.maxNights);
  const adds = [
    !early || early.time < stay.check_in,
    !late || (late.time > stay.check_out && instantAt(stay.finish, late.time, ctx.hotel.timezone) > ctx.now()),
    finish === undefined || (finish > stay.finish && finish >= today(ctx)),
  ];
  if (adds.includes(false)) throw notOnOffer();
  return stay;
}

async function saleAfter(ctx: Context, actor: Actor, booking: StoredBooking, change: OwnChange): Promise<Sale> {
  const { position, finish, early, late } = change;
  const timed = (sale: Sale): Sale =>
    withTimes(ctx.hotel, withoutTimes(sale), booking.sale, (at) =>
      at === position ? { early: early && { time: early.time }, late: late && { time: late.time } } : {},
    );
  if (finish === undefined) return timed(booking.sale);

  const room = booking.sale.rooms.find((each) => each.position === position) as SoldRoom;
  const folioFor = folioFinder(await readLedger(ctx, ofBooking(booking.id)));
  const stock = await stockForChange(ctx, booking.id, { start: room.finish, finish });
  const longer = withAddedNights(ctx, stock, booking.sale, {
    room,
    finish,
    lastFinish: departureFrom(booking.stays.map((stay) => (stay.position === position ? { ...stay, finish } : stay))),
    userId: booking.user_id ?? guestIdOf(actor),
    // A nightly extra is one line with one payer, so it goes on for the new nights only if the guest pays for it.
    continues: ({ kind, item }) => folioFor({ item: `${kind}:${item}`, stay_id: null, night: null }).payer === 'guest',
  });
  if (!longer) throw notOnOffer();
  return timed(longer);
}

async function weigh(
  ctx: Context,
  actor: Actor,
  booking: StoredBooking,
  change: OwnChange,
  lock?: (lodgings: Lodging[]) => Promise<void>,
): Promise<WeighedOwnChange> {
  const stay = stayToChange(ctx, booking, change);
  if (!change.early) assertManagedHere(actor, booking);
  const sale = await saleAfter(ctx, actor, booking, change);
  if (!isSameToMaster(booking.sale, sale)) assertManagedHere(actor, booking);
  // The stay keeps its door, as in a change by staff. Only the desk may extend a stay in a room of another category.
  const lodgings = await lodgingsAfter(ctx, booking, sale, { byStaff: true });
  const lastDoor = change.finish && lodgingAt(lodgings, stay.position).plan.get(addDays(change.finish, -1));
  if (lastDoor && lastDoor.category !== stay.category) throw notOnOffer();

  await lock?.(lodgings);
  const relodging = await weighLodgings(ctx, booking, lodgings, { heedsClosure: true, pendingChange: 'replaced' });
  // Replacing a time that staff have priced by hand must not turn into a refund.
  if (relodging.obstacle || sale.total < booking.sale.total) throw notOnOffer();

  const own = guestFolio((await billOf(ctx, ofBooking(booking.id))).folios);
  if (own.balance > 0 && (change.finish ?? '') > addDays(today(ctx), DAYS_ON_CREDIT)) throw notOnOffer();
  const price = ((await sharesOfSale(ctx, booking, sale, 'guest')).get(own.id) ?? 0) - own.sale;
  return {
    sale,
    relodging,
    price,
    paid: own.paid,
    toPay: Math.max(0, own.balance + price),
    companyToPay: 0,
    refund: Math.max(0, -own.balance - price),
    penalty: 0,
    pointsReturned: 0,
    promoLost: null,
    waitsForMoney: false,
    changesNothing: false,
  };
}

/** Refuses if it cannot be had. */
export function weighOwnChange(
  ctx: Context,
  actor: Actor,
  booking: StoredBooking,
  change: OwnChange,
): Promise<WeighedOwnChange> {
  return weigh(ctx, actor, booking, change);
}

/** `total` is the booking's new price, as the guest saw it. */
export async function makeOwnChange(tx: Tx, { id }: StoredBooking, change: OwnChange, total: Kopecks): Promise<void> {
  const booking = await lockBooking(tx, id);
  const weighed = await weigh(tx, tx.actor, booking, change, (lodgings) => lockLodgings(tx, lodgings));
  if (weighed.sale.total !== total) throw priceChanged(weighed.sale.total);
  // Lines stay with the payer that they were first posted to.
  await postSale(tx, { ...booking, sale: weighed.sale }, 'guest');
  await applyChange(tx, booking, weighed, weighed.relodging);
}
