import { expect, test, vi } from 'vitest';
import { SKIP } from '@contract/imports';
import { billOf } from '../../server/domain/folios/bill';
import { ofBooking } from '../../server/domain/folios/folios';
import { rememberLink } from '../../server/domain/inventory/linked';
import { importBookings } from '../../server/features/transfer/import';
import { onBothDatabases, openHotel } from '../support/api';
import { book, SINGLE } from '../support/bookings';
import { dumpTables } from '../support/database';
import { bookingPage, freeRooms, saleRequest, sell } from '../support/desk';
import type { TestHotel } from '../support/hotel';
import { importDesk } from '../support/imports';
import { mailTo } from '../support/payments';

const HEADER = 'Booking number,Status,Arrival,Departure,Category,Door,Surname,Total,Paid';
const fileOf = (...rows: string[]) =>
  [HEADER, ...rows.map((row) => row.replace(/ (\d\d)-(\d\d) /, ',2027-06-$1,2027-06-$2,'))].join('\n');
const UPDATE = { update: true };

async function deskOf(hotel: TestHotel) {
  const admin = await hotel.staff('admin');
  const desk = importDesk(admin);
  const stored = async (number: string) => {
    const booking = await hotel.booking(await desk.numberOf(number));
    return { ...booking, bill: await billOf(hotel.ctx, ofBooking(booking.id)) };
  };
  const outcomes = async (...asked: Parameters<typeof desk.preview>) =>
    Object.fromEntries((await desk.preview(...asked)).plan!.bookings.map(({ number, outcome }) => [number, outcome]));
  return {
    ...desk,
    admin,
    stored,
    outcomes,
    pageOf: async (number: string) => bookingPage(admin, await desk.numberOf(number)),
  };
}

onBothDatabases('import at the desk', (open) => {
  test('a preview asks what is unclear and stores nothing, and the answers hold for the next file', async () => {
    const hotel = await open();
    const { admin, preview, agreed, request, stored } = await deskOf(hotel);
    const header = 'Заявка;Этап;С;По;Жильё;Цена;Менеджер';
    const file = `${header}\nZ-1;Ждём;06/07/2027;06/09/2027;Твин;5000;Ия\nZ-2;Думает;06/08/2027;06/09/2027;Твин;5000;Ия`;
    expect(await (await hotel.staff()).refusal('POST /desk/import/preview', request(file))).toMatchObject({
      status: 403,
    });
    const before = await dumpTables(hotel.ctx.db);
    const transactions = vi.spyOn(hotel.ctx.db, 'transaction');

    const unread = await preview(file);
    expect(unread).toMatchObject({ row_count: 2, questions: 1, plan: null, is_remembered: false });
    expect(unread.columns[5]).toMatchObject({
      text: 'Цена',
      samples: ['5000'],
      meaning: null,
      doubt: expect.stringContaining('night'),
    });
    const meanings = ['number', 'status', 'start', 'finish', 'category', 'nightPrice'] as const;
    const columns = meanings.map((meaning, index) => ({ text: header.split(';')[index]!, meaning }));
    expect(await preview(file, { choices: { columns } })).toMatchObject({
      questions: 4,
      problems: [],
      dates: { sample: '06/07/2027', dmy: '2027-07-06', mdy: '2027-06-07', order: null },
      statuses: [{ text: 'Ждём', meaning: null }, { text: 'Думает' }],
      categories: [{ text: 'Твин', rows: 2, meaning: null }],
    });
    const choices = {
      columns,
      date_order: 'mdy' as const,
      statuses: [
        { text: 'Ждём', meaning: 'confirmed' as const },
        { text: 'Думает', meaning: SKIP as typeof SKIP },
      ],
      categories: [{ text: 'Твин', meaning: 'double' }],
      source: 'Пример.Тур',
    };
    expect((await preview(file, { choices })).plan).toMatchObject({
      total: 1_000_000,
      bookings: [{ outcome: 'add', number: 'Z-1', start: '2027-06-07', finish: '2027-06-09' }],
    });
    const statuses = [choices.statuses[0]!, { text: 'Думает', meaning: 'cancelled' as const }];
    const { plan } = await preview(file, { choices: { ...choices, statuses } });
    expect([plan!.lapsed > 0, plan!.total - plan!.lapsed]).toEqual([true, 1_000_000]);
    expect(transactions).not.toHaveBeenCalled();
    expect(await dumpTables(hotel.ctx.db)).toEqual(before);

    // Two taps, or a repeat after a lost reply.
    const order = await agreed(file, { choices });
    const replies = await Promise.all([order, order].map((same) => admin.call('POST /desk/import', same)));
    expect(replies.map(({ added }) => added).toSorted((a, b) => a - b)).toEqual([0, 1]);
    expect(await stored('Z-1')).toMatchObject({ source: 'import', via: 'site', site_name: 'Пример.Тур' });
    expect(await preview(file.replace('Z-1', 'Z-3'))).toMatchObject({
      is_remembered: true,
      plan: { bookings: [{ number: 'Z-3', start: '2027-06-07' }] },
    });
    // What a file shows of its dates outweighs what held for the last one.
    const dayFirst = await preview(`${header}\nZ-4;Ждём;12/06/2027;14/06/2027;Твин;5000;Ия`);
    expect(dayFirst.plan?.bookings).toMatchObject([{ start: '2027-06-12' }]);
  });

  test('a room that is sold after the preview is not sold twice', async () => {
    const hotel = await open();
    const { admin, agreed, run } = await deskOf(hotel);
    const file = fileOf('S-1,confirmed 10-12 single,,Sample,12000,0');
    const order = await agreed(file);
    await book(await hotel.visitor(), { rooms: [SINGLE] });
    expect(await admin.refusal('POST /desk/import', order)).toMatchObject({ status: 409, code: 'import_changed' });
    expect(await admin.refusal('POST /desk/import', await agreed(file))).toMatchObject({
      status: 409,
      code: 'overbooked',
    });
    expect(await run(file, { allow_overbooking: true })).toMatchObject({ added: 1 });
  });

  test('on request, a newer file changes, cancels and brings back, to the kopeck', async () => {
    const hotel = await open();
    const { admin, run, preview, outcomes, stored, pageOf } = await deskOf(hotel);
    const untouched = 'U-4,confirmed 20-22 double,,Fourth,100,0';
    await run(
      fileOf(
        'U-1,confirmed 10-12 double,101,First,20000,5000',
        'U-2,confirmed 10-12 single,201,Second,12000,12000',
        'U-3,confirmed 15-16 double,,Third,1,0',
        untouched,
      ),
    );
    const newer = [
      'U-5,confirmed 10-12 single,201,Fifth,12000,0',
      'U-1,confirmed 11-14 double,102,First,30000.01,7000.50',
      'U-2,cancelled 10-12 single,201,Second,12000,12000',
      untouched,
    ];
    const file = fileOf(...newer);
    expect(await outcomes(file)).toEqual({ 'U-5': 'add', 'U-1': 'differs', 'U-2': 'differs', 'U-4': 'same' });
    expect((await preview(file)).plan?.overbooking).toHaveLength(1);
    const { plan } = await preview(file, UPDATE);
    expect(plan).toMatchObject({
      overbooking: [],
      counts: ['add', 'change', 'cancel', 'missing', 'same'].map((outcome) => ({ outcome, bookings: 1 })),
    });
    expect(plan?.bookings[1]?.changes.map(({ what }) => what)).toEqual(['Dates', 'Door', 'Total', 'Paid']);

    expect(plan?.bookings[2]?.remark).toMatch(/12,000.* will be overpaid/);

    expect(await run(file, UPDATE)).toEqual({ added: 1, changed: 1, cancelled: 1 });
    expect(await stored('U-1')).toMatchObject({
      finish: '2027-06-14',
      bill: { sale: 3_000_001, paid: 700_050, due: 2_299_951 },
    });
    expect(await stored('U-2')).toMatchObject({
      status: 'cancelled',
      bill: { owed: 0, paid: 1_200_000, excess: 1_200_000 },
    });
    expect([await (await pageOf('U-1')).doors(), await (await pageOf('U-5')).doors()]).toEqual([
      ['102 11–14'],
      ['201 10–12'],
    ]);
    expect([
      await freeRooms(admin, 'double', '2027-06-10', '2027-06-11'),
      await freeRooms(admin, 'double', '2027-06-13', '2027-06-14'),
    ]).toEqual([3, 2]);
    const after = await dumpTables(hotel.ctx.db);
    expect(await run(file, UPDATE)).toEqual({ added: 0, changed: 0, cancelled: 0 });
    expect(await dumpTables(hotel.ctx.db)).toEqual(after);

    expect(await run(file, { ...UPDATE, cancel_missing: true })).toMatchObject({ cancelled: 1 });
    expect(await stored('U-3')).toMatchObject({ status: 'cancelled' });
    expect(await run(fileOf(...newer, 'U-3,confirmed 15-16 double,,Third,1,0'), UPDATE)).toMatchObject({ changed: 1 });
    expect(await stored('U-3')).toMatchObject({ status: 'confirmed', bill: { due: 100 } });
    expect(await freeRooms(admin, 'double', '2027-06-15', '2027-06-16')).toBe(2);

    // One guest leaves and the next takes the door, all in the other system.
    hotel.setTime('2027-06-12T16:00:00+03:00');
    const later = await deskOf(hotel);
    await later.run(fileOf('U-1,in house 11-14 double,102,Firstly,30000.01,7000.50'), UPDATE);
    const turnover = fileOf(
      'U-6,in house 12-13 double,102,Sixth,9000,0',
      'U-1,checked out 11-12 double,102,Firstly,10000,10000',
    );
    expect(await later.run(turnover, UPDATE)).toEqual({ added: 1, changed: 1, cancelled: 0 });
    expect(await later.stored('U-1')).toMatchObject({
      status: 'checked_out',
      surname: 'Firstly',
      bill: { sale: 1_000_000, balance: 0 },
    });
    expect(await (await later.pageOf('U-6')).doors()).toEqual(['102 12–13']);
    expect(await later.outcomes(fileOf('U-1,cancelled 11-12 double,,Firstly,0,0'), UPDATE)).toEqual({ 'U-1': 'kept' });
  });

  test('what was done here since stays, and the preview says why', async () => {
    const hotel = await open();
    const { admin, run, preview, outcomes, stored, pageOf } = await deskOf(hotel);
    const rows = [
      'O-1,confirmed 10-12 double,,Paid,20000,0',
      'O-2,confirmed 13-15 double,,Moved,20000,0',
      'O-3,confirmed 16-18 double,101,Placed,20000,0',
      'O-4,confirmed 19-20 double,,Misspelt,9000,0',
    ];
    await run(fileOf(...rows));
    await (await pageOf('O-1')).act('POST /desk/bill/payment', { amount: 500_000, method: 'cash' });
    await (await pageOf('O-2')).setDeparture('2027-06-16');
    await (await pageOf('O-3')).act('POST /desk/booking/assign', { position: 0, door: '103' });
    await (await pageOf('O-4')).act('POST /desk/booking/contact', { surname: 'Spelt' });
    expect(Object.values(await outcomes(fileOf(...rows), UPDATE))).toEqual(['same', 'same', 'same', 'same']);

    const rebooked = 'O-4,confirmed 20-21 double,,Misspelt,8000,0';
    const newer = fileOf(
      rows[0]!.replace('confirmed', 'cancelled'),
      rows[1]!.replace('20000', '1'),
      rows[2]!.replace('16-18', '16-19'),
      rebooked,
    );
    expect(
      (await preview(newer, UPDATE)).plan?.bookings.map(
        ({ number, outcome, remark }) => `${number} ${outcome}: ${remark}`,
      ),
    ).toEqual([
      'O-3 change: Its door was assigned at the desk, and stays',
      'O-4 change: The guest’s details were corrected here, and stay',
      'O-1 kept: Its bill has been worked on here since it was imported',
      'O-2 kept: It has been changed here since it was imported',
    ]);
    const { notes, updated } = await importBookings(hotel.ctx, Buffer.from(newer), UPDATE);
    expect([updated, notes[0]]).toEqual([
      { changed: 2, cancelled: 0 },
      expect.stringContaining('Row 2, booking "O-1": left as it is. Its bill'),
    ]);
    expect(await stored('O-1')).toMatchObject({ status: 'confirmed', bill: { paid: 500_000, due: 1_500_000 } });
    expect(await stored('O-2')).toMatchObject({ finish: '2027-06-16' });
    expect(await (await pageOf('O-3')).doors()).toEqual(['103 16–19']);
    expect(await stored('O-4')).toMatchObject({ surname: 'Spelt', bill: { due: 800_000 } });
    const without = fileOf('O-9,confirmed 09-10 single,,Ninth,1,0', rebooked);
    expect(await outcomes(without, { ...UPDATE, cancel_missing: true })).toMatchObject({
      'O-1': 'missing',
      'O-2': 'missing',
      'O-3': 'cancel',
    });

    // A travel site's booking is entered once, whether by hand or by its export.
    const site = (number: string) => ({
      via: 'site' as const,
      site: { name: 'Booking.com', number },
      start: '2027-06-25',
      finish: '2027-06-26',
    });
    await sell(admin, site('5001'));
    const exported = `Book number,Guest name(s),Check-in,Check-out,Status,Price,Unit type
5001,Anna Primerova,2027-06-25,2027-06-26,ok,9000 RUB,double
5002,Jo Specimen,2027-06-25,2027-06-26,ok,9000 RUB,double`;
    expect(await outcomes(exported, UPDATE)).toEqual({ 5001: 'kept', 5002: 'add' });
    await run(exported);
    expect(await admin.refusal('POST /desk/sale', { ...saleRequest(site('5002')), total: 1_000_000 })).toMatchObject({
      code: 'already_entered',
    });
  });
});

test('an import takes no new night of a category that TravelLine sells, and says so by row', async () => {
  const categories = [
    { id: 'double', rooms: 3, adults: 2, price: 10000, travellineId: '7' },
    { id: 'single', rooms: 1, adults: 1, price: 6000 },
  ];
  const hotel = await openHotel({ settings: { categories } });
  const { run, preview } = await deskOf(hotel);
  await run(fileOf('L-1,confirmed 10-12 double,,Early,20000,0'));
  await rememberLink(hotel.ctx);
  const allowed = [
    'L-2,checked out,2027-05-01,2027-05-03,double,,Past,1,1',
    'L-3,cancelled 10-12 double,,Gone,1,0',
    'L-4,confirmed 10-12 single,,Ours,1,0',
  ];
  const file = fileOf('L-1,confirmed 10-13 double,,Early,30000,0', ...allowed, 'L-5,confirmed 20-21 double,,New,1,0');
  expect(await preview(file, UPDATE)).toMatchObject({
    plan: null,
    problems: [{ rows: 'Rows 2, 6', text: expect.stringContaining('through TravelLine') }],
  });
  await expect(importBookings(hotel.ctx, Buffer.from(file), { allowOverbooking: true })).rejects.toThrow(
    'Row 6: The hotel sells',
  );
  expect(await run(fileOf('L-1,confirmed 10-11 double,,Early,10000,0', ...allowed), UPDATE)).toMatchObject({
    added: 3,
    changed: 1,
  });
});

test('a newer file does not bring back a guest who was erased', async () => {
  const hotel = await openHotel();
  const { run, stored } = await deskOf(hotel);
  const row = 'E-1,checked out,2027-05-01,2027-05-03,double,,Forgotten,100,100';
  await run(fileOf(row));
  const { id } = await stored('E-1');
  await hotel.asStaff(async (tx) => {
    for (const { guestData } of tx.modules)
      await guestData?.erase?.(tx, { userId: null, bookingIds: [id], orderIds: [], phones: [], emails: [] });
  });
  await run(fileOf(row.replace('100,100', '200,200')), UPDATE);
  expect(JSON.stringify(await dumpTables(hotel.ctx.db))).not.toMatch(/forgotten/i);
});

test("a prepaid file gives no guest a code's tariff, and its cancellation leaves the money to be refunded", async () => {
  const tariffs = [{ id: 'partner', price: 100, codeOnly: true }, { id: 'early', minDaysAhead: 5 }, { id: 'standard' }];
  const hotel = await openHotel({ settings: { tariffs } });
  const { run, stored } = await deskOf(hotel);
  const file = (status: string) =>
    `Booking,Status,Arrival,Departure,Category,Email,Total\nP-1,${status},2027-06-10,2027-06-12,double,p@example.com,200`;
  await run(file('confirmed'), { choices: { is_prepaid: true } });
  expect(await stored('P-1')).toMatchObject({ sale: { rooms: [{ tariff: 'standard' }] }, bill: { paid: 20_000 } });

  const { notes } = await importBookings(hotel.ctx, Buffer.from(file('cancelled')), UPDATE);
  expect(notes[0]).toContain('answers that were given for an earlier file');
  expect(await stored('P-1')).toMatchObject({ status: 'cancelled', bill: { paid: 20_000, excess: 20_000 } });
  expect(await mailTo(hotel, 'p@example.com')).toEqual([]);
});
