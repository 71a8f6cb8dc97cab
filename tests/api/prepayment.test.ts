import { expect, test } from 'vitest';
import { MINUTE_MS } from '@contract/dates';
import { onBothDatabases, openHotel } from '../support/api';
import { book, bookingRequest, DOUBLE } from '../support/bookings';
import { ARRIVAL_DAY } from '../support/changes';
import { bookingPage } from '../support/desk';
import { answer, mailTo, payAtDesk, payOnline, providerBooks } from '../support/payments';
import { saveSettings } from '../support/settings';
import { checkIn, checkOut } from '../support/stays';
import { openShop, receiptTotal } from '../support/yookassa';

const settings = {
  tariffs: [
    { id: 'standard' },
    { id: 'third', prepayPercent: 30 },
    { id: 'night', prepayNights: 1, meal: 'breakfast' },
    { id: 'saver', irrevocable: true },
  ],
  meals: [{ id: 'breakfast', name: 'Breakfast', price: 500 }],
  extras: [{ id: 'parking', name: 'Parking', price: 1000 }],
};
const on = (...tariffs: string[]) => ({ rooms: tariffs.map((tariff) => ({ ...DOUBLE, tariff })) });
const PART = { ...on('third'), payment: 'part' } as const;

onBothDatabases('a part prepayment', (open) => {
  test("is the sum of its rooms' parts, and rules out paying everything later", async () => {
    const guest = await (await open({ settings })).visitor();
    const ways = async (changes: object) => {
      const { payments, prepayment } = await guest.call('POST /booking/quote', bookingRequest(changes));
      return [payments.join(), prepayment];
    };
    expect(await ways(on('standard'))).toEqual(['hotel,online,invoice', undefined]);
    expect(await ways({ ...on('third', 'night', 'standard'), extras: [{ id: 'parking', quantity: 1 }] })).toEqual([
      'part,online',
      600_000 + 1_100_000,
    ]);
    expect(await ways({ ...on('night'), finish: '2027-06-11' })).toEqual(['online', undefined]);
    expect(await ways(on('third', 'saver'))).toEqual(['online', undefined]);
    for (const changes of [on('third'), { payment: 'part' as const }])
      expect((await guest.refusal('POST /booking/newbooking', bookingRequest(changes))).code).toBe(
        'payment_not_allowed',
      );
    expect((await guest.call('POST /tariff/irrevocable', { id: 'third' })).terms).toMatch(
      /^30% is paid in advance\. Free cancellation/,
    );

    const whole = await book(guest, { ...PART, payment: 'online' });
    expect((await guest.call('POST /payment/due', { number: whole.number_booking })).due).toBe(2_000_000);
  });

  test('confirms the hold, whatever is saved meanwhile, and the rest is due at the hotel', async () => {
    const hotel = await open({ settings: { ...settings, unpaidBookings: { perPhone: 1 } } });
    const [guest, staff] = [await hotel.visitor(), await hotel.staff()];
    const { number_booking, status } = await book(guest, PART);
    await saveSettings(hotel, (now) => {
      now.tariffs[1].prepayPercent = 80;
    });
    expect([status, await guest.call('POST /payment/due', { number: number_booking })]).toMatchObject([
      'held',
      { due: 600_000, rest: 1_400_000, can_pay_at_hotel: false },
    ]);
    expect((await guest.refusal('POST /booking/payathotel', { number_booking })).code).toBe('payment_not_allowed');
    await payOnline(guest, number_booking);
    expect(await guest.call('POST /booking/mybooking', { number_booking })).toMatchObject({
      status: 'confirmed',
      paid: 600_000,
      due: 1_400_000,
      can_pay: true,
    });
    const [letter] = await mailTo(hotel);
    expect(letter!.text).toMatch(
      /requires ₽6,000 in advance[^]*Part online, the rest at the hotel[^]*₽6,000[^]*₽14,000/,
    );

    // It is neither a prepayment that the desk still awaits, nor one of the phone's unpaid bookings.
    expect((await staff.call('GET /desk/today')).unpaid).toEqual([]);
    await book(guest);
    await checkIn(hotel, number_booking);
    expect((await bookingPage(await hotel.staff(), number_booking).read()).bill).toMatchObject({
      paid: 600_000,
      due: 1_400_000,
    });
  });

  test('less than it confirms nothing, and late money retakes the room', async () => {
    const hotel = await open({ settings });
    const guest = await hotel.visitor();
    const [short, late] = [await book(guest, PART), await book(guest, PART)];
    await payAtDesk(hotel, short.number_booking, 599_900);
    expect(await guest.call('POST /payment/due', { number: short.number_booking })).toMatchObject({
      due: 100,
      rest: 1_400_000,
    });
    const payment = await guest.call('POST /booking/pay', { number: late.number_booking });
    hotel.advance(31 * MINUTE_MS);
    await hotel.drain();
    await answer(guest, payment);
    expect(await guest.call('POST /booking/mybooking', short)).toMatchObject({
      status: 'expired',
      refund_due: 599_900,
    });
    expect(await guest.call('POST /booking/mybooking', late)).toMatchObject({ status: 'confirmed', paid: 600_000 });
  });

  test('a change that raises it waits only for the difference', async () => {
    const hotel = await open({ settings });
    const guest = await hotel.visitor();
    const { number_booking } = await book(guest);
    const change = (changed: object) => guest.call('POST /booking/changebooking', { number_booking, changed });
    const third = { rooms: [{ ...DOUBLE, tariff: 'third', position: 0 }] };
    expect(await guest.call('POST /booking/mypricebooking', { number_booking, ...third })).toMatchObject({
      prepay: true,
      prepayment: 600_000,
      to_pay: 2_000_000,
    });
    await change(third);
    await payOnline(guest, number_booking);
    await saveSettings(hotel, (now) => {
      now.tariffs[1].prepayPercent = 80;
    });

    expect(await change({ finish: '2027-06-13' })).toMatchObject({
      total: 2_000_000,
      pending_change: { amount: 300_000 },
    });
    expect(await guest.call('POST /payment/due', { number: number_booking })).toMatchObject({
      due: 300_000,
      rest: 2_100_000,
    });
    await payOnline(guest, number_booking);
    expect(await change({ extras: [{ id: 'parking', quantity: 1 }] })).toMatchObject({
      total: 3_100_000,
      paid: 900_000,
      pending_change: null,
    });
    expect(await change({ finish: '2027-06-11' })).toMatchObject({ paid: 900_000, due: 200_000 });
    await guest.call('POST /booking/cancelbooking', { number_booking });
    expect(await providerBooks(hotel)).toEqual([600_000, 300_000, -600_000, -300_000]);
  });

  test('goes towards a late cancellation', async () => {
    const hotel = await open({ settings });
    const guest = await hotel.guest();
    const { number_booking } = await book(guest, PART);
    await payOnline(guest, number_booking);
    hotel.setTime(ARRIVAL_DAY);
    expect(await (await hotel.guest()).call('POST /booking/cancelbooking', { number_booking })).toMatchObject({
      penalty: 950_000,
      paid: 570_000,
      refunded: 0,
      due: 380_000,
    });
  });
});

test("its receipt is a part prepayment's, and is closed for that sum", async () => {
  const { hotel, shop, notify } = await openShop(openHotel, { settings });
  const guest = await hotel.visitor();
  const { number_booking } = await book(guest, PART);
  const payment = shop.paymentFor(await guest.call('POST /booking/pay', { number: number_booking }));
  expect(payment.body.receipt).toMatchObject({
    items: [{ amount: { value: '6000.00' }, payment_mode: 'partial_prepayment' }],
  });
  shop.settle(payment);
  await notify(payment);
  await checkIn(hotel, number_booking);
  await checkOut(hotel, number_booking);
  await hotel.drain();
  expect(shop.receipts.map(({ body }) => receiptTotal(body))).toEqual([600_000]);
});

test('a hotel that takes no money online does not offer a tariff that needs some', async () => {
  const { nobody } = await openHotel({ settings, sandbox: false });
  const { rooms } = await nobody.call('POST /booking/available', {
    start: '2027-06-10',
    finish: '2027-06-12',
    rooms: [{ adults: 2 }],
  });
  expect(rooms[0]!.offers.map(({ tariff }) => tariff)).toEqual(['standard']);
});

test("one room's prepayment lets no other room past the hotel's terms, or past the cap on unpaid rooms", async () => {
  const hotel = await openHotel({ settings: { ...settings, unpaidBookings: { percentOfRooms: 30 } } });
  const guest = await hotel.visitor();
  const { number_booking } = await book(guest, PART);
  await payOnline(guest, number_booking);
  const grown = { number_booking, changed: on('standard', 'standard') };
  expect((await guest.refusal('POST /booking/changebooking', grown)).code).toBe('unpaid_cap');

  await saveSettings(hotel, (now) => ({ ...now, booking: { payAtHotel: false } }));
  const ways = async (changes: object) => (await guest.call('POST /booking/quote', bookingRequest(changes))).payments;
  expect([await ways(on('third')), await ways(on('third', 'standard'))]).toEqual([['part', 'online'], ['online']]);
  const rooms = [{ ...DOUBLE, position: 0 }];
  expect(await guest.call('POST /booking/changebooking', { number_booking, changed: { rooms } })).toMatchObject({
    pending_change: { amount: 1_400_000 },
  });
});
