import { expect, test } from 'vitest';
import { HOUR_MS } from '@contract/dates';
import { openHotel } from '../support/api';
import { ARRIVAL_TIME, checkingIn, findAtKiosk, importArrivals, MOTHER } from '../support/arrivals';
import { book } from '../support/bookings';
import { bookingPage } from '../support/desk';
import { keyDesk } from '../support/keys';
import { enrolKiosk } from '../support/kiosks';
import { payAtDesk } from '../support/payments';
import { openShop } from '../support/yookassa';

test('a photo that nobody checks is deleted after a day, with its request', async () => {
  const hotel = await openHotel();
  const guest = await hotel.guest();
  const { byRoom } = checkingIn(guest, (await book(guest)).number_booking);
  await guest.call('POST /arrival/photo', {
    room: byRoom,
    jpeg: Buffer.from([0xff, 0xd8, 0xff, 0xe0]).toString('base64'),
  });
  const keptAfter = async (hours: number) => {
    hotel.advance(hours * HOUR_MS);
    await hotel.drain();
    const photos = await hotel.ctx.db.selectFrom('document_photos').select('id').execute();
    return [photos.length, (await (await hotel.staff()).call('GET /desk/requests')).length];
  };
  expect([await keptAfter(23), await keptAfter(2)]).toEqual([
    [1, 1],
    [0, 0],
  ]);
});

test('a request from the lobby is closed when its stay moves to a later day', async () => {
  const hotel = await openHotel({ now: ARRIVAL_TIME });
  const [number] = await importArrivals(hotel, { number: 'A-1', paid: 20_000 });
  const [guest, staff] = [await findAtKiosk(hotel, 'A-1'), await hotel.staff()];
  await guest.register(MOTHER);
  await guest.ask();
  const listedAfter = async (changed: object) => {
    await staff.call('POST /booking/changebooking', { ...(await bookingPage(staff, number!).seen()), changed });
    return (await staff.call('GET /desk/requests')).length;
  };
  expect([await listedAfter({ finish: '2027-06-13' }), await listedAfter({ start: '2027-06-11' })]).toEqual([1, 0]);
});

test('a stranger who has found a booking spends only their own tries at paying for it', async () => {
  const { hotel, shop, notify } = await openShop(openHotel, { now: ARRIVAL_TIME });
  const [number] = await importArrivals(hotel, { number: 'A-1' });
  const device = await enrolKiosk(hotel);
  const visit = async () => (await findAtKiosk(hotel, 'A-1', 'Petrova', device)).client;
  const stranger = await visit();
  for (let tries = 0; tries < 20; tries += 1) {
    const payment = shop.paymentFor(await stranger.call('POST /booking/pay', { number: number! }));
    shop.settle(payment, 'insufficient_funds');
    await notify(payment);
  }
  expect(await stranger.refusal('POST /booking/pay', { number })).toMatchObject({ status: 429 });
  expect(await (await visit()).call('POST /booking/pay', { number: number! })).toMatchObject({ status: 'pending' });
});

test("the desk corrects one room's phone, and a key box's guest is asked to put the key back", async () => {
  const hotel = await openHotel({ settings: { locks: { provider: 'ttlock', keyBoxes: ['101'] } } });
  const guest = await hotel.guest();
  const { staff, arrive } = await keyDesk(hotel);
  await staff.call('POST /desk/keys/box', { door: '101', code: '4821' });
  const stay = await arrive('101');
  const room = { number_booking: stay.number_booking, position: 0 };
  await guest.call('POST /arrival/contact', { ...room, phone: '+79005550000', email: 'own@example.com' });
  await hotel.drain();

  expect(await staff.refusal('POST /desk/keys/phone', { ...room, phone: '8 900 555' })).toMatchObject({
    field: 'phone',
  });
  for (let taps = 0; taps < 2; taps += 1)
    await staff.call('POST /desk/keys/phone', { ...room, phone: '8 900 555-00-01' });
  await hotel.drain();
  expect((await stay.room()).goes_to).toEqual(['+7 (900) 555-00-01', 'own@example.com']);
  expect(await staff.call('GET /sandbox/sms', { phone: '+79005550001' })).toMatchObject([
    { text: expect.stringContaining('4821') },
  ]);

  await payAtDesk(hotel, stay.number_booking, 2_000_000);
  const left = await guest.call('POST /departure/leave', { ...room, unused_nights: 2 });
  expect([left.opened?.loose_ends, await staff.call('GET /desk/requests')]).toEqual([
    [{ kind: 'key_box', amount: null }],
    [],
  ]);
});

test('a live hotel offers SMS only with a provider, and phones only with an address that they can reach', async () => {
  const hotel = await openHotel({ sandbox: false });
  const offered = async () =>
    (await hotel.nobody.call('GET /hotel')).features.filter((name) => ['sms', 'phones'].includes(name));
  expect(await offered()).toEqual([]);
  await hotel.start({ publicUrl: 'http://localhost:8080' });
  expect(await offered()).toEqual([]);
  await hotel.start({ publicUrl: 'https://hotel.example' });
  expect(await offered()).toEqual(['phones']);
});
