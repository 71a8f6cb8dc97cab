import { instantAt } from '@contract/dates';
import { findOwnBooking } from '../../server/domain/bookings/ownership';
import { listedDoors, occupiedDoors } from '../../server/domain/rooms/doors';
import * as arrival from '../../server/domain/stays/check-in';
import * as departure from '../../server/domain/stays/check-out';
import { transact } from '../../server/platform/core/transaction';
import { identify } from '../../server/platform/http/caller';
import type { TestHotel } from './hotel';

async function open(hotel: TestHotel, number: string) {
  const staff = await hotel.staff();
  const booking = await findOwnBooking(hotel.ctx, await identify(hotel.ctx, staff.headers, ''), number);
  return { booking, staffId: staff.userId };
}

function advanceTo(hotel: TestHotel, day: string, time: string) {
  hotel.advance(Math.max(0, instantAt(day, time, hotel.ctx.hotel.timezone) - hotel.now()));
}

/**
 * Checks a booking in and returns its doors, by default the first vacant ones. Before the arrival day it first moves
 * the clock to 15:00 of that day, which outlasts staff and visitor tokens: ask for new ones afterwards.
 */
export async function checkIn(hotel: TestHotel, number: string, doors?: string[]) {
  const { booking, staffId } = await open(hotel, number);
  if (hotel.now() < instantAt(booking.start, '00:00', hotel.ctx.hotel.timezone))
    advanceTo(hotel, booking.start, '15:00');
  const taken = new Set((await occupiedDoors(hotel.ctx)).map(({ door }) => door));
  const chosen =
    doors ??
    booking.stay.rooms.map((room) => {
      const listed = listedDoors(hotel.ctx.hotel.categories.find(({ id }) => id === room.category)!);
      const door = listed.find((each) => !taken.has(each)) ?? `${booking.id}-${room.position}`;
      taken.add(door);
      return door;
    });
  await transact(hotel.ctx, (tx) => arrival.checkIn(tx, booking.id, chosen, staffId));
  return chosen;
}

/** Checks out, paid or not. It first moves the clock to 11:00 of the departure day, unless `early` is set. */
export async function checkOut(hotel: TestHotel, number: string, { early = false } = {}) {
  const { booking, staffId } = await open(hotel, number);
  if (!early) advanceTo(hotel, booking.finish, '11:00');
  await transact(hotel.ctx, (tx) => departure.checkOut(tx, booking.id, staffId, true));
}

export async function undoCheckOut(hotel: TestHotel, number: string) {
  const { booking, staffId } = await open(hotel, number);
  await transact(hotel.ctx, (tx) => departure.undoCheckOut(tx, booking.id, staffId));
}
