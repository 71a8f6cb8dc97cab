import { expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '@contract/dates';
import { onBothDatabases, openHotel } from '../support/api';
import {
  ARRIVAL_TIME,
  checkingIn,
  CODED,
  confirmAtDesk,
  findAtKiosk,
  FOREIGNER,
  importArrivals,
  letterToken,
  MOTHER,
} from '../support/arrivals';
import { ANNA, book, DOUBLE } from '../support/bookings';
import { bookingPage } from '../support/desk';
import type { TestHotel } from '../support/hotel';
import { answer, COMPANY, payAtDesk, payOnline, providerBooks } from '../support/payments';
import { signInByCall } from '../support/sign-in';
import { checkIn, checkOut } from '../support/stays';

const coded = { now: ARRIVAL_TIME, settings: CODED };
const OTHER_PHONE = '+79005550000';
const BUYER = { ...MOTHER, surname: ANNA.surname };
const SISTER = { ...BUYER, name: 'Вера', document_number: '0019 777777' };

async function bookAndPay(hotel: TestHotel, changes = {}) {
  const guest = await hotel.visitor();
  const { number_booking } = await book(guest, changes);
  await payOnline(guest, number_booking);
  const desk = bookingPage(await hotel.staff(), number_booking);
  return { ...checkingIn(guest, number_booking), number: number_booking, desk };
}

const later = (hotel: TestHotel, ms = MINUTE_MS) => {
  hotel.advance(ms);
  return hotel.drain();
};
const requests = async (hotel: TestHotel) => (await hotel.staff()).call('GET /desk/requests');
const textsTo = async (hotel: TestHotel, phone: string) => {
  await hotel.drain();
  return (await hotel.nobody.call('GET /sandbox/sms', { phone })).map(({ text }) => text);
};

test('a proof that comes late keeps what was typed, and makes one guest of two requests', async () => {
  const hotel = await openHotel(coded);
  const scanLetter = async (visit: ReturnType<typeof checkingIn>, to: string) => {
    await visit.client.call('POST /booking/open', { by: 'link', token: await letterToken(hotel, to) });
    return visit.room();
  };
  const tomorrow = await bookAndPay(hotel, { start: '2027-06-11' });
  const ahead = await findAtKiosk(hotel, tomorrow.number, ANNA.surname);
  await ahead.register(BUYER);
  expect((await scanLetter(ahead, ANNA.email)).step).toBe('ahead');
  expect((await tomorrow.room()).step).toBe('ahead');

  const { number } = await bookAndPay(hotel, { guest: { ...ANNA, email: 'today@example.com' } });
  const here = await findAtKiosk(hotel, number, ANNA.surname);
  await here.register(BUYER, FOREIGNER);
  await here.ask();
  await scanLetter(here, 'today@example.com');
  await here.arrive();
  expect(await requests(hotel)).toMatchObject([{ has_proof: true, doubts: [] }]);
  await confirmAtDesk(hotel);

  const back = await findAtKiosk(hotel, number, ANNA.surname);
  await back.ask();
  await back.client.call('POST /arrival/digits', { ...back.byRoom, digits: '3456' });
  expect(await requests(hotel)).toEqual([]);
});

test('undoing a check-in, or correcting the email, shuts out whoever was let in by mistake', async () => {
  const hotel = await openHotel(coded);
  const staff = await hotel.staff();
  const [number] = await importArrivals(hotel, { number: 'A-1', paid: 20_000 });
  const desk = bookingPage(staff, number!);
  const stranger = await findAtKiosk(hotel, 'A-1');
  await stranger.register(MOTHER);
  await stranger.ask();
  await confirmAtDesk(hotel);
  await stranger.client.call('POST /arrival/contact', { ...stranger.byRoom, phone: OTHER_PHONE });
  await stranger.arrive();
  expect(await textsTo(hotel, OTHER_PHONE)).toHaveLength(1);
  await desk.act('POST /desk/booking/undo-check-in');
  expect((await stranger.client.refusal('POST /arrival/room', stranger.byRoom)).status).toBe(404);
  expect((await (await findAtKiosk(hotel, 'A-1')).room()).proofs).toEqual(['call']);
  await desk.act('POST /desk/booking/check-in', { doors: ['102'] });
  expect(await textsTo(hotel, OTHER_PHONE)).toHaveLength(1);

  // The guests' own call is no way round the audit.
  await staff.call('POST /arrival/code', stranger.byRoom);
  const shown = await hotel.ctx.db.selectFrom('audit').select('id').where('action', '=', 'key.shown').execute();
  expect(shown).toHaveLength(1);

  const [readersPhone, mistyped] = ['+79005550001', 'ana@example.com'];
  const guest = await bookAndPay(hotel, { guest: { ...ANNA, email: mistyped } });
  const reader = checkingIn(await hotel.visitor(), guest.number);
  await reader.client.call('POST /booking/open', { by: 'link', token: await letterToken(hotel, mistyped) });
  await reader.register(FOREIGNER);
  await reader.client.call('POST /arrival/contact', { ...reader.byRoom, phone: readersPhone });
  await reader.ask();
  await reader.arrive();
  await guest.desk.act('POST /desk/booking/contact', { email: ANNA.email });
  await confirmAtDesk(hotel);
  expect((await reader.client.refusal('POST /arrival/code', reader.byRoom)).status).toBe(404);
  expect((await guest.desk.read()).booking.status).toBe('checked_in');
  expect(await textsTo(hotel, readersPhone)).toEqual([]);
});

test('a waiting guest hears of the room though the bill has grown, and a long wait calls reception', async () => {
  const hotel = await openHotel({ ...coded, settings: { ...CODED, selfCheckIn: { unattended: true } } });
  const staff = await hotel.staff();
  const mark = (door: string, dirty: boolean) =>
    staff.call('POST /desk/rooms/state', { category: 'double', door, dirty });
  for (const door of ['101', '102', '103']) await mark(door, true);
  const guest = await bookAndPay(hotel);
  await guest.register(BUYER);
  await guest.arrive();
  await later(hotel);
  expect(await requests(hotel)).toEqual([]);
  await later(hotel, HOUR_MS / 2);
  expect(await requests(hotel)).toMatchObject([{ reason: 'no_door' }]);

  await guest.desk.act('POST /desk/bill/charge', { title: 'Lunch', reason: 'While waiting', amount: 50_000 });
  await mark('102', false);
  await later(hotel);
  await later(hotel);
  expect(await textsTo(hotel, ANNA.phone)).toEqual([expect.stringMatching(/готов|ready/)]);
  expect(await guest.room()).toMatchObject({ step: 'pay', door: null, request: null });

  // Staff's refusal holds where no staff are needed, too.
  await guest.ask();
  await staff.call('POST /desk/requests/decline', { id: (await requests(hotel))[0]!.id });
  await payOnline(guest.client, guest.number);
  expect((await guest.arrive()).status).toBe('confirmed');
  await confirmAtDesk(hotel);
  expect(await guest.room()).toMatchObject({ step: 'key', door: { door: '102' } });
});

test('with ordinary keys, the desk gets a registration to confirm, and hears what a check-out has left', async () => {
  const hotel = await openHotel({ now: ARRIVAL_TIME });
  const [number] = await importArrivals(hotel, { number: 'A-1', paid: 20_000 });
  const guest = await findAtKiosk(hotel, 'A-1');
  expect((await guest.register(MOTHER)).step).toBe('key_at_desk');
  await guest.client.call('POST /arrival/ask', { ...guest.byRoom, reason: 'no_door' });
  expect(await requests(hotel)).toMatchObject([{ reason: 'document', registered: 1 }]);
  await guest.ask();
  await confirmAtDesk(hotel);
  await guest.arrive();

  await guest.client.call('POST /departure/leave', { ...guest.byRoom, unused_nights: 2 });
  expect(await requests(hotel)).toMatchObject([{ reason: 'payment', has_left: true, number_booking: number }]);
});

onBothDatabases("a guest's own share", (open) => {
  test("shows nothing of the company's price, and paid twice comes back rather than paying its debt", async () => {
    const hotel = await open({ ...coded, now: '2027-06-10T07:20:00Z' });
    const { number_booking: number } = await book(await hotel.visitor(), { payment: 'invoice', company: COMPANY });
    const guest = await findAtKiosk(hotel, number, ANNA.surname);
    await guest.register(BUYER);
    await guest.ask();
    await confirmAtDesk(hotel);
    const { early } = await guest.room();
    expect(early).toMatchObject({ price: 500_000, total: 500_000 });
    expect((await guest.client.refusal('POST /arrival/early', { ...guest.byRoom, ...early, total: 1 })).code).toBe(
      'price_changed',
    );
    await guest.client.call('POST /arrival/early', { ...guest.byRoom, ...early! });

    // Only the booking's owner may ask for more than their own share.
    expect(await guest.client.call('POST /payment/due', { number })).toMatchObject({
      due: 500_000,
      cancellation_cost: 0,
    });
    const payment = await guest.client.call('POST /booking/pay', { number });
    expect(await (await fetch(payment.url!)).text()).not.toMatch(/anna@|1112233|Примерова/);
    await payAtDesk(hotel, number, 500_000);
    await answer(guest.client, payment);
    expect(await providerBooks(hotel)).toEqual([500_000, -500_000]);
    expect((await (await hotel.staff()).call('POST /payment/due', { number })).due).toBe(2_000_000);
  });
});

test("a relative in another room does not get the booking, and the buyer does not get a companion's document", async () => {
  const hotel = await openHotel(coded);
  const group = await bookAndPay(hotel, { rooms: [DOUBLE, DOUBLE] });
  await group.register(BUYER, FOREIGNER);
  const sister = checkingIn((await findAtKiosk(hotel, group.number, ANNA.surname)).client, group.number, 1);
  await sister.register(SISTER);
  await sister.ask();
  await confirmAtDesk(hotel);
  const signedIn = await signInByCall(sister.client, OTHER_PHONE);
  expect((await signedIn.refusal('POST /arrival/join', sister.byRoom)).code).toBe('cannot_join');

  await hotel.guest();
  await checkIn(hotel, group.number);
  await checkOut(hotel, group.number);
  const buyer = await hotel.guest();
  const downloadAs = async ({ name, surname }: typeof MOTHER) => {
    await hotel.ctx.db.updateTable('users').set({ name, surname }).where('phone', '=', ANNA.phone).execute();
    return JSON.stringify(await buyer.call('GET /user/data'));
  };
  expect(await downloadAs(BUYER)).toContain('123456');
  expect(await downloadAs(SISTER)).not.toContain('777777');

  const guest = { ...ANNA, name: FOREIGNER.name, surname: FOREIGNER.surname };
  const next = checkingIn(
    buyer,
    (await book(buyer, { start: '2027-07-01', finish: '2027-07-02', guest })).number_booking,
  );
  const { known } = await next.room();
  expect(known.map(({ name }) => name)).toEqual(['Анна', 'Sam']);
  await buyer.call('POST /arrival/person', {
    ...next.byRoom,
    place: 0,
    known: known.find(({ name }) => name === 'Sam')!.id,
    trip: { permit: 'none', migration_card: '0000 0000002', entered_on: '2027-06-11', purpose: 'business' },
  });
  expect(await downloadAs(FOREIGNER)).not.toContain('C00X');
});

test("a room is not held up by another's debt, nor by a guest whom it can no longer see", async () => {
  const hotel = await openHotel({ ...coded, settings: { ...CODED, selfCheckIn: { unattended: true } } });
  const first = await bookAndPay(hotel, { rooms: [DOUBLE, DOUBLE] });
  const second = checkingIn(first.client, first.number, 1);
  await second.register(SISTER, { ...FOREIGNER, expires_on: '2027-06-09' });
  await first.desk.revise({ rooms: [{ position: 1, adults: 1 }] });
  await first.register(BUYER);
  await first.arrive();
  await later(hotel);
  const { late } = await first.client.call('POST /departure/offers', first.byRoom);
  await first.client.call('POST /departure/extend', { ...first.byRoom, ...late[0]! });

  expect((await second.room()).places.map(({ person }) => person?.name)).toEqual(['Вера', 'Sam']);
  await second.client.call('POST /arrival/person', { ...second.byRoom, place: 1 });
  expect(await second.register()).toMatchObject({ step: 'room', places: [{ person: { name: 'Вера' } }] });
  expect((await second.arrive()).step).toBe('key');
});
