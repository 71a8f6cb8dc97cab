import { instantAt } from '@contract/dates';
import { listedDoors } from '../../server/domain/rooms/doors';
import * as arrival from '../../server/domain/stays/check-in';
import * as departure from '../../server/domain/stays/check-out';
import { occupiedDoors } from '../../server/domain/stays/in-house';
import type { TestHotel } from './hotel';

function advanceTo(hotel: TestHotel, day: string, time: string) {
  hotel.advance(Math.max(0, instantAt(day, time, hotel.ctx.hotel.timezone) - hotel.now()));
}

/**
 * Checks a booking in and returns its doors, by default the first vacant ones. Before the arrival day it first moves
 * the clock to 15:00 of that day, which outlasts staff and visitor tokens: ask for new ones afterwards.
 */
export async function checkIn(hotel: TestHotel, number: string, doors?: string[]) {
  const booking = await hotel.booking(number);
  if (hotel.now() < instantAt(booking.start, '00:00', hotel.ctx.hotel.timezone))
    advanceTo(hotel, booking.start, '15:00');
  const taken = new Set((await occupiedDoors(hotel.ctx)).map(({ door }) => door));
  const chosen =
    doors ??
    booking.sale.rooms.map((room) => {
      const listed = listedDoors(hotel.ctx.hotel.categories.find(({ id }) => id === room.category)!);
      const door = listed.find((each) => !taken.has(each)) ?? `${booking.id}-${room.position}`;
      taken.add(door);
      return door;
    });
  await hotel.asStaff((tx) => arrival.checkIn(tx, booking.id, chosen));
  return chosen;
}

/** Checks out, paid or not. It first moves the clock to 11:00 of the departure day, unless `early` is set. */
export async function checkOut(hotel: TestHotel, number: string, { early = false } = {}) {
  const booking = await hotel.booking(number);
  if (!early) advanceTo(hotel, booking.finish, '11:00');
  await hotel.asStaff((tx) => departure.checkOut(tx, booking.id, { allowUnpaid: true }));
}

export async function undoCheckOut(hotel: TestHotel, number: string) {
  const booking = await hotel.booking(number);
  await hotel.asStaff((tx) => departure.undoCheckOut(tx, booking.id));
}
