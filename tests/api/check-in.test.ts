import { expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '@contract/dates';
import { onBothDatabases, openHotel } from '../support/api';
import {
  ARRIVAL_TIME,
  atKiosk,
  checkingIn,
  CODED,
  confirmAtDesk,
  findAtKiosk,
  FOREIGNER,
  importArrivals,
  letterToken,
  MOTHER,
  SIGNED,
  SON,
} from '../support/arrivals';
import { ANNA, book, DOUBLE, SINGLE } from '../support/bookings';
import { bookingPage } from '../support/desk';
import type { TestHotel } from '../support/hotel';
import { enrolKiosk } from '../support/kiosks';
import { answer, COMPANY, mailTo, payOnline } from '../support/payments';
import { signInByCall } from '../support/sign-in';
import { checkOut } from '../support/stays';

const coded = { now: ARRIVAL_TIME, settings: CODED };
const unattended = { now: ARRIVAL_TIME, settings: { ...CODED, selfCheckIn: { unattended: true } } };
const JPEG = Buffer.from([0xff, 0xd8, 0xff, 0xe0, 1, 2, 3]).toString('base64');

async function bookAndPay(hotel: TestHotel, changes = {}) {
  const guest = await atKiosk(hotel);
  const { number_booking } = await book(guest, changes);
  await payOnline(guest, number_booking);
  await hotel.drain();
  return checkingIn(guest, number_booking);
}

const mark = async (hotel: TestHotel, state: 'clean' | 'dirty', category: string, ...doors: string[]) => {
  const staff = await hotel.staff();
  for (const door of doors) await staff.call('POST /desk/rooms/state', { category, door, dirty: state === 'dirty' });
};

const later = (hotel: TestHotel, ms = MINUTE_MS) => {
  hotel.advance(ms);
  return hotel.drain();
};

onBothDatabases('self check-in', (open) => {
  test('a stranger who knows the number and surname, and comes first, gets nothing and spoils nothing', async () => {
    const hotel = await open(coded);
    const [number] = await importArrivals(hotel, { number: 'OTA-1.234', paid: 20_000 });
    const stranger = await findAtKiosk(hotel, 'ota 1234', 'PETROVA');
    const forged = { ...MOTHER, name: 'Чужая', document_number: '0019 999999' };
    expect(await stranger.register(forged)).toMatchObject({ step: 'proof', door: null, proofs: ['call'] });
    const { rooms } = await stranger.ask();
    for (const name of ['room', 'code', 'contact']) {
      expect(
        await stranger.client.refusal(`POST /arrival/${name}`, { ...stranger.byRoom, phone: '+79005550000' }),
      ).toMatchObject({ status: 403, code: 'proof_needed' });
    }
    for (const name of ['mybooking', 'cancelbooking', 'changebooking', 'handoff'])
      expect((await stranger.client.refusal(`POST /booking/${name}`, { number_booking: number })).status).toBe(404);
    // A document that was only typed is no proof, and neither is another phone.
    expect((await stranger.client.refusal('POST /arrival/digits', { ...stranger.byRoom, digits: '9999' })).code).toBe(
      'wrong_digits',
    );
    const signedIn = await signInByCall(stranger.client, '+79005550000');
    expect((await checkingIn(signedIn, number!).room()).access).toBe('found');
    expect((await signedIn.refusal('POST /arrival/join', stranger.byRoom)).code).toBe('cannot_join');
    const phone = await hotel.visitor();
    const { token } = await stranger.client.call('POST /arrival/handoff', stranger.byRoom);
    expect(await phone.call('POST /arrival/open', { by: 'photo', token })).toEqual({
      number_booking: null,
      request: rooms[0]!.request!.id,
    });
    expect((await phone.refusal('POST /arrival/view', { number_booking: number })).status).toBe(404);

    const guest = await findAtKiosk(hotel, number!, 'петрова');
    expect(await guest.room()).toMatchObject({
      step: 'people',
      request: null,
      places: [{ person: null }, { person: null }],
    });
    await guest.register(MOTHER, FOREIGNER);
    const { request } = (await guest.ask()).rooms[0]!;
    await (await hotel.staff()).call('POST /desk/requests/decline', { id: rooms[0]!.request!.id });
    await confirmAtDesk(hotel, request!.id);
    expect(await guest.arrive()).toMatchObject({
      step: 'key',
      status: 'checked_in',
      door: { door: '101', wifi: { network: 'Lobby-net' } },
    });
    await hotel.drain();
    const { code } = await guest.client.call('POST /arrival/code', guest.byRoom);
    expect(code).toMatch(/^\d{4,9}$/);

    const seen = JSON.stringify(await stranger.view());
    for (const secret of ['"101"', code, 'Sample', '123456', ANNA.email, ANNA.phone, 'made-up'])
      expect(seen).not.toContain(secret);
    expect(JSON.stringify(await guest.view())).not.toMatch(/123456|C00X|1990/);
    expect(
      (await stranger.client.refusal('POST /arrival/person', { ...stranger.byRoom, place: 0, person: forged })).status,
    ).toBe(409);
    expect(hotel.logLines.join()).not.toMatch(new RegExp(`0019|C00X|Петров|"${code}"`));

    // The last digits bring the guest back to the code. Spent guesses close that way alone.
    const back = await findAtKiosk(hotel, number!);
    expect(
      (await back.client.call('POST /arrival/digits', { ...back.byRoom, digits: '3456' })).rooms[0]!.door!.door,
    ).toBe('101');
    const guesses = await Promise.all(
      ['0001', '0002', '0003', '0004', '0005', '0006'].map((digits) =>
        stranger.client.refusal('POST /arrival/digits', { ...stranger.byRoom, digits }),
      ),
    );
    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(2);
    const byCall = await signInByCall((await findAtKiosk(hotel, number!)).client, ANNA.phone);
    expect(await byCall.call('POST /arrival/code', guest.byRoom)).toEqual({ code });
  });

  test('kiosks that check in at once never get one door, and whoever is left is told when one is ready', async () => {
    const hotel = await open(unattended);
    const guests = [await bookAndPay(hotel), await bookAndPay(hotel), await bookAndPay(hotel)];
    await mark(hotel, 'dirty', 'double', '102');
    for (const guest of guests) await guest.register(MOTHER);
    await Promise.all([...guests, ...guests].map((guest) => guest.arrive()));
    const rooms = await Promise.all(guests.map((guest) => guest.room()));
    expect(rooms.map(({ step, door }) => `${step} ${door?.door}`).sort()).toEqual([
      'key 101',
      'key 103',
      'waiting undefined',
    ]);

    const waiting = guests[rooms.findIndex(({ step }) => step === 'waiting')]!;
    await waiting.client.call('POST /arrival/contact', {
      ...waiting.byRoom,
      phone: '8 900 555-00-11',
      email: 'other@example.com',
    });
    await later(hotel);
    expect(await mailTo(hotel, 'other@example.com')).toEqual([]);
    await mark(hotel, 'clean', 'double', '102');
    await later(hotel);
    await later(hotel);
    expect(await waiting.room()).toMatchObject({ step: 'key', door: { door: '102', key: 'ready' } });
    const texts = await hotel.nobody.call('GET /sandbox/sms', { phone: '+79005550011' });
    expect(texts.filter(({ text }) => /номер готов|room is ready/.test(text))).toHaveLength(1);

    // A check-in that staff undo is not made again behind their back.
    await bookingPage(await hotel.staff(), waiting.byRoom.number_booking).act('POST /desk/booking/undo-check-in');
    await later(hotel);
    expect((await waiting.room()).status).toBe('confirmed');
  });
});

test('a stay is found only at an enrolled kiosk, only while it is due, and by few guesses', async () => {
  const hotel = await openHotel({ now: ARRIVAL_TIME, sandbox: false });
  const [number, , , far] = await importArrivals(
    hotel,
    { number: 'A-1', surname: 'Щербакова-Ёлкина' },
    { number: 'A-2', surname: 'Двойная' },
    { number: 'A-3', surname: 'Двойная' },
    { number: 'A-4', start: '08.06.2027', category: 'single' },
  );
  const device = await enrolKiosk(hotel);
  const wanted = { number: 'a-1', surname: 'shcherbakova elkina' };
  expect((await (await atKiosk(hotel)).refusal('POST /arrival/find', wanted)).status).toBe(403);
  const kiosk = await atKiosk(hotel, device);
  for (const asked of [
    wanted,
    { ...wanted, number: Number(number) },
    { surname: 'Щербакова-Елкина', finish: '2027-06-12' },
  ])
    expect(await kiosk.call('POST /arrival/find', asked)).toEqual({ number_booking: number });
  const { view } = await kiosk.call('POST /arrival/find', { ...wanted, with_view: true });
  expect(view).toEqual(await kiosk.call('POST /arrival/view', { number_booking: number }));

  const misses = [
    { ...wanted, number: 'A-9' },
    { ...wanted, surname: 'Щербаков' },
    { ...wanted, door: '101' },
    { surname: 'Двойная', finish: '2027-06-12' },
    { surname: wanted.surname, finish: '2027-06-13' },
    { number: far, surname: 'Петрова' },
  ];
  const refusals = [];
  for (const miss of misses) refusals.push(await kiosk.refusal('POST /arrival/find', miss));
  expect(refusals).toEqual(misses.map(() => ({ status: 404, code: 'not_found', message: refusals[0]!.message })));
  expect((await kiosk.refusal('POST /arrival/find', wanted)).status).toBe(429);
  expect(await (await atKiosk(hotel, device)).call('POST /arrival/find', wanted)).toEqual({ number_booking: number });
});

test('at home: the letter of the day before, a photo, the payment; then the kiosk needs only the QR code', async () => {
  const hotel = await openHotel({ now: '2027-06-09T05:00:00Z', settings: CODED });
  const [number] = await importArrivals(hotel, { number: 'A-1' });
  await later(hotel, 3 * HOUR_MS);
  expect(await mailTo(hotel)).toEqual([]);
  await hotel.start({ ...CODED, selfCheckIn: { letter: true } });
  await later(hotel, HOUR_MS);
  await later(hotel, HOUR_MS);
  const letters = await mailTo(hotel);
  expect(letters).toMatchObject([{ html: expect.stringContaining('<img src="data:image/png;base64,') }]);

  const home = checkingIn(await hotel.visitor(), number!);
  const token = await letterToken(hotel);
  await home.client.call('POST /booking/open', { by: 'link', token });
  const person = { ...MOTHER, document_number: '00 19 12345' };
  expect(await home.client.refusal('POST /arrival/person', { ...home.byRoom, place: 0, person })).toMatchObject({
    field: 'person.document_number',
  });
  expect((await home.register(MOTHER)).step).toBe('ahead');
  expect((await home.client.refusal('POST /arrival/room', home.byRoom)).code).toBe('too_early');
  expect((await home.client.refusal('POST /arrival/photo', { room: home.byRoom, jpeg: btoa('<svg>') })).field).toBe(
    'jpeg',
  );
  await home.client.call('POST /arrival/photo', { room: home.byRoom, jpeg: JPEG });
  await payOnline(home.client, number!);
  await confirmAtDesk(hotel);
  expect(await hotel.ctx.db.selectFrom('document_photos').selectAll().execute()).toEqual([]);

  hotel.setTime(ARRIVAL_TIME);
  const stranger = await findAtKiosk(hotel, 'A-1');
  expect(await stranger.room()).toMatchObject({
    step: 'proof',
    can_edit: false,
    places: [{ person: null }, { person: null }],
  });
  expect((await stranger.client.refusal('POST /arrival/sign', { ...stranger.byRoom, ...SIGNED })).code).toBe(
    'proof_needed',
  );
  const kiosk = checkingIn(await atKiosk(hotel), number!);
  await kiosk.client.call('POST /booking/open', { by: 'link', token });
  expect(await kiosk.arrive()).toMatchObject({ step: 'key', door: { door: '101' } });

  const [phone, handoff] = [await hotel.visitor(), await kiosk.client.call('POST /arrival/handoff', kiosk.byRoom)];
  await phone.call('POST /arrival/open', { by: 'stay', token: handoff.token });
  expect((await checkingIn(phone, number!).room()).step).toBe('key');
  expect((await phone.refusal('POST /booking/mybooking', { number_booking: number })).status).toBe(404);
  expect((await phone.refusal('POST /arrival/open', { by: 'stay', token: handoff.token })).status).toBe(404);
});

test('money, room and identity are checked again at the last step, and an unanswered check goes to the duty phone', async () => {
  const hotel = await openHotel({ ...coded, settings: { ...CODED, selfCheckIn: { dutyPhone: '+79005550024' } } });
  const guest = await bookAndPay(hotel);
  const desk = bookingPage(await hotel.staff(), guest.byRoom.number_booking);
  await desk.act('POST /desk/booking/assign', { position: 0, door: '103' });
  await guest.register(MOTHER);
  expect(await guest.arrive()).toMatchObject({
    step: 'document',
    status: 'confirmed',
    door: { door: '103', key: 'due' },
  });
  expect((await guest.client.refusal('POST /arrival/code', guest.byRoom)).status).toBe(409);
  await later(hotel);
  await later(hotel);
  expect(await hotel.nobody.call('GET /sandbox/sms', { phone: '+79005550024' })).toMatchObject([
    { text: expect.stringContaining('/desk/requests') },
  ]);

  const staff = await hotel.staff();
  const [seen] = await staff.call('GET /desk/requests');
  await guest.register({ ...MOTHER, document_number: '0019 654321' });
  expect(
    (await staff.refusal('POST /desk/requests/confirm', { id: seen!.id, registration: seen!.registration })).code,
  ).toBe('stale_version');
  await desk.revise({ rooms: [{ position: 0, finish: '2027-06-13' }] });
  await confirmAtDesk(hotel);
  expect(await guest.arrive()).toMatchObject({ step: 'pay', status: 'confirmed', door: null });
  await mark(hotel, 'dirty', 'double', '103');
  await payOnline(guest.client, guest.byRoom.number_booking);
  await later(hotel);
  expect(await guest.room()).toMatchObject({ step: 'key', door: { door: expect.stringMatching(/10[12]/) } });
});

test('with no staff, an expired document, a child with no parent and a paper signature still wait for reception', async () => {
  const hotel = await openHotel(unattended);
  const family = { rooms: [{ ...DOUBLE, adults: 1, children: [7] }] };
  const [expired, alone, fine] = [
    await bookAndPay(hotel),
    await bookAndPay(hotel, family),
    await bookAndPay(hotel, family),
  ];
  await expired.register({ ...FOREIGNER, expires_on: '2027-06-09' });
  await expired.client.call('POST /arrival/sign', { ...expired.byRoom, ...SIGNED, signature: [] });
  await alone.register(MOTHER, { ...SON, with_parent: false });
  await fine.register(MOTHER, SON);
  expect(await expired.arrive()).toMatchObject({
    step: 'document',
    troubles: ['expired_document', 'unsigned'],
    request: { reason: 'document' },
  });
  const { request, ...waiting } = await alone.arrive();
  expect(waiting).toMatchObject({ step: 'document', troubles: ['child_alone'] });
  expect((await fine.arrive()).step).toBe('key');
  await (await hotel.staff()).call('POST /desk/requests/decline', { id: request!.id });
  await confirmAtDesk(hotel);
  await later(hotel);
  expect([(await expired.room()).step, (await alone.room()).step]).toEqual(['key', 'reception']);
  expect(await (await hotel.staff()).call('GET /desk/requests')).toEqual([]);
});

test('an early guest can buy the ready room, or waits for check-in time', async () => {
  const hotel = await openHotel({ ...unattended, now: '2027-06-10T07:20:00Z' });
  const [eager, patient] = [await bookAndPay(hotel), await bookAndPay(hotel, { rooms: [SINGLE] })];
  const { step, early } = await eager.register(MOTHER);
  expect({ step, ...early }).toMatchObject({
    step: 'early',
    time: '10:20',
    price: 500_000,
    outcome: { to_pay: 500_000 },
  });
  expect(
    (await eager.client.refusal('POST /arrival/early', { ...eager.byRoom, time: '13:30', total: early!.total })).code,
  ).toBe('offer_gone');
  expect(await eager.client.call('POST /arrival/early', { ...eager.byRoom, ...early! })).toMatchObject({
    due: 500_000,
    rooms: [{ step: 'pay' }],
  });
  await payOnline(eager.client, eager.byRoom.number_booking);
  expect((await eager.arrive()).step).toBe('key');

  await mark(hotel, 'dirty', 'single', '201');
  expect(await patient.register(MOTHER)).toMatchObject({ step: 'early', early: null });
  await mark(hotel, 'clean', 'single', '201');
  expect(await patient.arrive()).toMatchObject({ step: 'waiting', early: { price: 300_000 } });
  await later(hotel, 4 * HOUR_MS);
  expect((await patient.room()).step).toBe('key');

  // More nights are not given on credit without end.
  const extend = (finish: string, price: number) =>
    patient.client.send('POST /departure/extend', { ...patient.byRoom, finish, price });
  expect([(await extend('2027-06-17', 3_000_000)).status, (await extend('2027-06-18', 600_000)).status]).toEqual([
    200, 409,
  ]);
  await payOnline(patient.client, patient.byRoom.number_booking);
  expect((await extend('2027-06-18', 600_000)).status).toBe(200);
});

test("ordinary keys end at reception, and a company's debt is not the guest's", async () => {
  const categories = [
    { id: 'double', rooms: ['101', '102'], price: 10000 },
    { id: 'single', rooms: 1, price: 6000 },
  ];
  const hotel = await openHotel({ now: ARRIVAL_TIME, settings: { categories } });
  const { number_booking } = await book(await hotel.visitor(), { payment: 'invoice', company: COMPANY });
  const desk = bookingPage(await hotel.staff(), number_booking);
  await desk.act('POST /desk/bill/charge', { title: 'Parking', reason: 'Two days', amount: 50_000 });
  const guest = await findAtKiosk(hotel, number_booking, 'Primerova');
  expect((await guest.register(MOTHER)).step).toBe('pay');
  const payment = await answer(
    guest.client,
    await guest.client.call('POST /booking/pay', { number: number_booking, own_share: true }),
  );
  expect(payment.amount).toBe(50_000);
  expect(await guest.room()).toMatchObject({ step: 'key_at_desk', door: null });

  const doorless = await bookAndPay(hotel, { rooms: [SINGLE] });
  expect((await doorless.register(MOTHER)).step).toBe('reception');
  await hotel.start({ categories, selfCheckIn: { enabled: false } });
  expect((await doorless.client.refusal('POST /arrival/room', doorless.byRoom)).code).toBe('at_reception');
});

test('a stay is joined to an account by call, and next time its guests only confirm', async () => {
  const hotel = await openHotel(coded);
  const [first] = await importArrivals(hotel, { number: 'A-1', paid: 20_000 });
  const visit = await findAtKiosk(hotel, 'A-1');
  await visit.register(MOTHER, FOREIGNER);
  await visit.ask();
  await confirmAtDesk(hotel);
  expect((await visit.arrive()).can_join).toBe(true);
  const member = await signInByCall(visit.client, '+79005550077');
  await member.call('POST /arrival/join', visit.byRoom);
  expect((await hotel.booking(first!)).user_id).not.toBeNull();
  await checkOut(hotel, first!);

  const guest = await hotel.guest('+79005550077');
  const { number_booking } = await book(guest, { start: '2027-07-01', finish: '2027-07-02' });
  const again = checkingIn(guest, number_booking);
  const [anna, sam] = (await again.room()).known;
  await guest.call('POST /arrival/person', { ...again.byRoom, place: 0, known: anna!.id });
  expect((await guest.refusal('POST /arrival/person', { ...again.byRoom, place: 1, known: sam!.id })).field).toMatch(
    /^trip\./,
  );
  await guest.call('POST /arrival/person', {
    ...again.byRoom,
    place: 1,
    known: sam!.id,
    trip: { permit: 'none', migration_card: '0000 0000002', entered_on: '2027-06-11', purpose: 'business' },
  });
  expect((await again.register()).places.map(({ person }) => person!.surname)).toEqual(['Петрова', 'Sample']);

  // A letter may be forwarded, so its link is offered nobody's documents.
  const reader = checkingIn(await hotel.visitor(), number_booking);
  await reader.client.call('POST /booking/open', { by: 'link', token: await letterToken(hotel) });
  expect((await reader.room()).known).toEqual([]);
  expect(
    (await reader.client.refusal('POST /arrival/person', { ...again.byRoom, place: 0, known: anna!.id })).field,
  ).toBe('known');
});

test('the demo has an arrival to try on any day, and only that one can be confirmed without staff', async () => {
  const hotel = await openHotel({ settings: 'demo', now: ARRIVAL_TIME });
  const numbers = new Set<string>();
  for (const days of [0, 0, 40]) {
    hotel.advance(days * 24 * HOUR_MS);
    const { number_booking, surname } = (await hotel.nobody.call('POST /sandbox/arrival'))!;
    const guest = await findAtKiosk(hotel, number_booking, surname);
    await guest.register(MOTHER);
    await payOnline(guest.client, number_booking);
    await guest.client.call('POST /sandbox/arrival/confirm', { request: (await guest.ask()).rooms[0]!.request!.id });
    expect((await guest.arrive()).door!.directions).not.toBe('');
    numbers.add(number_booking);
  }
  expect(numbers.size).toBe(3);
  const other = await bookAndPay(hotel, { start: '2027-08-01', finish: '2027-08-02' });
  expect(
    (
      await other.client.refusal('POST /sandbox/arrival/confirm', {
        request: (await other.ask()).rooms[0]!.request!.id,
      })
    ).status,
  ).toBe(403);
});
