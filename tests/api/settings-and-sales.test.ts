import { expect, test } from 'vitest';
import { onBothDatabases, openHotel } from '../support/api';
import { book, DOUBLE, SINGLE } from '../support/bookings';
import { TEST_HOTEL } from '../support/hotel';
import { MASSAGE, order, SHOPS } from '../support/orders';
import { saveSettings, sendSettings } from '../support/settings';
import { checkIn, checkOut, undoCheckOut } from '../support/stays';

onBothDatabases('what was sold under earlier settings', (open) => {
  test('keeps its times, its terms and its names', async () => {
    const hotel = await open({ settings: SHOPS });
    const guest = await hotel.guest();
    const [{ number_booking }, { id }] = [await book(guest), await order(guest, MASSAGE)];
    const staff = await hotel.staff();
    const told = async () => [
      await guest.call('GET /orders/cancelterms', { id }),
      (await guest.call('GET /orders/order', { id })).time,
      (await staff.refusal('GET /desk/booking/no-show', { number_booking })).message,
      (await staff.call('GET /desk/documents', { number_booking })).rooms,
    ];
    const before = await told();
    await saveSettings(hotel, (settings) => {
      settings.timezone = 'Asia/Yekaterinburg';
      settings.orders.freeCancellationHours = 48;
      settings.booking.russianCancellationRule = false;
      settings.categories[0].name = 'Renamed';
      settings.spa.treatments.shift();
    });
    expect(await told()).toEqual(before);
    expect((await guest.refusal('POST /orders/quote', MASSAGE)).message).toMatch(/^One of the items that you chose/);
  });

  test('keeps the name of a removed category in reports, and never stops a save or a start', async () => {
    const hotel = await open();
    await saveSettings(hotel, ({ categories }) => void (categories[1].name = 'Attic'));
    const { number_booking } = await book(await hotel.visitor(), { rooms: [SINGLE] });
    await checkIn(hotel, number_booking);
    await checkOut(hotel, number_booking);
    await saveSettings(hotel, ({ categories }) => void categories.pop());
    const report = await (
      await hotel.staff('admin')
    ).call('GET /desk/report', { from: '2027-06-10', to: '2027-06-11' });
    expect(report.by_category).toContainEqual(expect.objectContaining({ name: 'Attic', room_nights: 2 }));

    await undoCheckOut(hotel, number_booking);
    await saveSettings(hotel, (settings) => void (settings.name = 'Renamed'));
    await hotel.start('none');
    expect(hotel.ctx.hotel.name.en).toBe('Renamed');
  });
});

test('reception can add a night after the tariff, the meal and the bed of a room have gone', async () => {
  const hotel = await openHotel();
  await saveSettings(hotel, (settings) => {
    settings.tariffs.push({ id: 'summer', percent: -10 });
    settings.meals = [{ id: 'breakfast', name: 'Breakfast', price: 500 }];
    settings.categories[0].beds = [{ id: 'twin', name: 'Twin' }];
  });
  const sold = { tariff: 'summer', meal: 'breakfast', bed: 'twin' };
  const { number_booking, total } = await book(await hotel.visitor(), { rooms: [{ ...DOUBLE, ...sold }] });
  const staff = await hotel.staff();
  const longer = async () =>
    (
      await staff.call('POST /desk/booking/revise-quote', {
        number_booking,
        rooms: [{ position: 0, finish: '2027-06-13' }],
      })
    ).price;

  await saveSettings(hotel, ({ tariffs }) => void (tariffs[1].saleTo = '2027-05-31'));
  expect(await longer()).toMatchObject({ total: total + 1_000_000 });
  await saveSettings(hotel, () => TEST_HOTEL);
  expect(await longer()).toMatchObject({ total: total + 1_100_000, rooms: [sold] });
});

test('a door under repair stays in its category, where it is off sale', async () => {
  const hotel = await openHotel();
  const repair = { category: 'double', door: '103', from: '2027-06-10', to: '2027-06-12', reason: 'A leak' };
  await (await hotel.staff()).call('POST /desk/rooms/outage', repair);
  const { error } = await sendSettings(
    hotel,
    ({ categories }) => void categories[1].rooms.push(categories[0].rooms.pop()),
  );
  expect(error).toMatchObject({
    field: 'categories[0].rooms',
    message: expect.stringContaining('103 is out of service'),
  });
});
