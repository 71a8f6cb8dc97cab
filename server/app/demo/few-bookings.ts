import { addDays, type Day, DAY_MS, daysBetween, instantAt, MINUTE_MS } from '@contract/dates';
import { insertBooking } from '../../domain/bookings/insert';
import type { Contact } from '../../domain/bookings/tables';
import { postEntries } from '../../domain/folios/entries';
import { foliosOf, guestFolio, ofBooking } from '../../domain/folios/folios';
import { postPayment } from '../../domain/folios/money';
import { readStock } from '../../domain/inventory/stock';
import { rateNow } from '../../domain/pricing/taxes';
import { listedDoors } from '../../domain/rooms/doors';
import { setRoomState } from '../../domain/rooms/rooms';
import { checkIn } from '../../domain/stays/check-in';
import { seatBuyer } from '../../domain/stays/people';
import { roomCount, today } from '../../hotel/lookup';
import type { Category } from '../../hotel/settings/pricing';
import { type Actor, CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { transact, type Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { DEMO_LOCK, flexibleTariffs, priceRoom, receptionist } from './made-up';

interface DemoStay {
  guest: [name: string, surname: string];
  /** Days from today. */
  days: [arrival: number, departure: number];
  /** A place in the list of categories, and which of its rooms, counting from the last. */
  room: [category: number, door: number];
  contact?: Contact;
  isPaid?: boolean;
  arrivalTime?: string;
  wishes?: string;
  minibar?: number;
}

/** Stays that share a room follow one another. */
const DEMO_STAYS: DemoStay[] = [
  { guest: ['Пётр', 'Макетов'], days: [-3, 0], room: [1, 0], minibar: 85_000 },
  { guest: ['Алёна', 'Черновикова'], days: [-2, 0], room: [0, 0], isPaid: true },
  { guest: ['Вера', 'Эскизова'], days: [-1, 3], room: [2, 0], isPaid: true, minibar: 42_000 },
  { guest: ['Глеб', 'Шаблонов'], days: [-2, 2], room: [1, 1], isPaid: true },
  {
    guest: ['Дарья', 'Выдумкина'],
    days: [0, 2],
    room: [1, 0],
    arrivalTime: '15:00',
    wishes: 'Тихий номер, пожалуйста',
  },
  { guest: ['Тимур', 'Понарошкин'], days: [0, 4], room: [3, 0], isPaid: true, arrivalTime: '18:30' },
  { guest: ['Sam', 'Placeholder'], days: [0, 1], room: [0, 0], arrivalTime: '21:00' },
  { guest: ['Инна', 'Условная'], days: [3, 7], room: [1, 1], isPaid: true },
  { guest: ['Лев', 'Пробников'], days: [5, 8], room: [2, 0] },
];
/** Rooms that wait for housekeeping, named as in `room`. */
const DEMO_DIRTY_ROOMS: DemoStay['room'][] = [
  [1, 2],
  [3, 0],
];
/** Whoever tries the demo should find every category on sale. */
const LARGEST_SHARE = 1 / 3;

/** Returns the booking's number, unless the hotel has no flexible tariff to sell it on. */
export async function seedStay(
  tx: Tx,
  demo: DemoStay,
  category: Category,
  index: number,
  staff?: Actor,
): Promise<string | undefined> {
  const { hotel } = tx;
  const [tariff] = flexibleTariffs(hotel);
  if (!tariff) return undefined;
  const [start, finish]: [Day, Day] = [addDays(today(tx), demo.days[0]), addDays(today(tx), demo.days[1])];
  const room = { category, tariff, adults: category.adults, start, finish };
  const sale = priceRoom(hotel, await readStock(tx, start, finish), room);
  const atDesk = staff ? tx.actingAs(staff) : tx;
  // Unlike `backdated`, this leaves other modules' reactions, such as a door code, at the real time.
  const at = (instant: number, acting: Tx): Tx => ({ ...acting, now: () => instant });
  const booked = at(tx.now() - (4 + index) * DAY_MS - index * 47 * MINUTE_MS, tx);
  const arrived = at(instantAt(start, hotel.checkIn, hotel.timezone) + index * 23 * MINUTE_MS, atDesk);
  const hasArrived = daysBetween(start, today(tx)) > 0;

  const [name, surname] = demo.guest;
  const booking = await insertBooking(booked, {
    contact: demo.contact ?? {
      name,
      surname,
      phone: `+7900000000${index + 1}`,
      email: `guest${index + 1}@example.com`,
    },
    status: 'confirmed',
    source: index % 3 === 0 ? 'kiosk' : 'portal',
    language: 'ru',
    wishes: demo.wishes,
    arrivalTime: demo.arrivalTime,
    payment: 'hotel',
    sale,
  });
  const bookingId = booking.id;
  await seatBuyer(tx, booking);
  await recordAction(booked, 'booking.made_up', {}, { bookingId });

  const paying = hasArrived ? arrived : atDesk;
  if (demo.isPaid)
    await postPayment(paying, ofBooking(bookingId), {
      amount: sale.total,
      method: hasArrived ? 'terminal' : 'transfer',
    });
  if (demo.minibar) {
    const folio = guestFolio(await foliosOf(tx, ofBooking(bookingId)));
    const title = { ru: 'Мини-бар', en: 'Minibar' };
    await postEntries(paying, [
      { folio, kind: 'charge', title, amount: demo.minibar, tax: rateNow(hotel, 'services') },
    ]);
  }
  if (hasArrived) {
    const door = listedDoors(category).at(-1 - demo.room[1]) ?? String(900 + index);
    await checkIn(arrived, bookingId, [door]);
  }
  return booking.number;
}

/** Runs once, in a demo database that has no bookings yet. It mails nobody and makes no accounts. */
async function seedDemoBookings(ctx: Context): Promise<void> {
  if (!ctx.sandbox || !ctx.hotel.demoBookings) return;
  await transact(ctx, CLOCK, async (tx) => {
    await tx.lock(DEMO_LOCK);
    if (await tx.db.selectFrom('bookings').select('id').limit(1).executeTakeFirst()) return;
    const staff = await receptionist(tx);
    for (const [index, demo] of DEMO_STAYS.entries()) {
      const category = tx.hotel.categories[demo.room[0]];
      if (category && demo.room[1] + 1 <= roomCount(category) * LARGEST_SHARE) {
        await seedStay(tx, demo, category, index, staff);
      }
    }
    for (const [place, fromLast] of DEMO_DIRTY_ROOMS) {
      const category = tx.hotel.categories[place];
      const door = category && listedDoors(category).at(-1 - fromLast);
      if (category && door) await setRoomState(tx, { door, category: category.id }, 'dirty');
    }
  });
}

export const fewBookings: ServerModule = { prepare: seedDemoBookings };
