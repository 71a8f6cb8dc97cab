import { expect, test } from 'vitest';
import { locksFor } from '../../server/platform/db/locks';
import { hasPostgres, onBothDatabases, openHotel } from '../support/api';
import { bookingRequest, SINGLE } from '../support/bookings';
import type { TestHotel } from '../support/hotel';

const BUYERS = 50;

async function raceForLastRoom(hotel: TestHotel, buyers = BUYERS) {
  const visitors = await Promise.all(Array.from({ length: buyers }, () => hotel.visitor()));
  const request = bookingRequest({ rooms: [SINGLE], total: 1_200_000 });
  const replies = await Promise.all(visitors.map((visitor) => visitor.send('POST /booking/newbooking', request)));
  const stored = await hotel.ctx.db.selectFrom('bookings').select('id').execute();
  return { replies, booked: stored.length };
}

/** Holds each booking between its count and its commit until a second one is there too, or is waiting for a lock. */
function pauseAfterCount(hotel: TestHotel, isOtherWaiting = () => false) {
  let arrived = 0;
  const pause = async () => {
    arrived += 1;
    await expect.poll(() => arrived > 1 || isOtherWaiting(), { timeout: 60_000 }).toBe(true);
  };
  hotel.ctx.modules = [...hotel.ctx.modules, { reactions: { 'booking.created': pause } }];
}

onBothDatabases('the last room', (open) => {
  test('of 50 simultaneous buyers one gets it, and the rest are told it is sold out', async () => {
    const { replies, booked } = await raceForLastRoom(await open());
    expect(booked).toBe(1);
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(replies.filter(({ status, error }) => status === 409 && error?.code === 'sold_out')).toHaveLength(
      BUYERS - 1,
    );
  });
});

// SQLite allows one writer, which would hide a missing lock.
test.skipIf(!hasPostgres)('the control: with the locks off, two overlapping bookings oversell', async () => {
  const hotel = await openHotel({ database: 'postgres', locks: { take: async () => {} } });
  pauseAfterCount(hotel);
  expect((await raceForLastRoom(hotel)).booked).toBeGreaterThan(1);
});

test.skipIf(!hasPostgres)('with the locks on, the same overlap sells the room once', async () => {
  const real = locksFor('postgres');
  let asked = 0;
  const hotel = await openHotel({
    database: 'postgres',
    locks: {
      take(transaction, names) {
        if (names.includes('category:single')) asked += 1;
        return real.take(transaction, names);
      },
    },
  });
  pauseAfterCount(hotel, () => asked > 1);
  expect((await raceForLastRoom(hotel, 2)).booked).toBe(1);
});
