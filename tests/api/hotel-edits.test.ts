import { expect, test } from 'vitest';
import { onBothDatabases } from '../support/api';
import { book, DOUBLE, SINGLE } from '../support/bookings';
import { TEST_HOTEL } from '../support/hotel';

const [double, single] = TEST_HOTEL.categories;

onBothDatabases('an edited hotel file', (open) => {
  test('never changes a booking, and cannot drop a category that is booked', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor, { rooms: [DOUBLE, DOUBLE, SINGLE] });
    const before = await visitor.call('POST /booking/mybooking', { number_booking });

    await hotel.start({
      categories: [{ ...double, name: 'Renamed', price: 1, rooms: 1 }, single],
      tariffs: [{ id: 'strict', irrevocable: true }],
      checkIn: '16:00',
      booking: { russianCancellationRule: false },
    });
    expect(await visitor.call('POST /booking/mybooking', { number_booking })).toEqual(before);
    expect(hotel.server.notices).toContain(
      'Overbooked: "double" has 1 and needs 2 on the nights of 2027-06-10 to 2027-06-11',
    );

    await expect(hotel.start({ categories: [double] })).rejects.toThrow(
      `no category "single", but it is booked: ${number_booking} (2027-06-10 to 2027-06-12)`,
    );
    hotel.setTime('2027-06-13T09:00:00Z');
    await hotel.start({ categories: [double] });
    expect(await (await hotel.staff()).call('POST /booking/mybooking', { number_booking })).toMatchObject({
      total: before.total,
    });
  });
});
