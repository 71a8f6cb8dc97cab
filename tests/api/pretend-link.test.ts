import { expect, it, onTestFinished, test } from 'vitest';
import { createPmsProvider } from '../../server/providers/pms';
import { onBothDatabases, openHotel } from '../support/api';
import { atKiosk, checkingIn, confirmAtDesk, MOTHER } from '../support/arrivals';
import { bookingPage } from '../support/desk';
import { checkIn } from '../support/stays';
import { LINKED_SETTINGS, LocalTravelline } from '../support/travelline';

const WISH = {
  surname: 'Пробнов',
  name: 'Пётр',
  room_type: 'pretend-single',
  start: '2027-06-01',
  finish: '2027-06-03',
};

onBothDatabases('the pretend TravelLine', (open) => {
  it('is off until it is connected, keeps its books through a restart, and refuses as the real one does', async () => {
    const hotel = await open();
    const admin = await hotel.staff('admin');
    expect(hotel.ctx.providers.pms).toBeNull();
    await expect(admin.call('POST /sandbox/link/book', WISH)).rejects.toThrow(/not_linked/);
    await expect((await hotel.staff()).call('POST /sandbox/link/connect')).rejects.toThrow(/403/);
    await admin.call('POST /sandbox/link/connect');
    await admin.call('POST /sandbox/link/connect');

    const twice = await Promise.allSettled([1, 2].map(() => admin.call('POST /sandbox/link/book', WISH)));
    expect(twice.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    await expect(admin.call('POST /sandbox/link/book', { ...WISH, finish: WISH.start })).rejects.toThrow(/finish/);
    await hotel.start();
    const pms = hotel.ctx.providers.pms!;
    const { found, cursor } = await pms.list('full', null);
    const { number } = found[0]!;
    expect((await pms.list('full', cursor)).found).toEqual([]);
    expect(await pms.offers({ ...WISH, adults: 1, children: [] })).toMatchObject([
      { roomTypeId: 'pretend-double', free: 3, total: 2_000_000 },
    ]);

    await admin.call('POST /sandbox/link/book', { ...WISH, number, finish: '2027-06-02' });
    expect((await pms.list('full', cursor)).found).toMatchObject([{ number, isChanged: true }]);
    const stay = (await pms.booking('full', number, 'now')).stays[0]!;
    await expect(pms.checkIn(number, stay, hotel.now())).rejects.toThrow('Номер не назначен');
    await pms.setRoom(number, stay, '201');
    await pms.checkIn(number, stay, hotel.now());
    await expect(admin.call('POST /sandbox/link/cancel', { number })).rejects.toThrow(/in_house/);
    const payment = { at: hotel.now(), methodId: 'cash', amount: 100_001, comment: '' };
    await Promise.all([payment, payment, { ...payment, amount: 5 }].map((each) => pms.pay(number, stay, each)));
    expect(await admin.call('GET /sandbox/link/bookings')).toMatchObject([
      { number, status: 'checked_in', room: '201', total: 600_000, due: 499_994 },
    ]);
  });
});

test('the pretend one can be connected again, and its bookings follow it again', async () => {
  const hotel = await openHotel();
  const admin = await hotel.staff('admin');
  const read = async () => {
    await admin.call('POST /desk/link/read');
    return hotel.ctx.db.selectFrom('bookings').select(['master', 'finish']).execute();
  };
  await admin.call('POST /sandbox/link/connect');
  const { number } = await admin.call('POST /sandbox/link/book', WISH);
  expect(await read()).toEqual([{ master: 'travelline', finish: WISH.finish }]);
  const matches = ['pretend-single', 'pretend-double'].map((room_type) => ({ room_type, category: null }));
  await admin.call('POST /desk/link/room-types', { matches });
  expect(await read()).toEqual([{ master: 'foyer', finish: WISH.finish }]);
  await admin.call('POST /sandbox/link/connect');
  await admin.call('POST /sandbox/link/book', { ...WISH, number, finish: '2027-06-05' });
  expect(await read()).toEqual([{ master: 'travelline', finish: '2027-06-05' }]);
});

test('a guest of the pretend one is found at the kiosk, and it learns of the door, the check-in and the payment', async () => {
  const hotel = await openHotel({ now: '2027-06-01T12:00:00Z' });
  const admin = await hotel.staff('admin');
  await admin.call('POST /sandbox/link/connect');
  await admin.call('POST /sandbox/link/book', WISH);
  await admin.call('POST /desk/link/read');
  const search = { start: '2027-06-05', finish: '2027-06-06', adults: 2 };
  const found = await hotel.nobody.with({ 'accept-language': 'en' }).call('POST /booking/linked-offers', search);
  expect(found.offers).toMatchObject([{ tariff: 'Standard' }]);
  const kiosk = await atKiosk(hotel);
  const { number_booking } = await kiosk.call('POST /arrival/find', { surname: WISH.surname, finish: WISH.finish });
  await bookingPage(admin, number_booking).act('POST /desk/bill/payment', { method: 'cash', amount: 1_200_000 });
  await checkIn(hotel, number_booking);
  await hotel.drain();
  expect(await admin.call('GET /sandbox/link/bookings')).toMatchObject([{ status: 'checked_in', room: '201', due: 0 }]);
});

test.each(['02:30', '09:00'])(
  'a booking made in the pretend one at %s checks in at the kiosk at once',
  async (time) => {
    const hotel = await openHotel({ now: `2027-06-01T${time}:00+03:00`, settings: { selfCheckIn: {} } });
    const admin = await hotel.staff('admin');
    await admin.call('POST /sandbox/link/connect');
    await admin.call('POST /sandbox/link/book', { ...WISH, is_prepaid: true });
    await admin.call('POST /desk/link/read');
    const kiosk = await atKiosk(hotel);
    const { number_booking } = await kiosk.call('POST /arrival/find', { surname: WISH.surname, finish: WISH.finish });
    const guest = checkingIn(kiosk, number_booking);
    await guest.register(MOTHER);
    await guest.ask();
    await confirmAtDesk(hotel);
    await guest.arrive();
    await hotel.drain();
    expect(await admin.call('GET /sandbox/link/bookings')).toMatchObject([{ status: 'checked_in', room: '201' }]);
  },
);

test('a trial that reads a real TravelLine cannot be made to write to it', async () => {
  const tl = await LocalTravelline.open();
  onTestFinished(() => tl.close());
  const hotel = await openHotel({ settings: LINKED_SETTINGS, env: tl.env });
  tl.now = hotel.now;
  // Only the stand-in's address allows a trial to write.
  hotel.ctx.providers.pms!.mayWrite = false;
  tl.book({ start: WISH.start, finish: WISH.finish });
  const admin = await hotel.staff('admin');
  await admin.call('POST /desk/link/read');
  const refusal = await admin.refusal('POST /desk/link/read-only', { is_read_only: false });
  expect(refusal).toMatchObject({ status: 409, code: 'trial_only_reads' });
  await checkIn(hotel, (await hotel.ctx.db.selectFrom('bookings').select('number').executeTakeFirstOrThrow()).number);
  const { is_read_only, by_hand } = await admin.call('POST /desk/link/read');
  expect([is_read_only, by_hand.map(({ kind }) => kind)]).toEqual([true, ['door', 'check_in']]);
  expect(tl.calls.filter(({ method, path }) => method !== 'GET' && path !== '/auth/token')).toEqual([]);
});

test('only a live hotel may write to a real TravelLine, and it has no pretend one', async () => {
  const settings = { categories: [{ id: 'double', rooms: 1, price: 1000, travellineId: 'pretend-double' }] };
  const hotel = await openHotel({ sandbox: false, settings });
  expect(hotel.ctx.providers.pms).toBeNull();
  await expect((await hotel.staff('admin')).call('POST /sandbox/link/connect')).rejects.toThrow(/404/);
  // Making a provider calls nobody.
  const env = { TRAVELLINE_CLIENT_ID: 'a', TRAVELLINE_CLIENT_SECRET: 'b', TRAVELLINE_PROPERTY_ID: '1' };
  expect(createPmsProvider({ ...hotel.ctx, env })).toMatchObject({ isPretend: false, mayWrite: true });
  expect(createPmsProvider({ ...hotel.ctx, env, sandbox: true })).toMatchObject({ isPretend: false, mayWrite: false });
});
