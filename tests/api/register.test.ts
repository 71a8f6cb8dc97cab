import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases, openHotel } from '../support/api';
import { sell, tirelessStaff } from '../support/desk';
import type { TestHotel } from '../support/hotel';
import { enrolKiosk } from '../support/kiosks';
import { hasPdfReader, pdfText } from '../support/pdf';
import { askWithoutProof, CITIZEN, FOREIGNER, registrationPage, sendPhoto, SIGNATURE } from '../support/register';
import { checkIn, checkOut, undoCheckOut } from '../support/stays';

/** 15:00 in the hotel on Thursday 10 June, when `sell` has its guests arrive. */
const now = '2027-06-10T12:00:00Z';
const JPEG = Buffer.from([0xff, 0xd8, 0xff, 0xe0, 1, 2, 3]).toString('base64');
const DETAILS = /000123|000456789|Mustermann|Примерск|1990-01-02/;
const moscow = (dayAndTime: string) => Date.parse(`2027-06-${dayAndTime.replace(' ', 'T')}:00+03:00`);

const openKiosk = async (hotel: TestHotel) => (await enrolKiosk(hotel)).with({ [HEADERS.mode]: 'kiosk' });
const auditOf = (hotel: TestHotel, action: string) =>
  hotel.ctx.db
    .selectFrom('audit')
    .selectAll()
    .execute()
    .then((lines) => lines.filter((line) => line.action === action));

onBothDatabases('the register', (open) => {
  test('warns of strangers, shows documents under audit, and confirms only what was seen', async () => {
    const hotel = await open({ now });
    const [staff, kiosk] = [await hotel.staff(), await openKiosk(hotel)];
    const [{ number_booking }, other] = [await sell(staff), await sell(staff)];
    const room = { number_booking, position: 0 };
    const stranger = await askWithoutProof(hotel, kiosk, number_booking, [FOREIGNER]);
    hotel.advance(MINUTE_MS);
    const guest = await askWithoutProof(hotel, kiosk, number_booking, [CITIZEN, FOREIGNER]);
    await sendPhoto(hotel, guest, number_booking, JPEG);
    await askWithoutProof(hotel, kiosk, other.number_booking, [CITIZEN]);
    await staff.call('POST /booking/cancelbooking', await other.seen());

    const requests = await staff.call('GET /desk/requests');
    expect(requests).toMatchObject([
      {
        ...room,
        has_proof: false,
        kiosk: 'Lobby',
        doubts: ['other_surname', 'fewer_people', 'two_visits'],
        photos: [],
      },
      {
        ...room,
        reason: 'document',
        waiting_since: hotel.now(),
        doubts: ['two_visits'],
        registered: 2,
        is_draft: true,
      },
    ]);
    expect(await staff.call('GET /desk/arrivals')).toMatchObject([
      { number_booking, registration: 'none', lobby: { since: Date.parse(now), waits_for: 'reception' } },
    ]);
    const page = registrationPage(staff, number_booking);
    expect(JSON.stringify([requests, await page.read()])).not.toMatch(DETAILS);
    expect(await auditOf(hotel, 'register.viewed')).toEqual([]);

    const [first, second] = [requests[0]!, requests[1]!];
    const look = () => staff.call('GET /desk/registration/documents', { id: second.registration!.id });
    expect(await look()).toMatchObject({
      people: [{ details: CITIZEN }, { details: FOREIGNER }],
      signature: SIGNATURE,
    });
    await look();
    hotel.advance(6 * MINUTE_MS);
    await look();
    expect(await auditOf(hotel, 'register.viewed')).toMatchObject(
      Array(2).fill({ facts: '{}', reason: '', actor_id: staff.userId }),
    );

    const photo = { id: second.id, photo: second.photos[0]! };
    const { data, headers } = await staff.send('GET /desk/requests/photo', photo);
    expect([data, headers.get('cache-control')]).toEqual([{ jpeg: JPEG }, 'no-store']);
    expect(await auditOf(hotel, 'register.photo_viewed')).toHaveLength(1);
    expect(await staff.refusal('GET /desk/requests/photo', { ...photo, id: first.id })).toMatchObject({ status: 404 });

    await guest.call('POST /arrival/person', { ...room, place: 1, person: { ...FOREIGNER, name: 'Max' } });
    const confirm = { id: second.id, registration: second.registration };
    expect(await staff.refusal('POST /desk/requests/confirm', confirm)).toMatchObject({ code: 'stale_version' });
    await guest.call('POST /arrival/sign', { ...room, rules: true, consent: true, signature: SIGNATURE });
    const { id, revision } = await look();
    // The reply is lost, and the tap is sent again.
    for (let sent = 0; sent < 2; sent += 1)
      await staff.call(
        'POST /desk/requests/confirm',
        { ...confirm, registration: { id, revision } },
        { [HEADERS.idempotency]: 'tap' },
      );
    await staff.call('POST /desk/requests/decline', { id: first.id });

    const accessOf = async (visit: typeof guest) =>
      (await visit.call('POST /arrival/view', { number_booking })).rooms[0]!.access;
    expect([await accessOf(guest), await accessOf(stranger)]).toEqual(['proven', 'found']);
    expect(await staff.call('GET /desk/requests')).toEqual([]);
    expect(await staff.refusal('GET /desk/requests/photo', photo)).toMatchObject({ status: 404 });
    expect(await page.read()).toMatchObject({ registration: { confirmed_by: 'reception' }, drafts: [] });
    expect(await staff.call('GET /desk/arrivals')).toMatchObject([{ registration: 'confirmed', lobby: null }]);
    expect(hotel.logLines.join()).not.toMatch(DETAILS);
  });

  test('counts deadlines in working days, takes marks, exports text as text, and forgets in time', async () => {
    const hotel = await open({ now });
    const { staff, at } = await tirelessStaff(hotel);
    const dates = { start: '2027-06-11', finish: '2027-06-12' };
    const [{ number_booking }, bare, absent] = [
      await sell(staff, dates),
      await sell(staff, dates),
      await sell(staff, dates),
    ];
    await registrationPage(staff, number_booking).add(FOREIGNER, CITIZEN);
    await registrationPage(staff, absent.number_booking).add(CITIZEN);
    const register = (period = {}) => staff.call('GET /desk/register', period);
    expect(await register()).toEqual({ lines: [], total: 0, overdue: 0, unregistered: [] });

    await at('11 15:00');
    await checkIn(hotel, number_booking);
    await checkIn(hotel, bare.number_booking);
    await at('12 15:01');
    const { lines, ...rest } = await register();
    expect(rest).toMatchObject({ overdue: 1, unregistered: [{ number_booking: bare.number_booking, door: '102' }] });
    expect(lines).toMatchObject([
      { name: 'Примерова Анна Игоревна', arrival: { state: 'overdue', by: moscow('12 15:00') } },
      {
        citizenship: 'DE',
        arrival: { state: 'due', by: moscow('14 23:59') },
        departure: { state: 'ahead', by: moscow('14 12:00') },
      },
    ]);

    const marks = (kind: 'arrival' | 'departure', is_reported = true) => ({
      marks: lines.map(({ id }) => ({ id, kind })),
      is_reported,
    });
    expect(await staff.refusal('POST /desk/register/mark', marks('departure'))).toMatchObject({ code: 'wrong_status' });
    await staff.call('POST /desk/register/mark', marks('arrival'));
    expect((await register()).total).toBe(0);
    await staff.call('POST /desk/register/mark', marks('arrival', false));
    expect((await register()).total).toBe(2);
    await checkOut(hotel, number_booking);
    for (const kind of ['arrival', 'departure'] as const) await staff.call('POST /desk/register/mark', marks(kind));
    expect((await register()).total).toBe(0);
    await undoCheckOut(hotel, number_booking);
    await at('12 16:00');
    await checkOut(hotel, number_booking);
    expect((await register()).lines[0]).toMatchObject({ arrival: { state: 'reported' }, departure: { state: 'due' } });

    const day = { from: '2027-06-12', to: '2027-06-12' };
    expect([(await register(day)).total, (await register({ from: '2027-06-13', to: '2027-06-30' })).total]).toEqual([
      2, 0,
    ]);
    expect(await staff.refusal('GET /desk/register', { ...day, to: '2027-06-01' })).toMatchObject({ field: 'to' });
    const { content } = await staff.call('GET /desk/register/xlsx', day);
    const [foreigners, citizens] = (await readWorkbook(Buffer.from(content, 'base64'))).map(
      ({ data: [titles, ...rows] }) =>
        rows.map((row) => Object.fromEntries(titles!.map((title, column) => [title, row[column]]))),
    );
    expect(foreigners).toMatchObject([
      {
        'Document number': '000456789',
        'Place of birth': '=1+1',
        Citizenship: 'Germany',
        Arrival: new Date('2027-06-11'),
      },
    ]);
    expect(citizens).toMatchObject([
      { 'Document number': '0019 000123', 'Date of birth': new Date('1990-01-02'), Room: '101' },
    ]);
    expect(await auditOf(hotel, 'register.exported')).toMatchObject([{ facts: '{}' }]);

    const keptAfter = async (days: number) => {
      hotel.advance(days * DAY_MS);
      await hotel.drain();
      return (await hotel.ctx.db.selectFrom('registered_people').select('id').execute()).length;
    };
    expect([await keptAfter(1), await keptAfter(3), await keptAfter(361), await keptAfter(1)]).toEqual([3, 2, 2, 0]);
  });

  test('refuses the later of two corrections', async () => {
    const hotel = await open({ now });
    const staff = await hotel.staff();
    const page = registrationPage(staff, (await sell(staff)).number_booking);
    for (const place of [undefined, 0]) {
      const seen = await page.seen();
      const replies = await Promise.all(
        [CITIZEN, FOREIGNER].map((person) => staff.send('POST /desk/registration/person', { ...seen, place, person })),
      );
      expect(replies.flatMap(({ error }) => error?.code ?? [])).toEqual(['stale_version']);
      expect((await page.documents()).people).toMatchObject([{ details: replies[0]!.error ? FOREIGNER : CITIZEN }]);
    }
  });
});

test("reception takes over a kiosk's draft, corrects it, prints its cards and starts afresh", async () => {
  const hotel = await openHotel({ now });
  const staff = await hotel.staff();
  const { number_booking } = await sell(staff);
  const page = registrationPage(staff, number_booking);
  const visit = await askWithoutProof(hotel, await openKiosk(hotel), number_booking, [CITIZEN]);
  const { id, revision } = (await page.read()).drafts[0]!;
  const draft = await staff.call('GET /desk/registration/documents', { id });
  expect(await staff.refusal('GET /desk/registration/card', { id: draft.people[0]!.id })).toMatchObject({
    status: 404,
  });
  await staff.call('POST /desk/registration/adopt', { ...(await page.seen()), draft: { id, revision } });
  await page.settle('confirm');
  expect((await visit.call('POST /arrival/view', { number_booking })).rooms[0]).toMatchObject({ access: 'found' });

  await checkIn(hotel, number_booking);
  await page.add(FOREIGNER, {
    surname: 'Примеров',
    name: 'Лев',
    birthday: '2020-05-05',
    citizenship: 'RU',
    document: 'birth_certificate',
    document_number: 'IV-КЛ 000111',
  });
  expect(
    await staff.refusal('POST /desk/registration/person', { ...(await page.seen()), person: CITIZEN }),
  ).toMatchObject({
    field: 'person.document_number',
  });
  await page.settle('sign');
  expect((await page.read()).registration).toMatchObject({
    registered: 3,
    is_on_paper: false,
    confirmed_by: 'reception',
  });

  const { people } = await page.documents();
  const card = await staff.call('GET /desk/registration/card', { id: people[1]!.id });
  expect(await auditOf(hotel, 'register.card_made')).toMatchObject([{ facts: '{}' }]);
  if (hasPdfReader) {
    expect(pdfText(card)).toMatch(/Номер \/ Room 101[^]*Document number 000456789[^]*подписано на экране/);
    expect(pdfText(card)).not.toContain(CITIZEN.document_number);
  }

  for (const { place } of people) await staff.call('POST /desk/registration/person', { ...(await page.seen()), place });
  await page.add(FOREIGNER);
  expect((await page.read()).registration).toMatchObject({ signed_at: null, confirmed_at: null });
  await page.settle('sign');
  expect((await page.read()).registration).toMatchObject({ is_on_paper: true });
});
