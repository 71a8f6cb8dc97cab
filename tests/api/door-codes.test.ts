import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { saveContact } from '../../server/domain/register/contacts';
import { onBothDatabases, openHotel } from '../support/api';
import { ANNA } from '../support/bookings';
import { dumpTables } from '../support/database';
import { CODED_HOTEL, keyDesk, openCodedHotel } from '../support/keys';
import { startDoomed } from '../support/start-doomed';

const moscow = (dayAndTime: string) => Date.parse(`2027-06-${dayAndTime.replace(' ', 'T')}:00+03:00`);

onBothDatabases('door codes', (open) => {
  test('one live code follows a stay through every change and its undoing', async () => {
    const { hotel, cloud, sms, staff, arrive, troubles } = await openCodedHotel(open);
    const stay = await arrive('101');
    expect(await stay.key()).toEqual({ state: 'pending' });
    const given = new Set<string>();
    const expectOnly = async (door: string, until: string) => {
      const code = await stay.code();
      given.add(code);
      expect([cloud.opening(), cloud.codes.map(({ endDate }) => endDate)]).toEqual([
        [`${door}:${code}`],
        [moscow(until)],
      ]);
      expect(sms.requests.at(-1)).toMatchObject({
        to: ANNA.phone.slice(1),
        msg: `Test Hotel\nRoom: ${door}\nDoor code: ${code}`,
      });
    };
    await expectOnly('101', '12 12:00');
    await stay.revise({ rooms: [{ position: 0, finish: '2027-06-13' }] });
    await expectOnly('101', '13 12:00');
    await stay.revise({ rooms: [{ position: 0, late: { time: '15:30', price: 0 } }] });
    await expectOnly('101', '13 15:30');
    expect([given.size, sms.requests.length]).toEqual([1, 1]);

    await stay.moveTo('102');
    await expectOnly('102', '13 15:30');
    await stay.act('POST /desk/booking/undo-move', { position: 0 });
    await expectOnly('101', '13 15:30');

    const replacing = { number_booking: stay.number_booking, position: 0, id: (await stay.room()).id };
    const replies = await Promise.all([1, 2].map(() => staff.send('POST /desk/keys/replace', replacing)));
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
    await expectOnly('101', '13 15:30');
    expect(await staff.refusal('POST /desk/keys/show', { id: replacing.id })).toMatchObject({ status: 409 });

    await stay.leave();
    expect([await stay.code(), cloud.codes]).toEqual(['ordinary', []]);
    await stay.act('POST /desk/booking/undo-check-out');
    await expectOnly('101', '13 15:30');
    await stay.act('POST /desk/booking/undo-check-in');
    expect([await troubles(), cloud.codes, given.size]).toEqual([[], [], 5]);
    const traces = JSON.stringify(await dumpTables(hotel.ctx.db)) + hotel.logLines.join();
    expect(traces).not.toMatch(new RegExp(`\\b(${[...given].join('|')}|lock-secret)\\b`));
  });

  test('a server killed at any call to a lock leaves each room one code', async () => {
    const { hotel, cloud, sellStay, arrive, troubles, openRequests } = await openCodedHotel(open);
    const [moved, extended, left] = [await arrive('101'), await arrive('102'), await arrive('103')];
    const [unheard, unanswered, offline] = [await sellStay(), await sellStay(), await sellStay()];
    await hotel.drain();
    await hotel.stop();
    const { server, death } = await startDoomed(hotel);
    const leaveHanging = (path: string, done: boolean, command: () => Promise<unknown>) =>
      Promise.all([new Promise<void>((held) => cloud.fail(path, { done, held })), command()]);
    await leaveHanging('/add', false, () => unheard.act('POST /desk/booking/check-in', { doors: ['104'] }));
    await leaveHanging('/add', true, () => unanswered.act('POST /desk/booking/check-in', { doors: ['105'] }));
    await leaveHanging('/get', true, () => offline.act('POST /desk/booking/check-in', { doors: ['201'] }));
    await leaveHanging('/delete', true, () => moved.moveTo('106'));
    await leaveHanging('/change', false, () => extended.revise({ rooms: [{ position: 0, finish: '2027-06-13' }] }));
    await leaveHanging('/delete', false, () => left.leave());
    server.kill('SIGKILL');
    await death;

    hotel.advance(3 * MINUTE_MS);
    await hotel.start();
    const expected = [];
    for (const [door, stay] of Object.entries({
      102: extended,
      104: unheard,
      105: unanswered,
      106: moved,
      201: offline,
    }))
      expected.push(`${door}:${await stay.code()}`);
    expect([cloud.opening().sort(), cloud.opening(moscow('13 11:00'))]).toEqual([expected, [expected[0]]]);
    expect([await troubles(), await openRequests()]).toEqual([[], []]);
  });
});

test('a lock that fails calls reception and is asked again, and tokens are renewed', async () => {
  const { hotel, cloud, sms, staff, arrive, troubles, openRequests } = await openCodedHotel(openHotel);
  cloud.offline.add(101);
  const stay = await arrive('101');
  expect([await stay.code(), await openRequests()]).toEqual(['failed', ['lock']]);
  expect(await troubles()).toMatchObject([{ door: '101', is_old: false, message: expect.stringContaining('offline') }]);
  hotel.advance(MINUTE_MS);
  await hotel.drain();
  expect(sms.requests).toMatchObject([{ to: '79000000009', msg: 'Test Hotel: Замок не выдал код гостю.' }]);

  cloud.offline.clear();
  cloud.fail('/add', { done: true });
  hotel.advance(MINUTE_MS);
  expect([await stay.code(), cloud.codes.length]).toEqual(['failed', 1]);
  cloud.accessToken = 'revoked';
  hotel.advance(MINUTE_MS);
  expect([`101:${await stay.code()}`]).toEqual(cloud.opening());
  expect([await troubles(), await openRequests(), cloud.grants]).toEqual([[], [], ['password', 'refresh_token']]);

  // A busy lock is waited for, but not for long.
  for (const errcode of [-3037, -3007]) cloud.fail('/add', errcode);
  const second = await arrive('102');
  expect([await second.code(), await openRequests()]).toEqual(['pending', []]);
  hotel.advance(40 * SECOND_MS);
  expect([await second.code(), await openRequests()]).toEqual(['failed', ['lock']]);
  await second.act('POST /desk/booking/undo-check-in');
  expect([await troubles(), await openRequests()]).toEqual([[], []]);

  cloud.offline.add(101);
  await stay.revise({ rooms: [{ position: 0, finish: '2027-06-13' }] });
  expect(await troubles()).toMatchObject([{ message: expect.stringContaining('works until 12 June, 12:00') }]);
  await stay.moveTo('103');
  const [old] = await troubles();
  expect([old, await stay.code()]).toMatchObject([{ door: '101', is_old: true }, expect.stringMatching(/^\d{6}$/)]);
  await staff.call('POST /desk/keys/handled', { id: old!.id });
  expect(await troubles()).toEqual([]);
  cloud.offline.clear();
  hotel.advance(5 * MINUTE_MS);
  expect([`103:${await stay.code()}`]).toEqual(cloud.opening());

  expect([await (await arrive('401')).code(), await (await arrive('501')).code()]).toEqual(['ordinary', 'failed']);
  cloud.fail('/lock/list', 30006);
  expect((await staff.call('GET /desk/keys')).problem).toMatch(/monthly limit/);
  hotel.advance(91 * DAY_MS);
  cloud.refreshToken = 'revoked';
  const { doors } = await (await hotel.staff()).call('GET /desk/keys');
  expect(doors.map(({ door, is_box, lock }) => `${door} ${is_box ? 'box' : lock?.has_gateway}`).slice(-5)).toEqual([
    '106 true',
    '201 false',
    '202 false',
    '301 box',
    '501 undefined',
  ]);
  expect(cloud.grants).toEqual(['password', 'refresh_token', 'password']);
});

test('the desk is told of a code that cannot be revoked, and the next guest never gets the same', async () => {
  const { hotel, cloud, sms, staff, at, arrive, troubles, openRequests } = await openCodedHotel(openHotel);
  const first = await arrive('201');
  const code = await first.code();
  expect(cloud.codes).toMatchObject([
    { keyboardPwd: code, startDate: moscow('10 15:00'), endDate: moscow('12 12:00') },
  ]);
  await first.leave();
  expect(await troubles()).toMatchObject([
    { door: '201', is_old: true, message: expect.stringContaining('no gateway') },
  ]);
  await first.act('POST /desk/booking/undo-check-out');
  expect([await first.code(), await troubles(), cloud.codes.length]).toEqual([code, [], 1]);
  await first.leave();
  await staff.call('POST /desk/keys/handled', { id: (await troubles())[0]!.id });

  const next = await arrive('201');
  expect(await next.code()).toMatch(new RegExp(`^(?!${code})0\\d+$`));
  await next.revise({ rooms: [{ position: 0, late: { time: '15:30', price: 0 } }] });
  expect([`201:${await next.code()}`]).toEqual(cloud.opening(moscow('12 15:29')));
  expect(await troubles()).toHaveLength(1);
  await at('12 12:00');
  expect(await troubles()).toEqual([]);

  expect((await staff.call('GET /desk/attention')).key_boxes).toEqual(['301']);
  await next.moveTo('301');
  expect([await next.code(), await openRequests()]).toEqual(['failed', ['lock']]);
  expect(await staff.refusal('POST /desk/keys/box', { door: '101', code: '0451' })).toMatchObject({ field: 'door' });
  await staff.call('POST /desk/keys/box', { door: '301', code: '0451' });
  expect([await next.code(), await openRequests()]).toEqual(['0451', []]);
  expect(sms.requests.at(-1)!.msg).toContain('Key box code: 0451');
  await next.leave();
  await at('20 12:00');
  await staff.call('POST /desk/keys/box', { door: '301', code: '0451' });
  expect(await troubles()).toMatchObject([{ door: '301', is_box: true, is_old: true }]);
  await staff.call('POST /desk/keys/box', { door: '301', code: '7702' });
  expect([await troubles(), await staff.call('POST /desk/keys/box/show', { door: '301' })]).toEqual([
    [],
    { code: '7702' },
  ]);
  expect(JSON.stringify((await dumpTables(hotel.ctx.db)).audit)).not.toMatch(/\b(0451|7702)\b/);
});

test('the sandbox has locks only if the hotel file does, and staff see and resend a code', async () => {
  const hotel = await openHotel();
  const { staff, arrive } = await keyDesk(hotel);
  const [stay, imported] = [await arrive('101'), await arrive('102')];
  const features = async () => (await staff.call('GET /hotel')).features;
  expect([await stay.code(), await features()]).toEqual(['ordinary', expect.not.arrayContaining(['door-codes'])]);
  const { id: importedId } = await hotel.booking(imported.number_booking);
  await hotel.ctx.db
    .updateTable('room_stays')
    .set({ checked_in_at: null })
    .where('booking_id', '=', importedId)
    .execute();

  await expect(hotel.start({ locks: { ...CODED_HOTEL.locks, keyBoxes: ['102'] } })).rejects.toThrow(
    /already listed[^]*"401"/,
  );
  const selfCheckIn = { wifi: { network: 'Lake', password: 'swim' }, directions: [{ text: 'Up the stairs' }] };
  await hotel.start({ locks: { provider: 'ttlock' }, selfCheckIn });
  const code = await stay.code();
  expect([await imported.code(), await features()]).toEqual([
    'ordinary',
    expect.arrayContaining(['door-codes', 'sms']),
  ]);
  const id = (await stay.room()).id!;
  expect(await staff.call('POST /desk/keys/show', { id })).toEqual({ code });
  await staff.call('POST /desk/keys/resend', { id });
  const waiting = await dumpTables(hotel.ctx.db);
  expect(JSON.stringify([waiting.outbox, waiting.texts, waiting.mails])).not.toMatch(new RegExp(`\\b${code}\\b`));
  await hotel.drain();
  const text = `Test Hotel\nRoom: 101\nDoor code: ${code}\nWi-Fi: Lake\nWi-Fi password: swim\nUp the stairs`;
  expect(await staff.call('GET /sandbox/sms', { phone: '8 900 111-22-33' })).toEqual(
    Array(2).fill({ to: ANNA.phone, text }),
  );
  expect(JSON.stringify((await stay.read()).history)).toMatch(
    /sent again: room 101.*viewed: room 101.*issued: room 101/,
  );

  const booking = await hotel.booking(stay.number_booking);
  const room = { booking, stay: booking.stays[0]!, access: 'proven' as const, isOwner: true };
  await hotel.asStaff((tx) => saveContact(tx, room, { email: 'boris@example.com' }, 'ru'));
  await imported.replace();
  expect(await imported.code()).toMatch(/^\d{6}$/);
  expect(await staff.call('GET /sandbox/mail', { to: 'boris@example.com' })).toMatchObject([
    { subject: 'Код от вашего номера', html: expect.stringContaining(code) },
  ]);

  for (const each of [stay, imported]) await each.leave();
  await staff.call('POST /desk/erasure', { number_booking: stay.number_booking });
  expect(await staff.call('GET /sandbox/sms', {})).toEqual([]);
});
