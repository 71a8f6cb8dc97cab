import { parse } from 'csv-parse/sync';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { importBookings, type ImportOptions } from '../../server/features/transfer/import';
import { MAX_UNPACKED_BYTES } from '../../server/features/transfer/workbook';
import { openHotel } from '../support/api';
import type { TestHotel } from '../support/hotel';
import { exportOf, importDesk, workbookOf } from '../support/imports';

const ROOMY = {
  settings: {
    categories: [
      {
        id: 'double',
        name: { ru: 'Двухместный', en: 'Double Room' },
        rooms: Array.from({ length: 20 }, (_, index) => `${101 + index}`),
        adults: 2,
        children: 1,
        price: 10000,
      },
      {
        id: 'single',
        name: { ru: 'Одноместный', en: 'Single Room' },
        rooms: ['201', '202', '203', '204'],
        adults: 1,
        price: 6000,
      },
    ],
  },
};

/** Imports a file, and gives its notes with the rooms that it added, as the export has them. */
async function load(hotel: TestHotel, file: string | Uint8Array, options?: ImportOptions) {
  const exported = async () =>
    parse<Record<string, string>>(await exportOf(hotel, 'en'), { delimiter: ';', bom: true, columns: true });
  const before = new Set((await exported()).map((room) => room['Foyer number']));
  const { notes } = await importBookings(hotel.ctx, Buffer.from(file), options);
  return { notes: notes.join('\n'), rooms: (await exported()).filter((room) => !before.has(room['Foyer number'])) };
}

test("other systems' exports import as they come", async () => {
  const hotel = await openHotel(ROOMY);
  const bookingCom = await load(
    hotel,
    `Book number,Guest name(s),Check-in,Check-out,Status,Rooms,Adults,Price,Unit type
4000000001,"Ann Sample, Tom Van Example",2027-06-20,2027-06-22,ok,2,3,32000.01 RUB,"Double Room, Single Room"
4000000002,"Specimen, Jo",2027-06-21,2027-06-23,cancelled_by_guest,1,2,20000 RUB,Double Room
4000000003,Al Example,2027-06-22,2027-06-23,cancelled_by_hotel,1,2,,Double Room`,
  );
  expect(bookingCom.rooms).toMatchObject([
    {
      Surname: 'Sample',
      Name: 'Ann',
      Category: 'Double Room',
      Adults: '2',
      Total: '16000,01',
      Paid: '0,00',
      Source: 'Booking.com',
    },
    { 'Booking number': '4000000001', Surname: 'Example', Category: 'Single Room', Adults: '1', Total: '16000,00' },
    { Status: 'Cancelled', Surname: 'Specimen', Name: 'Jo', Total: '20000,00', Earned: '0,00' },
    { Status: 'Cancelled', Total: '0,00' },
  ]);

  const airbnb = await load(
    hotel,
    `"Confirmation code","Status","Guest name","Contact","# of adults","# of infants","Start date","End date","# of nights","Listing","Earnings"
"HM0001","Confirmed","Ann Sample","+7 900 111-22-33","2","1","6/7/2027","6/9/2027","2","Double Room","₽20,000.00"
"HM0002","Canceled by guest","Jo Specimen","","1","0","7/1/2027","7/2/2027","1","Single Room","₽3,000.00"
"HM0003","Arriving in 32 days","Al Example","+1 000","1","0","7/3/2027","7/4/2027","1","Single Room","₽6,000.00"`,
  );
  expect(airbnb.rooms).toMatchObject([
    {
      Arrival: '07.06.2027',
      Phone: "'+79001112233",
      'Ages of children': '0',
      Total: '20000,00',
      Paid: '20000,00',
      Source: 'Airbnb',
    },
    { Status: 'Cancelled', Penalty: '3000,00', Paid: '3000,00' },
    { Status: 'Confirmed', Phone: '' },
  ]);
  expect(airbnb.notes).toMatch(/paid in full\nRow 4: what is not a phone was left out/);

  const cloudbeds = await load(
    hotel,
    `Name,Phone Number,Mobile,Reservation Number,Amount Paid,Check in Date,Check out Date,Room Number,Room Type,Grand Total,Status
Ann Sample,+7 495 000-00-00,+7 900 111-22-33,900001,5000.00,20/06/2027,22/06/2027,N/A,Double Room,20000.00,Confirmed
Jo Specimen,+7 495 000-00-01,,900002,0,31/05/2027,03/06/2027,"102, 202","Double Room, Single Room",48000,In-House`,
  );
  expect(cloudbeds.rooms).toMatchObject([
    { Status: 'Checked in', Door: '102', Phone: "'+74950000001", Departure: '03.06.2027' },
    { Door: '202', Category: 'Single Room' },
    { Surname: 'Sample', Name: 'Ann', Phone: "'+79001112233", Door: '', Total: '20000,00', Paid: '5000,00' },
  ]);

  const mews = await load(
    hotel,
    await workbookOf({
      Parameters: [['Reservation report'], ['Start', new Date('2027-06-01')]],
      Reservations: [
        [
          'Number',
          'Last name',
          'First name',
          'Status',
          'Arrival',
          'Departure',
          'Requested category',
          'Space category',
          'Total amount',
        ],
        [
          71,
          'Sample',
          'Ann',
          'Confirmed',
          new Date('2027-06-20T14:00Z'),
          new Date('2027-06-22T23:30Z'),
          'Single Room',
          'Double Room',
          12000.1,
        ],
        [
          72,
          'Specimen',
          'Jo',
          'Canceled',
          new Date('2027-06-21'),
          new Date('2027-06-22'),
          'Single Room',
          null,
          0.1 + 0.2,
        ],
        ['Total', null, null, null, null, null, null, null, 12000.4],
      ],
    }),
  );
  expect(mews.rooms).toMatchObject([
    {
      'Booking number': '71',
      Arrival: '20.06.2027',
      Departure: '22.06.2027',
      Category: 'Double Room',
      Total: '12000,10',
    },
    { Status: 'Cancelled', Category: 'Single Room', Total: '0,30' },
  ]);
  expect(mews.notes).toContain('Row 2: the assigned category was taken');

  const bnovo = await load(
    hotel,
    `Код;Источник;Статус;Заезд;Выезд;Гость;Категория;Номер;Компания;Итого;Долг
N-1;Модуль бронирования;Новое;20.06.2027 14:00;22.06.2027 12:00;Анна Петровна Примерова;Двухместный;110;;20 000,00;15 000
N-2;booking.com;Проверено;21.06.2027;22.06.2027;Образцов Иван;Двухместный;111;ООО Пример;10000;0
N-3;;New;22.06.2027;23.06.2027;Тестова Ия;Двухместный;;-;10000;10000
N-4;;Verified;23.06.2027;24.06.2027;Тестов Ян;Двухместный;;;10000;10000`,
  );
  expect(bnovo.rooms).toMatchObject([
    {
      'Booking number': 'N-1',
      Status: 'Confirmed',
      Surname: 'Примерова',
      Door: '110',
      Paid: '5000,00',
      Source: 'The hotel’s website',
    },
    { Status: 'Confirmed', Surname: 'Образцов', Company: 'ООО Пример', Paid: '10000,00', Source: 'Booking.com' },
    { Status: 'Confirmed', Company: '', Source: 'Import' },
    { Status: 'Confirmed' },
  ]);
});

test('a column is read by all of its heading and by its cells, or else asked about', async () => {
  const hotel = await openHotel(ROOMY);
  let count = 0;
  const file = (headings: string, ...rows: string[]) =>
    [
      `${headings};Статус;Заезд;Выезд;Категория`,
      ...rows.map((row) => `${row.replace('@', `K-${++count}`)};Новая;10.06.2027;13.06.2027;double`),
    ].join('\n');
  const read = async (headings: string, row: string, options?: ImportOptions) =>
    (await load(hotel, file(headings, row), options)).rooms;

  expect(await read('Бронь;Стоимость (за ночь)', '@;5000')).toMatchObject([{ Total: '15000,00' }]);
  expect(await read('Бронь;Стоимость (за ночь);Итого', '@;5000;14000')).toMatchObject([{ Total: '14000,00' }]);
  expect(await read('Бронь;Rooms;Сумма', '@;2;30000')).toMatchObject([
    { Total: '15000,00' },
    { Position: '2', Total: '15000,00' },
  ]);
  expect(await read('Бронь;Rooms;Сумма', '@;105;30000')).toMatchObject([{ Door: '105' }]);
  expect(await read('Номер(а);Фолио №;Сумма', '101, 102;F-7;30000')).toMatchObject([
    { 'Booking number': 'F-7', Door: '101' },
    { 'Booking number': 'F-7', Door: '102' },
  ]);
  expect(await read('Бронь;Комната;Сумма', '@;12, корпус 2;1')).toMatchObject([{ Position: '1', Total: '1,00' }]);
  expect(await read('Бронь;Сумма;Примечание;Комментарий', '@;1;тихий;повыше')).toMatchObject([
    { Wishes: 'тихий\nповыше' },
  ]);

  const asked: [string, string][] = [
    [
      file('Бронь;Цена', '@;5000'),
      '"Цена": it may be the price of a night, or of the whole stay. Add --column "Цена=MEANING"',
    ],
    [
      file('Бронь;Сумма (за гостя)', '@;5000'),
      '"Сумма (за гостя)": it is like "Total", but its other words are not known',
    ],
    [file('Бронь;Сумма;Оплачено (%)', '@;5000;50'), '"Оплачено (%)": it is like "Paid"'],
    [file('Номер;Сумма', '103;5000'), `"Номер": it may be the booking’s number, a door`],
    [file('№;Сумма', '1;1', '2;1', '3;1'), `"№": it may be the booking’s number`],
    [file('Номер;Заявка №;Сумма', '9;@;1'), `"Номер": it may be the booking’s number`],
    [file('Код;Номер;Сумма', '9;@;1'), `"Код": it may be the booking’s number`],
    [file('Бронь;Номер(а);Сумма', '@;2;1'), '"Номер(а)": it may be a count of rooms'],
    [file('Бронь;Сумма;Сумма', '@;1;2'), '"Сумма" and "Сумма (3)" mean the same'],
    [file('Бронь;Номеров;Цена за ночь', '@;2;5000'), 'it may be for one room, or for all'],
    [file('Бронь;Номеров;Комната;Сумма', '@;1;106, 107;1'), 'the rooms do not add up'],
    [file('Бронь;Сумма;Валюта', '@;200;EUR'), 'Валюта "EUR": sums must be in roubles'],
  ];
  for (const [text, message] of asked) await expect(load(hotel, text)).rejects.toThrow(message);

  const choices = { columns: [{ text: 'цена', meaning: 'nightPrice' as const }] };
  expect(await read('Бронь;Цена', '@;5000', { choices })).toMatchObject([{ Total: '15000,00' }]);
  expect(await read('Цена;Бронь', '4000;@')).toMatchObject([{ Total: '12000,00' }]);

  const phones = [
    '-',
    'нет',
    '8 900 111-22-33, 8 900 111-22-44',
    '+7 900 111-22-55 +7 900 111-22-66',
    '89001112277 89001112288',
  ];
  const called = await load(hotel, file('Бронь;Сумма;Телефон;Почта', ...phones.map((phone) => `@;1;${phone};нет`)));
  expect(called.rooms.map(({ Phone }) => Phone)).toEqual(['', '', "'+79001112233", "'+79001112255", "'+79001112277"]);
  expect(called.notes).toContain('Rows 2, 3: what is not a phone was left out');
  expect(called.notes).toContain('Rows 4, 5, 6: of several phones');
  expect(await read('Бронь;Сумма;Телефон', '@;1;12', { choices: { skips_bad_contacts: true } })).toMatchObject([
    { Phone: '' },
  ]);
});

test('a file that is too large, damaged or no table gets a message that says so, in Russian too', async () => {
  const hotel = await openHotel();
  const admin = await hotel.staff('admin');
  const desk = importDesk(admin);
  const rows = [
    ['Номер брони', 'Статус', 'Заезд', 'Выезд', 'Категория', 'Сумма', 'Оплачено'],
    ['X-1', 'Новая', new Date('2027-06-10'), new Date('2027-06-12'), 'double', 20000, 777],
  ];
  const workbook = await workbookOf({ Брони: rows });
  const withSheet = (edit: (xml: string) => string) => {
    const parts = unzipSync(workbook);
    const name = 'xl/worksheets/sheet1.xml';
    return zipSync({ ...parts, [name]: strToU8(edit(Buffer.from(parts[name]!).toString())) }, { level: 1 });
  };
  const bomb = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(MAX_UNPACKED_BYTES + 1) }, { level: 1 }));
  // The size that the archive states for it.
  bomb.writeUInt32LE(100, 22);
  const csv = Buffer.from(
    'Номер брони;Статус;Заезд;Выезд;Категория;Сумма;Фамилия\nX-1;Новая;10.06.2027;12.06.2027;double;1;Ёлкина',
  );

  const files: [Uint8Array | string, string, string][] = [
    [bomb, 'The workbook is too large', 'Книга слишком велика'],
    [
      withSheet((xml) => xml.replace('</sheetData>', '<row r="900000"><c r="XFD900000"><v>1</v></c></row>$&')),
      'too large',
      'слишком велика',
    ],
    [workbook.subarray(0, 900), 'it is damaged', 'повреждена'],
    [zipSync({ 'word/document.xml': strToU8('<document/>') }), 'not an .xlsx workbook', 'не книга .xlsx'],
    [Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'an old .xls file', 'в старом формате .xls'],
    ['<html><table><tr><td>1</td></tr></table></html>', 'an old .xls file', 'в старом формате .xls'],
    ['%PDF-1.7\n', 'This is not a table', 'Это не таблица'],
    ['Уважаемые коллеги, высылаю список.\nС уважением', 'No header was found', 'нет таблицы с бронями'],
    [await workbookOf({ Пусто: [['Заметка']] }), 'No header was found', 'нет таблицы с бронями'],
    ['', 'The file is empty', 'Файл пуст'],
    [Buffer.concat([csv, Buffer.of(0xff)]), 'not UTF-8', 'Текст файла не читается'],
  ];
  for (const [file, english, russian] of files) {
    await expect(importBookings(hotel.ctx, Buffer.from(file))).rejects.toThrow(english);
    const refusal = await admin
      .with({ 'accept-language': 'ru' })
      .refusal('POST /desk/import/preview', desk.request(file));
    expect(refusal).toMatchObject({ status: 400, code: 'bad_file', message: expect.stringContaining(russian) });
  }

  const broken = withSheet((xml) => xml.replace(/<c r="G2"[^>]*><v>777/, '<c r="G2" t="e"><v>#REF!'));
  expect((await desk.preview(broken)).problems).toMatchObject([
    { rows: 'Row 2', text: expect.stringContaining('"#REF!": enter an amount') },
  ]);
  expect((await desk.preview(withSheet((xml) => xml.replace('<v>777', '<v>7.7705E2')))).plan?.paid).toBe(77_705);
  const rounded = await desk.preview(await workbookOf({ Брони: [rows[0]!, rows[1]!.with(0, 2e17)] }));
  expect(rounded.problems[0]?.text).toContain('has rounded these digits');
  const months = await workbookOf({ Июнь: rows, Июль: [['Отчёт'], [], rows[0]!, rows[1]!.with(0, 'X-2')] });
  expect(await desk.preview(months)).toMatchObject({ sheets: ['Июнь', 'Июль'], sheet: null, questions: 1, plan: null });
  expect(await desk.preview(months, { choices: { sheet: 'Июль' } })).toMatchObject({
    notes: [{ text: 'the sheet "Июнь" was left out' }],
    plan: { bookings: [{ number: 'X-2', row: 4 }], paid: 77_700 },
  });
});

test('a sum that is not in roubles, or is not there at all, is never taken for one', async () => {
  const desk = importDesk(await (await openHotel()).staff('admin'));
  const header = ['Номер брони', 'Статус', 'Заезд', 'Выезд', 'Категория', 'Сумма', 'Оплачено'];
  const row = ['X-1', 'Новая', new Date('2027-06-10'), new Date('2027-06-12'), 'double', 20000];
  const paidAs = (format: string) => workbookOf({ Брони: [header, [...row, { value: 200, type: Number, format }]] });
  const foreign = {
    '"$"#,##0.00': '200 $',
    '[$$-409]#,##0.00': '200 $',
    '#,##0.00\\ [$€-407];[Red]\\-#,##0.00\\ [$€-407]': '200 €',
    '#,##0\\ [$zł-415]': '200 zł',
    '#,##0 "USD"': '200 USD',
    '#,##0\\ \\U\\S\\D': '200 USD',
    '0 "тыс. руб."': '200 тыс.',
    '0%': '20000 %',
  };
  for (const [format, shown] of Object.entries(foreign))
    expect((await desk.preview(await paidAs(format))).problems[0]?.text).toContain(`"${shown}": enter an amount`);
  for (const format of ['#,##0.00\\ "₽"', '#,##0\\ [$₽-419]', '[$-419]0"р."', '0 [$RUB]', '_-* #,##0\\ _€_-', '[Red]0'])
    expect([format, (await desk.preview(await paidAs(format))).plan?.paid]).toEqual([format, 20_000]);

  const parts = unzipSync(await paidAs('0'));
  const name = 'xl/worksheets/sheet1.xml';
  const paidBy = (content: string) =>
    desk.preview(zipSync({ ...parts, [name]: strToU8(strFromU8(parts[name]!).replace('<v>200</v>', content)) }));
  expect((await paidBy('<f>F2/2</f><v></v>')).problems[0]?.text).toContain('"=F2/2": enter an amount');
  expect((await paidBy('<f>F2/2</f><v>10000</v>')).plan?.paid).toBe(1_000_000);

  const csv = (heading: string, cell: string) =>
    desk.preview(`${header.slice(0, -1).join(';')};${heading}\nX-1;Новая;10.06.2027;12.06.2027;double;200;${cell}`);
  expect((await csv('Валюта брони', 'EUR')).columns.at(-1)?.doubt).toContain('currency');
  expect((await csv('Валюта', 'Рубль')).plan?.total).toBe(20_000);
  expect((await csv('Долг', '')).problems[0]?.text).toContain('may mean paid or unpaid');
  expect((await csv('Оплачено', '300')).plan?.bookings[0]?.remark).toContain('will be overpaid');
});

test('dates that a spreadsheet has half converted, and rooms that are counted twice, are refused', async () => {
  const hotel = await openHotel(ROOMY);
  const header = ['Booking', 'Status', 'Category', 'Total', 'Arrival', 'Departure'];
  const stays = (...dates: (string | Date)[][]) => [
    header,
    ...dates.map((pair, index) => [`H-${index}`, 'ok', 'double', '100', ...pair]),
  ];
  const late = ['6/20/2027', '6/22/2027'];
  // 6/7/2027 and 6/9/2027, as a Russian Excel takes them.
  for (const file of [
    await workbookOf({ June: stays([new Date('2027-07-06'), new Date('2027-09-06')], late) }),
    stays(['06.07.2027', '06.09.2027'], late).join('\n'),
  ])
    await expect(load(hotel, file)).rejects.toThrow('swapped the day and the month');
  expect((await load(hotel, stays(['2027-06-12', '2027-06-14'], late).join('\n'))).rooms).toHaveLength(2);

  const rooms = (...counts: number[]) =>
    [
      `${header.join()},Position,Rooms,Company,Source`,
      ...counts.map((count, index) => `R-1,ok,double,100,2027-06-10,2027-06-12,${index + 1},${count},Физ. лицо,нет`),
    ].join('\n');
  await expect(load(hotel, rooms(2, 2))).rejects.toThrow('counts all its rooms again');
  const { rooms: added } = await load(hotel, rooms(2, 1));
  expect(added).toMatchObject(Array.from({ length: 3 }, () => ({ Company: '', Source: 'Import' })));
});
