import { addDays, type Day, type Instant, instantAt, nightsOf } from '@contract/dates';
import { calendarPeriod, periodBeside } from '@contract/periods';
import { insertBooking } from '../../domain/bookings/insert';
import type { StoredBooking } from '../../domain/bookings/stored';
import { updateStay } from '../../domain/bookings/write';
import { ofBooking } from '../../domain/folios/folios';
import { postPayment } from '../../domain/folios/money';
import { lockCategories } from '../../domain/inventory/claims';
import { readStock, type Stock } from '../../domain/inventory/stock';
import { followFolio } from '../../domain/invoices/issue';
import { lockDoors, recordDoorNights } from '../../domain/rooms/door-nights';
import { assignDoor } from '../../domain/stays/assign';
import { addPeople } from '../../domain/stays/people';
import { today } from '../../hotel/lookup';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { pace } from '../../platform/db/pace';
import { recordAction } from '../../services/audit/record';
import { chargeMinibar, payWhatIsDue } from './bills';
import { backdated, priceRoom } from './made-up';
import { departureOf, doorsToFill, planDoor, type PlannedStay, spareRooms } from './plan';

/** A stay that ended before yesterday is written as finished, which is much quicker than checking it in and out. */
export const isHistory = (ctx: Context, { finish }: { finish: Day }): boolean => finish < addDays(today(ctx), -1);

const arrivalOf = ({ hotel }: Context, { start, arrivalTime }: PlannedStay): Instant =>
  instantAt(start, arrivalTime, hotel.timezone);

/**
 * The planned stays that have been booked by now and are not written yet, back to the start of last month. None arrives
 * before `since`, so that days which someone may have looked at do not change.
 */
export async function unwrittenStays(ctx: Context, since: Instant): Promise<PlannedStay[]> {
  const { hotel, db } = ctx;
  const day = today(ctx);
  const { from } = periodBeside(calendarPeriod(day, 1), -1);
  const written = await db.selectFrom('bookings').select('number').where('finish', '>=', from).execute();
  const numbers = new Set(written.map(({ number }) => number));
  const isDue = (stay: PlannedStay): boolean =>
    !numbers.has(stay.number) && stay.bookedAt <= ctx.now() && arrivalOf(ctx, stay) > since;
  const stays: PlannedStay[] = [];
  for (const category of hotel.categories) {
    for (const door of doorsToFill(category)) {
      stays.push(...planDoor(hotel, category, door, from, day).filter(isDue));
      await pace();
    }
  }
  return stays;
}

/** Other bookings come first: a made-up one needs its own door, and must leave the spare rooms on sale. */
async function hasRoom(tx: Tx, stock: Stock, { number, category, door, start, finish }: PlannedStay): Promise<boolean> {
  const nights = nightsOf(start, finish);
  const day = today(tx);
  if (nights.some((night) => stock.free(category, [night]) <= (night < day ? 0 : spareRooms(category)))) return false;
  const doorTaken = tx.db
    .selectFrom('door_nights')
    .select('door')
    .where('door', '=', door)
    .where('night', 'in', nights);
  const numberTaken = tx.db.selectFrom('bookings').select('number as door').where('number', '=', number);
  return (await doorTaken.unionAll(numberTaken).execute()).length === 0;
}

async function writeHistory(tx: Tx, booking: StoredBooking, stayId: number, stay: PlannedStay): Promise<void> {
  const { door, category, start, finish } = stay;
  const [checked_in_at, checked_out_at] = [arrivalOf(tx, stay), departureOf(tx.hotel, booking.number, finish)];
  await recordDoorNights(tx, { door, category: category.id }, nightsOf(start, finish), { stay_id: stayId });
  await updateStay(tx, stayId, { door, door_category: category.id, checked_in_at, checked_out_at, left_on: finish });
  const [arriving, leaving] = [backdated(tx, checked_in_at), backdated(tx, checked_out_at)];
  if (!stay.buyer.prepaidBy) await payWhatIsDue(arriving, booking);
  await recordAction(arriving, 'stay.checked_in', { doors: [door] }, { bookingId: booking.id });
  if (await chargeMinibar(leaving, booking)) await payWhatIsDue(leaving, booking);
  await recordAction(leaving, 'stay.checked_out', { debt: 0, doors: [] }, { bookingId: booking.id });
}

/** Writes a planned stay as of the time when it was booked, unless its room has gone. */
export async function bookStay(tx: Tx, stay: PlannedStay): Promise<void> {
  await lockDoors(tx);
  await lockCategories(tx, [{ category: stay.category.id }]);
  const stock = await readStock(tx, stay.start, stay.finish);
  if (!(await hasRoom(tx, stock, stay))) return;

  const { prepaidBy, ...buyer } = stay.buyer;
  const isOver = isHistory(tx, stay);
  const booking = await insertBooking(tx.actingAs(CLOCK), {
    ...buyer,
    number: stay.number,
    status: isOver ? 'checked_out' : 'confirmed',
    payment: buyer.company ? 'invoice' : 'hotel',
    arrivalTime: stay.arrivalTime,
    createdAt: stay.bookedAt,
    sale: priceRoom(tx.hotel, stock, stay),
  });
  const [stayId, bookingId] = [booking.stays[0]?.id ?? 0, booking.id];
  const booked = backdated(tx, stay.bookedAt);
  await addPeople(tx, [{ stay_id: stayId, ...buyer.contact }]);
  await recordAction(booked.actingAs(CLOCK), 'booking.made_up', {}, { bookingId });
  if (buyer.company) await followFolio(booked, bookingId);
  if (prepaidBy) await postPayment(booked, ofBooking(bookingId), { amount: booking.sale.total, method: prepaidBy });
  await (isOver ? writeHistory(tx, booking, stayId, stay) : assignDoor(booked, booking, 0, stay.door));
}
