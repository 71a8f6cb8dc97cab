import { afterEach, describe, expect, it } from 'vitest';
import { addDays, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { createPmsProvider } from '../../server/providers/pms';
import type { PmsAccess, PmsError, PmsListing, PmsProvider, Urgency } from '../../server/providers/pms/provider';
import { onBothDatabases, openHotel } from '../support/api';
import type { HotelOptions } from '../support/hotel';
import { LINKED_SETTINGS, LocalTravelline, roomIdOf } from '../support/travelline';

const TODAY = '2027-06-01';
const STAY = { start: TODAY, finish: '2027-06-03' };

let tl: LocalTravelline;
afterEach(() => tl?.close());

/** The hotel itself has no keys, so that only the test calls. `another` is the client of a second process. */
async function open(options: HotelOptions = {}) {
  tl = await LocalTravelline.open();
  const hotel = await openHotel({ settings: LINKED_SETTINGS, ...options });
  tl.now = hotel.now;
  const another = (env = {}) => createPmsProvider({ ...hotel.ctx, env: { ...tl.env, ...env } })!;
  const pms = another();
  let cursor: string | null = null;
  const round = async (access: PmsAccess = 'full') => {
    const pages: PmsListing[] = [];
    do {
      hotel.advance(SECOND_MS);
      pages.push(await pms.list(access, cursor));
      cursor = pages.at(-1)!.cursor;
    } while (pages.at(-1)!.hasMore);
    const found = pages.flatMap((page) => page.found);
    return { found, numbers: [...new Set(found.map(({ number }) => number))], isPartial: pages.at(-1)!.isPartial };
  };
  return { hotel, pms, another, round };
}

const outcome = (call: Promise<unknown>) =>
  call.then(
    () => 'done',
    (error: PmsError) => error.problem ?? Promise.reject(error),
  );
const callsTo = (end: string) => tl.calls.filter(({ path }) => path.endsWith(end));
const firstStay = async (pms: PmsProvider, number: string) => (await pms.booking('full', number, 'now')).stays[0]!;

onBothDatabases('calls to TravelLine', (_, database) => {
  it('shares one token among processes, and renews it before it ends or once it is rejected', async () => {
    const { hotel, pms, another } = await open({ database });
    await Promise.all([pms.rooms(), pms.rooms()]);
    await another().rooms();
    expect(callsTo('/token')).toHaveLength(1);
    hotel.advance(14.5 * MINUTE_MS);
    await pms.rooms();
    tl.expireTokens();
    await pms.rooms();
    expect(callsTo('/token')).toHaveLength(3);
    expect(callsTo('/rooms').map(({ status }) => status)).toEqual([200, 200, 200, 200, 401, 200]);
  });

  it('keeps two processes within a limit together, and leaves its last places to the urgent', async () => {
    const { hotel, pms, another } = await open({ database });
    const { number } = tl.book(STAY);
    await pms.rooms();
    const clients = [pms, another()];
    const spend = async (urgency: Urgency) => {
      const before = tl.calls.length;
      const exhaust = async (client: PmsProvider) => {
        while ((await outcome(client.booking('read', number, urgency))) === 'done');
      };
      await Promise.all(clients.map(exhaust));
      // Two that ask for the last place at once may both step back.
      await exhaust(pms);
      return tl.calls.length - before;
    };
    expect([await spend('later'), await spend('soon'), await spend('now')]).toEqual([7, 2, 1]);

    const past = (count: number, ago: number) =>
      Array.from({ length: count }, () => ({ quota: 'booking', at: hotel.now() - ago }));
    hotel.advance(MINUTE_MS);
    await hotel.ctx.db.insertInto('link_calls').values(past(138, 30_000)).execute();
    expect(await spend('later')).toBe(2);
    hotel.advance(MINUTE_MS);
    await hotel.ctx.db
      .insertInto('link_calls')
      .values(past(3848, HOUR_MS / 2))
      .execute();
    expect([await spend('soon'), await spend('now')]).toEqual([0, 2]);
    expect(await outcome(pms.rooms())).toBe('done');
    expect(tl.throttled).toBe(0);
  });
});

describe('the TravelLine client', () => {
  it('tells full access from read access, and names what is wrong with keys', async () => {
    const { hotel, pms, another } = await open();
    expect(await pms.check()).toBe('full');
    tl.denied = ['content'];
    expect((await pms.property()).roomTypes).toEqual([
      { id: '52', name: '101, 102, 103' },
      { id: '53', name: '201' },
    ]);
    tl.access = 'read';
    expect(await pms.check()).toBe('read');
    expect(await outcome(another({ TRAVELLINE_CLIENT_SECRET: 'wrong' }).check())).toBe('keys');
    expect(await outcome(another({ TRAVELLINE_PROPERTY_ID: '1' }).check())).toBe('forbidden');
    tl.isAway = true;
    expect(await outcome(pms.check())).toBe('away');
    expect(() => createPmsProvider({ ...hotel.ctx, env: { TRAVELLINE_CLIENT_ID: 'a' } })).toThrow(
      'Set TRAVELLINE_CLIENT_SECRET, TRAVELLINE_PROPERTY_ID too',
    );
  });

  it('stops every process after a 429 for as long as it was told', async () => {
    const { hotel, pms, another } = await open();
    tl.fail('/rooms', 429);
    expect([await outcome(pms.rooms()), await outcome(another().rooms())]).toEqual(['limit', 'limit']);
    expect(callsTo('/rooms')).toHaveLength(1);
    hotel.advance(SECOND_MS);
    expect(await outcome(pms.rooms())).toBe('done');
  });

  it('is held to the limits by the stand-in', async () => {
    const { hotel, pms } = await open();
    const outcomes = [];
    for (let count = 0; count < 4; count += 1) {
      await hotel.ctx.db.deleteFrom('link_calls').execute();
      outcomes.push(await outcome(pms.list('read', null)));
    }
    expect([outcomes, tl.throttled]).toEqual([['done', 'done', 'done', 'limit'], 1]);
  });

  it('reads a booking by either API, to the kopeck', async () => {
    const { pms } = await open();
    const { number, stays } = tl.book({
      ...STAY,
      site: 'Ostrovok',
      phone: '+79001112233',
      wishes: 'Тихий\u0000номер',
      stays: [
        { total: 100.5, paid: 0, room: '101', children: [5] },
        { total: 1_234_567, tax: 20_000, paid: 1_000_001, guests: [{ surname: 'Вторая', name: 'Вера' }] },
      ],
    });
    const full = await pms.booking('full', number, 'now');
    expect(full).toMatchObject({
      customer: { surname: 'Пробнов', phone: '+79001112233', email: '' },
      site: 'Ostrovok',
      wishes: 'Тихий номер',
      stays: [
        { ...STAY, checkIn: '14:00', roomId: roomIdOf('101'), total: 101, due: 101, children: [null] },
        { total: 1_234_567, due: 254_566, guests: [{ name: null }] },
      ],
    });
    expect(await pms.guest(full.stays[1]!.guests[0]!.id, 'now')).toEqual({ surname: 'Вторая', name: 'Вера' });
    expect(await pms.guest('gone', 'now')).toBeNull();

    stays[0]!.total = 100;
    const read = await pms.booking('read', number, 'now');
    expect(read).toMatchObject({ site: 'Ostrovok', stays: [{ total: 100, children: [5] }, { total: 1_234_567 }] });
    expect(read.stays[0]!.due! + read.stays[1]!.due!).toBe(254_666);
    expect(await outcome(pms.booking('full', 'no/such', 'now'))).toBe('missing');
  });

  it('never misreads a null, whichever field has it', async () => {
    const { hotel, pms } = await open();
    const { number, stays } = tl.book({
      ...STAY,
      room: '101',
      site: 'Ostrovok',
      paid: 500_000,
      email: 'a@example.com',
    });
    Object.assign(stays[0]!, { status: 'checked_in', checkedInAt: `${TODAY}T11:30` });
    const { access_token } = await fetch(`${tl.env.TRAVELLINE_URL}/auth/token`, {
      method: 'POST',
      body: `grant_type=client_credentials&client_id=test-client&client_secret=${tl.env.TRAVELLINE_CLIENT_SECRET}`,
    }).then((reply) => reply.json());
    const unreadable: Record<string, string[]> = { full: [], read: [] };
    for (const access of ['full', 'read'] as const) {
      tl.nulls = [];
      const { id, status, roomTypeId } = (await pms.booking(access, number, 'now')).stays[0]!;
      const headers = { authorization: `Bearer ${access_token}` };
      const sample = await (await fetch(tl.env.TRAVELLINE_URL + tl.calls.at(-1)!.path, { headers })).text();
      for (const key of new Set(sample.match(/\w+(?=":)/g))) {
        tl.nulls = [key];
        hotel.advance(SECOND_MS);
        const read = pms.booking(access, number, 'now');
        if ((await outcome(read)) === 'unreadable') unreadable[access]!.push(key);
        else {
          const [stay, ...others] = (await read).stays;
          expect({ key, stay, others }).toMatchObject({ key, stay: { ...STAY, id, status, roomTypeId }, others: [] });
          expect([2_000_000, null], key).toContain(stay!.total);
          expect([1_500_000, null], key).toContain(stay!.due);
        }
      }
    }
    expect(unreadable).toEqual({
      full: ['reservation', 'roomStays', 'pmsRoomStayId', 'roomTypeId', 'checkInDateTime', 'checkOutDateTime'],
      read: ['booking', 'roomStays', 'stayDates', 'arrivalDateTime', 'departureDateTime', 'id', 'roomType'],
    });
  });

  it.each(['full', 'read'] as const)('lists coming bookings and then changes, with %s access', async (access) => {
    const { hotel, round } = await open();
    tl.pageSize = 2;
    const book = (days: number) => tl.book({ start: addDays(TODAY, days), finish: addDays(TODAY, days + 2) }).number;
    const coming = [500, 40, 0, 5, -1].map(book);
    book(-200);
    tl.cancel(book(3));
    hotel.advance(HOUR_MS);
    const first = await round(access);
    expect(first.numbers.toSorted()).toEqual(coming.toSorted());
    expect(first.found.find(({ number }) => number === coming[1])).toMatchObject({ arrival: addDays(TODAY, 40) });
    expect((await round(access)).found).toEqual([]);

    const changed = [book(9), tl.cancel(coming[0]!).number, tl.change(coming[2]!).number];
    hotel.advance(DAY_MS / 2);
    const { found } = await round(access);
    expect(found.map(({ number }) => number).sort()).toEqual(changed.sort());
    expect(found.every(({ isChanged }) => isChanged)).toBe(true);
  });

  it.each(['full', 'read'] as const)('loses nothing to pages that repeat, with %s access', async (access) => {
    const { hotel, pms, round } = await open();
    await round(access);
    const numbers = Array.from({ length: 5 }, () => tl.book(STAY).number);
    Object.assign(tl, { pageSize: 2, repeatsPages: true });
    hotel.advance(HOUR_MS);
    expect(await round(access)).toMatchObject({ numbers: numbers.slice(0, 2), isPartial: true });
    expect(await outcome(pms.rooms())).toBe('unreadable');
    tl.repeatsPages = false;
    hotel.advance(HOUR_MS);
    expect(await round(access)).toMatchObject({ numbers, isPartial: false });
  });

  it('begins a list again when its token is refused', async () => {
    const { hotel, pms } = await open();
    tl.pageSize = 1;
    const [first] = [tl.book(STAY), tl.book(STAY)];
    for (const [access, path] of [
      ['full', '/search'],
      ['read', '/bookings'],
    ] as const) {
      const { cursor } = await pms.list(access, null);
      hotel.advance(SECOND_MS);
      tl.fail(path, 400);
      expect(await pms.list(access, cursor)).toMatchObject({ found: [{ number: first.number }], hasMore: true });
    }
  });

  it('misses no change when its own time zone and clock differ from those of TravelLine', async () => {
    const { hotel, round } = await open({ settings: { ...LINKED_SETTINGS, timezone: 'Asia/Vladivostok' } });
    tl.now = () => hotel.now() - 20 * MINUTE_MS;
    await round();
    const { number } = tl.book(STAY);
    hotel.advance(MINUTE_MS);
    expect((await round()).numbers).toEqual([number]);
  });

  it('writes a door, a late check-in, a document, a payment and a check-out, and passes refusals on', async () => {
    const { hotel, pms } = await open();
    tl.book({ ...STAY, room: '101' });
    const { number, stays } = tl.book({ ...STAY, total: 1_999_999 });
    const [stay, theirs] = [await firstStay(pms, number), stays[0]!];
    await expect(pms.checkIn(number, stay, hotel.now())).rejects.toMatchObject({
      problem: 'refused',
      message: 'Номер не назначен',
    });
    await expect(pms.setRoom(number, stay, roomIdOf('101'))).rejects.toThrow('занят');
    await pms.setRoom(number, stay, roomIdOf('102'));
    hotel.setTime('2027-06-01T22:30:00Z');
    await pms.checkIn(number, stay, hotel.now());
    expect(theirs.checkedInAt).toBe('2027-06-01T23:59');
    expect((await firstStay(pms, number)).checkedInAt).toBe(Date.parse('2027-06-01T20:59:00Z'));
    await expect(pms.checkIn(number, stay, hotel.now())).rejects.toThrow('уже заселён');
    await expect(pms.checkOut(number, stay, hotel.now())).rejects.toThrow('не наступил');

    const guestId = stay.guests[0]!.id;
    await expect(pms.setDocument(guestId, { kind: 'internal_passport', number: '0000 000001' })).rejects.toThrow();
    await pms.setDocument(guestId, { kind: 'birth_certificate', number: 'IV-КЛ 000001', issuedOn: '2020-01-02' });
    expect(theirs.guests[0]!.document).toEqual({
      type: 'BirthCertificate',
      series: 'IVКЛ',
      number: '000001',
      effectiveDate: '2020-01-02',
    });

    hotel.setTime('2027-06-03T08:00:00Z');
    await expect(pms.checkOut(number, stay, hotel.now())).rejects.toThrow('оплачено не полностью');
    const payment = { at: hotel.now(), methodId: 'card==', amount: 1_999_999, comment: 'Foyer' };
    tl.fail('/process-payment', { done: true });
    expect(await outcome(pms.pay(number, stay, payment))).toBe('away');
    await pms.pay(number, stay, payment);
    expect(callsTo('/process-payment')[1]!.body.total).toEqual({ value: 19999.99, currencyCode: 'RUB' });
    expect(theirs.payments).toEqual([{ ...payment, at: '2027-06-03T11:00' }]);
    await pms.checkOut(number, stay, hotel.now());
    expect(await firstStay(pms, number)).toMatchObject({ status: 'checked_out', due: 0, checkedOutAt: hotel.now() });
  });

  it('picks the way of paying that is most like ours, and none rather than a wrong one', async () => {
    const { pms } = await open();
    const { number } = tl.book(STAY);
    const stay = await firstStay(pms, number);
    const methods = ['cash', 'terminal', 'transfer', 'card', 'sbp'] as const;
    const picks = () => Promise.all(methods.map((like) => pms.paymentMethod(number, stay, like)));
    tl.pageSize = 3;
    expect(await picks()).toEqual(['cash==', 'card==', 'transfer==', 'card==', 'card==']);
    tl.paymentSystems = ['Банковской картой онлайн', 'Картой', 'СБП', 'Безналичные'].map((name) => ({
      id: name,
      name,
    }));
    expect(await picks()).toEqual([null, 'Картой', 'Безналичные', 'Банковской картой онлайн', 'СБП']);
  });

  it('gives the offers that are free, with a link if TravelLine has one', async () => {
    const { pms } = await open();
    const wish = { start: '2027-06-10', finish: '2027-06-12', adults: 1, children: [3, 7] };
    tl.book({ ...wish, stays: [{ roomType: '52' }, { roomType: '53' }] });
    expect(await pms.offers(wish)).toEqual([
      {
        roomTypeId: '52',
        ratePlanId: '1',
        free: 2,
        total: 2_000_000,
        meal: 'BreakFast',
        isFreeToCancel: true,
        freeUntil: Date.parse('2027-06-09T11:00:00Z'),
        link: expect.stringContaining('https://hotel.example/'),
      },
    ]);
    expect(tl.calls.at(-1)!.query).toContain('childAges=3&childAges=7');
    tl.nulls = ['bookingFormLink', 'cancellationPolicy'];
    expect(await pms.offers(wish)).toMatchObject([{ link: null, isFreeToCancel: false }]);
    tl.nulls = ['priceBeforeTax'];
    expect(await pms.offers(wish)).toEqual([]);
    tl.maySearch = false;
    expect(await outcome(pms.offers(wish))).toBe('forbidden');
  });

  it('takes a list that is left out for an empty one, but never a null', async () => {
    const { round } = await open();
    const { number } = tl.book(STAY);
    tl.omitsEmptyLists = true;
    expect(await round()).toMatchObject({ numbers: [number], isPartial: false });
    tl.nulls = ['reservations'];
    expect(await outcome(round())).toBe('unreadable');
  });
});
