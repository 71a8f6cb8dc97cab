import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases } from '../support/api';
import { ANNA, book } from '../support/bookings';
import { dumpTables } from '../support/database';
import { BORIS, HISTORY_SETTINGS, makeHistory } from '../support/guest-history';
import { payAtDesk } from '../support/payments';

import { CITIZEN, FOREIGNER, registrationPage } from '../support/register';

const TRACES = new RegExp(
  [ANNA.name, ANNA.surname, 'Игоревна', '1990-01-02', ANNA.phone.slice(2), ANNA.email].join('|'),
  'i',
);

onBothDatabases("a guest's data", (open, database) => {
  test('is downloaded by its owner, and erased from every table while the books still add up', async () => {
    const hotel = await open({ settings: HISTORY_SETTINGS });
    const { anna, userId, stayed, cancelled, coming } = await makeHistory(hotel);
    const staff = await hotel.staff();
    const tablesWith = async (pattern: RegExp) =>
      Object.entries(await dumpTables(hotel.ctx.db)).flatMap(([table, rows]) =>
        rows.some((row) => pattern.test(row)) ? [table] : [],
      );
    const books = async () => ({
      takings: (await staff.call('GET /desk/takings', { day: '2027-06-10' })).by_method,
      bill: (({ owed, paid, balance }) => ({ owed, paid, balance }))(
        (await staff.call('GET /desk/booking', { number_booking: stayed })).bill,
      ),
      payments: await hotel.ctx.db.selectFrom('folio_entries').select(['id', 'amount']).orderBy('id').execute(),
      points: await hotel.ctx.db.selectFrom('points').select(['id', 'amount']).orderBy('id').execute(),
    });

    const { content } = await anna.call('GET /user/data');
    const download = JSON.parse(content);
    expect(download.profile).toMatchObject({ ...ANNA, created_at: '2027-06-01T09:00:00.000Z' });
    expect(download.bookings).toContainEqual(
      expect.objectContaining({ number_booking: stayed, charges: [expect.objectContaining({ title: 'Minibar' })] }),
    );
    expect(Object.keys(download)).toEqual(
      expect.arrayContaining(['points', 'consents', 'orders', 'chats', 'feedback']),
    );
    expect(download.registrations).toMatchObject([{ number_booking: stayed, person: CITIZEN }]);
    expect(content).not.toMatch(new RegExp(`${BORIS.surname}|${FOREIGNER.document_number}|_hash`));

    expect(await anna.refusal('GET /user/data', undefined, { [HEADERS.mode]: 'kiosk' })).toMatchObject({ status: 403 });

    const [booksBefore, borisBefore] = [await books(), await tablesWith(new RegExp(BORIS.surname))];
    expect((await tablesWith(TRACES)).length).toBeGreaterThan(10);
    expect(await anna.refusal('POST /desk/erasure', { user_id: userId })).toMatchObject({ status: 403 });
    expect(await staff.call('POST /desk/erasure/preview', { number_booking: cancelled })).toMatchObject({
      has_account: true,
      obstacle: null,
      register_until: '2028-06-11',
      bookings: [{ number_booking: stayed }, { number_booking: cancelled }],
    });
    expect(await staff.call('POST /desk/erasure', { phone: '8 900 111-22-33' })).toEqual({ bookings: 2 });

    expect(await tablesWith(TRACES)).toEqual(['registered_people']);
    const kept = registrationPage(staff, stayed);
    expect((await kept.documents()).people).toMatchObject([{ details: CITIZEN }, { details: FOREIGNER }]);
    expect(await staff.refusal('POST /desk/registration/person', { ...(await kept.seen()), place: 1 })).toMatchObject({
      code: 'guest_erased',
    });
    const filesWith = (pattern: RegExp) =>
      readdirSync(hotel.dataDir).filter(
        (name) => name.startsWith('foyer.sqlite') && pattern.test(readFileSync(join(hotel.dataDir, name), 'utf8')),
      );
    if (database === 'sqlite') expect(filesWith(new RegExp(`${ANNA.phone.slice(2)}|${ANNA.email}`))).toEqual([]);
    expect([await books(), await tablesWith(new RegExp(BORIS.surname))]).toEqual([booksBefore, borisBefore]);
    expect(await anna.refusal('GET /user/info')).toMatchObject({ status: 401 });
    expect(await (await hotel.guest()).call('GET /booking/list')).toEqual([]);

    for (const [key, status, code] of [
      [{ number_booking: coming }, 409, 'guest_has_stay'],
      [{ user_id: staff.userId }, 409, 'staff_account'],
      [{ phone: '+79000000000' }, 404, 'not_found'],
      [{}, 400, 'invalid'],
    ] as const) {
      expect(await staff.refusal('POST /desk/erasure', key)).toMatchObject({ status, code });
    }

    hotel.setTime('2028-06-12T09:00:00Z');
    await hotel.drain();
    // Her new account has her name again, but nothing else of the register's.
    const registered = /Игоревна|1990-01-02|0019 000123|Mustermann/;
    expect(await tablesWith(registered)).toEqual([]);
    await hotel.stop();
    if (database === 'sqlite') expect(filesWith(registered)).toEqual([]);
  });

  test("a mistyped phone never drags a stranger's account or booking into an erasure", async () => {
    const hotel = await open();
    const [anna, visitor, staff] = [await hotel.guest(), await hotel.visitor(), await hotel.staff()];
    const numbers = [];
    for (let made = 0; made < 2; made += 1) {
      const { number_booking } = await book(visitor, { guest: { ...BORIS, phone: ANNA.phone } });
      await visitor.call('POST /booking/cancelbooking', { number_booking });
      numbers.push(number_booking);
    }
    expect(await staff.call('POST /desk/erasure', { number_booking: numbers[0] })).toEqual({ bookings: 1 });
    expect(await anna.call('GET /user/info')).toMatchObject(ANNA);
    expect(await staff.call('POST /desk/erasure', { user_id: anna.userId })).toEqual({ bookings: 0 });
  });

  test('waits until the money that the hotel owes has been handed back', async () => {
    const hotel = await open();
    const [anna, staff] = [await hotel.guest(), await hotel.staff()];
    const { number_booking } = await book(anna);
    await payAtDesk(hotel, number_booking, 500_000);
    await anna.call('POST /booking/cancelbooking', { number_booking });
    expect(await staff.refusal('POST /desk/erasure', { user_id: anna.userId })).toMatchObject({ code: 'money_owed' });
  });

  test('a booking that only carries the phone is not downloaded', async () => {
    const hotel = await open();
    await book(await hotel.visitor(), { guest: { ...BORIS, phone: ANNA.phone } });
    expect((await (await hotel.guest()).call('GET /user/data')).content).not.toContain(BORIS.surname);
  });
});
