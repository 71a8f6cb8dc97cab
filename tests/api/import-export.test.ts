import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { MAX_IMPORT_BYTES } from '@contract/imports';
import { importBookings, type ImportOptions } from '../../server/features/transfer/import';
import { MAX_IMPORT_ROWS } from '../../server/features/transfer/table';
import { billOf } from '../../server/domain/folios/bill';
import { ofBooking } from '../../server/domain/folios/folios';
import { packagePath } from '../../server/platform/base/package-root';
import { onBothDatabases, openHotel } from '../support/api';
import { book, DOUBLE, SINGLE } from '../support/bookings';
import { dumpTables } from '../support/database';
import { freeRooms, sell } from '../support/desk';
import type { TestHotel } from '../support/hotel';
import { payOnline } from '../support/payments';
import { checkIn } from '../support/stays';
import { exportOf } from '../support/imports';

const CLEAN = readFileSync(packagePath('tests', 'fixtures', 'bookings.csv'), 'utf8');
const HEADER = 'Number,Status,Arrival,Departure,Category,Total,Paid';
const ROW = 'B-1,confirmed,2027-06-10,2027-06-12,single,12000,0';

const load = (hotel: TestHotel, file: string | Uint8Array, options?: ImportOptions) =>
  importBookings(hotel.ctx, typeof file === 'string' ? Buffer.from(file) : file, options);
const rowsOf = (csv: string) => parse<Record<string, string>>(csv, { delimiter: ';', bom: true, columns: true });

function windows1251(text: string) {
  const letters = new TextDecoder('windows-1251').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

onBothDatabases('import and export', (open) => {
  test('an import takes rooms and money, sends nothing, earns nothing, and adds nothing the second time', async () => {
    const hotel = await open();
    await hotel.guest('+442079460000');
    const before = await dumpTables(hotel.ctx.db);
    const figures = { added: 4, alreadyHere: 0, roomNights: 10, total: 7_800_001, paid: 1_550_050, notes: [] };
    expect(await load(hotel, CLEAN, { dryRun: true })).toEqual(figures);
    expect(await dumpTables(hotel.ctx.db)).toEqual(before);

    expect(await load(hotel, CLEAN)).toEqual(figures);
    const after = await dumpTables(hotel.ctx.db);
    expect(
      Object.keys(after)
        .filter((table) => after[table]!.length !== before[table]!.length)
        .sort(),
    ).toEqual([
      'audit',
      'booking_references',
      'bookings',
      'folio_entries',
      'folios',
      'imported_bookings',
      'meta',
      'open_bills',
      'people',
      'room_claims',
      'room_stays',
    ]);
    expect(await load(hotel, CLEAN)).toMatchObject({ added: 0, alreadyHere: 4, notes: [] });
    expect(await dumpTables(hotel.ctx.db)).toEqual(after);

    const staff = await hotel.staff();
    const { number_booking: number } = (await staff.call('GET /desk/search', { q: 'A-101' })).bookings[0]!;
    expect(await staff.call('POST /booking/mybooking', { number_booking: number })).toMatchObject({
      guest: { surname: 'Ёлкина', phone: '+79001112233' },
      rooms: [{ adults: 2, children: [5] }],
      lines: [{ total: 1_000_001 }, { total: 1_000_000 }, { total: 1_000_000 }],
      paid: 350_050,
      due: 2_649_951,
    });
    const { rooms } = await staff.call('POST /booking/available', {
      start: '2027-06-10',
      finish: '2027-06-11',
      rooms: [{ adults: 1 }],
    });
    expect(Object.fromEntries(rooms[0]!.offers.map(({ category, free }) => [category, free]))).toEqual({
      double: 2,
      single: 1,
    });
  });

  test('an import that would overbook is refused with the dates, unless that is allowed', async () => {
    const hotel = await open();
    await book(await hotel.visitor(), { rooms: [SINGLE], start: '2027-06-11', finish: '2027-06-14' });
    const overbooked = 'Overbooked: "single" has 1 and needs 2 on the night of 2027-06-11 (rows 2)';
    await expect(load(hotel, `${HEADER}\n${ROW}`)).rejects.toThrow(overbooked);
    expect(await load(hotel, `${HEADER}\n${ROW}`, { allowOverbooking: true })).toMatchObject({
      added: 1,
      notes: [overbooked],
    });
  });

  test("the desk's export opens in Excel with no formula, and imports again", async () => {
    const hotel = await open();
    await load(hotel, CLEAN);
    const visitor = await hotel.visitor();
    const wishes = '=HYPERLINK("x");\n@SUM(1),+1';
    const { number_booking } = await book(visitor, { rooms: [DOUBLE, SINGLE], wishes, payment: 'online' });
    await payOnline(visitor, number_booking);
    await checkIn(hotel, number_booking, ['102', '201']);
    expect(await hotel.nobody.refusal('GET /desk/export')).toMatchObject({ status: 401 });
    const staff = (await hotel.staff()).with({ 'accept-language': 'ru' });
    const { filename, content } = await staff.call('GET /desk/export', {});

    expect([filename, content]).toEqual([
      'bookings-2027-06-10.csv',
      expect.stringMatching(/^\uFEFFНомер брони;Позиция;.*\r\n/),
    ]);
    const rows = rowsOf(content);
    expect(rows.flatMap(Object.values).filter((cell) => /^[=+\-@\t\r\n]/.test(cell))).toEqual([]);
    expect(rows.filter((row) => row['Номер брони'] === number_booking)).toMatchObject([
      {
        Заезд: '10.06.2027',
        Комната: '102',
        Телефон: "'+79001112233",
        Сумма: '20000,00',
        Оплачено: '32000,00',
        Пожелания: `'${wishes}`,
      },
      { Позиция: '2', Статус: 'Проживает', Сумма: '12000,00', Оплачено: '0,00' },
    ]);
    const late = await staff.call('GET /desk/export', { from: '2027-06-21', to: '2027-06-21' });
    expect(rowsOf(late.content).map((row) => row['Номер брони'])).toEqual(['A-102', 'A-102']);

    expect(await load(hotel, content)).toMatchObject({ added: 0, alreadyHere: 5 });
    const other = await open({ now: new Date(hotel.now()).toISOString() });
    await load(other, await exportOf(hotel, 'en'));
    expect(await exportOf(other, 'ru')).toBe(content);
  });

  test("the export carries a stay's own times, its source and its company into another hotel", async () => {
    const hotel = await open();
    const staff = await hotel.staff();
    const company = {
      name: 'ООО «Пример»',
      inn: '0000000018',
      kpp: '000001001',
      phone: '+74950000000',
      address: 'Примерная, 1',
    };
    const page = await sell(staff, {
      rooms: [SINGLE],
      company,
      via: 'site',
      site: { name: 'Пример.Тур' },
      arrival_time: '07:30',
    });
    await page.revise({
      rooms: [{ position: 0, early: { time: '07:00', price: 150_001 }, late: { time: '13:00', price: 0 } }],
    });
    await sell(staff, { via: 'walk_in' });
    const content = await exportOf(hotel, 'ru');
    expect(rowsOf(content)[0]).toMatchObject({ 'Ранний заезд с': '07:00', Сумма: '13500,01', Источник: 'Пример.Тур' });

    const other = await open();
    await load(other, content);
    expect(await exportOf(other, 'ru')).toBe(content);
    const copy = await other.booking(page.number_booking);
    expect(copy).toMatchObject({ check_in: '07:00', check_out: '13:00', via: 'site', arrival_time: '07:30' });
    expect(copy.sale.lines.map(({ total }) => total)).toEqual([600_000, 600_000, 150_001, 0]);
    expect(await freeRooms(await other.visitor(), 'single', '2027-06-09', '2027-06-10')).toBe(0);
    const shown = await (await other.staff()).call('GET /desk/booking', { number_booking: page.number_booking });
    expect(shown.site_name).toBe('Пример.Тур');
    expect((await billOf(other.ctx, ofBooking(copy.id))).folios).toMatchObject([
      { balance: 0 },
      { payer: 'company', balance: 1_350_001 },
    ]);
  });
});

test('files as people save them give the same bookings as a clean one', async () => {
  const hotel = await openHotel();
  const cells = parse(CLEAN, { delimiter: ';' });
  const joined = (delimiter: string) => cells.map((row) => row.map((cell) => `"${cell}"`).join(delimiter)).join('\r\n');
  const english =
    'BOOKING NO.;position;Status;Check-in;Check-out;Room type;Adults;Ages;Last name;First name;Phone;E-mail;Total, RUB;Paid (₽);Notes';
  const files = {
    clean: CLEAN,
    commas: joined(','),
    'tabs in UTF-16': Buffer.from(`\uFEFF${joined('\t')}`, 'utf16le'),
    'UTF-16 with no BOM': Buffer.from(CLEAN, 'utf16le').swap16(),
    'windows-1251': windows1251(CLEAN),
    'a BOM and a sep line': `\uFEFFsep=;\r\n${CLEAN}`,
    'a title, empty rows and totals': `Отчёт "Брони, июнь\n\n${CLEAN.replaceAll('\n', '\n;;;\n\n')}Итого;;;;;;;;;;;;78000,01`,
    'other spellings': CLEAN.replace('3500,50', '3 500,50')
      .replaceAll('double', ' DOUBLE ')
      .replace('Выехал', 'CHECKED_OUT'),
    'English headings': CLEAN.replace(/.*/, english),
  };
  const exports = new Set<string>();
  for (const [name, file] of Object.entries(files)) {
    expect([name, await load(hotel, file)]).toMatchObject([name, { added: 4 }]);
    exports.add((await exportOf(hotel, 'ru')).replace(/;\d{8};/g, ';'));
    for (const table of [
      'folio_entries',
      'folios',
      'open_bills',
      'people',
      'room_stays',
      'room_claims',
      'booking_references',
      'bookings',
    ] as const)
      await hotel.ctx.db.deleteFrom(table).execute();
  }
  expect(exports.size).toBe(1);
});

test('what is wrong or ambiguous is named by row and cause, and nothing is imported', async () => {
  const hotel = await openHotel();
  await load(hotel, `${HEADER},Surname\n${ROW.replace('B-1', 'OLD').replace('single', 'double')},Ёлкина`);
  const before = await dumpTables(hotel.ctx.db);
  const second = (from: string, to: string) => `${HEADER}\n${ROW}\n\n${ROW.replace('B-1', 'B-2').replace(from, to)}`;
  const mistakes: [string | Uint8Array, string][] = [
    [second('2027-06-10', '06/10/2027'), 'Row 4: Arrival "06/10/2027": the day may come first, or the month'],
    [second('2027-06-12', '2027-06-10'), 'Row 4: Departure "2027-06-10": departure must be after arrival'],
    [second('12000', '"12,000"'), 'Row 4: Total "12,000": this may be thousands or a fraction'],
    [second('12000', '12000,50'), 'Row 4: it has 8 cells, and the header has 7'],
    [second(',0', ''), 'Row 4: it has 6 cells, and the header has 7. Is it cut short?'],
    [second('12000', ''), 'Row 4: Total: it is empty'],
    [
      second('single', 'palace'),
      'Row 4: "palace": the hotel file has no such category. Expected one of: double, single',
    ],
    [second('confirmed', 'maybe'), 'Row 4: Status "maybe": expected one of'],
    [second('confirmed', 'checked out'), 'Row 4: the status says that the arrival day has come, but it is 2027-06-10'],
    [second('B-2', 'B-1'), 'Row 4: booking "B-1" is also in row 2'],
    [second('B-2', '1.2E+15'), 'Row 4: Number "1.2E+15": a spreadsheet has rounded these digits'],
    [second('B-2', '"B-2'), 'Row 4: a quotation mark is opened and not closed'],
    [
      `${HEADER},Surname\n${ROW.replace('B-1', 'OLD').replace('06-10', '06-09')},Sample`,
      `Row 2: the number "OLD" already belongs to another guest’s`,
    ],
    [`${HEADER},Phone\n${ROW},12`, 'Row 2: Phone "12": expected one phone'],
    [`${HEADER},Nights\n${ROW},3`, 'Row 2: Nights "3": the dates make it 2'],
    [`${HEADER},Сумма\n${ROW},1`, 'Row 1: "Total" and "Сумма" mean the same'],
    [`${HEADER.replace('Total,', '')}\n`, 'Row 1: the column "Сумма" (or "Total") is missing'],
    [
      `${HEADER.replace('Status,', '')}\n${ROW.replace('confirmed,', '')}`,
      'Row 1: the column "Статус" (or "Status") is missing',
    ],
    ['one,two\n1,2', 'No header was found'],
    ['PK\x03\x04', 'This is not an .xlsx workbook'],
    [new Uint8Array(MAX_IMPORT_BYTES + 1), 'larger than 50 MB'],
    [`${HEADER}\n${'a,,,,,,\n'.repeat(MAX_IMPORT_ROWS + 1)}`, 'more than 200,000 rows'],
  ];
  for (const [file, message] of mistakes) await expect(load(hotel, file)).rejects.toThrow(message);
  expect(await dumpTables(hotel.ctx.db)).toEqual(before);
});

test('what the import decides for the user, it says', async () => {
  const hotel = await openHotel();
  const header = 'Номер;Статус;Заезд;Ночей;Категория;Тариф;Дети;ФИО;Сумма;Агент';
  const { notes } = await load(hotel, `${header}\n7;held;25/06/2027;2;double;Лето;1;Ёлкина Анна Петровна;100;-`);
  expect(notes).toEqual([
    'Row 1: the column "Агент" is not known, and was left out',
    'Row 1: there is no column "Оплачено" (or "Paid"), so nothing counts as paid',
    'Row 2: children without ages count as 6 years old',
    'Row 2: a hold cannot be paid here, so it counts as expired',
    'Row 2: a rate that the hotel does not have keeps its name, on the terms of "standard"',
  ]);
  expect(rowsOf(await exportOf(hotel, 'en'))).toMatchObject([
    { Status: 'Expired', Departure: '27.06.2027', Tariff: 'Лето', Surname: 'Ёлкина', Name: 'Анна Петровна' },
  ]);
});
