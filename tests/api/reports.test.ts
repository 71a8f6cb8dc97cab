import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { sum } from '@contract/money';
import { onBothDatabases, openHotel } from '../support/api';
import { book, DOUBLE, SINGLE } from '../support/bookings';
import { sellWithDocuments as sell } from '../support/documents';
import { MASSAGE, order, SHOPS } from '../support/orders';
import { COMPANY, SELLER } from '../support/payments';
import { saveSettings } from '../support/settings';

const JUNE = { from: '2027-06-01', to: '2027-06-30' };
const JULY = { from: '2027-07-01', to: '2027-07-31' };
/** Noon in the hotel on 10 June, when `sell` has its guests arrive. */
const ARRIVAL = '2027-06-10T09:00:00Z';
const ON_SALE = {
  ...SELLER,
  meals: [
    { id: 'breakfast', name: 'Breakfast', price: 1000 },
    { id: 'half-board', name: 'Half board', price: 2500 },
  ],
  extras: [{ id: 'parking', name: 'Parking', price: 600 }],
};
const NO_OTHER = { meals: 0, extras: 0, orders: 0, charges: 0, penalties: 0 };

onBothDatabases('the report', (open) => {
  test('a past night keeps the rooms that the hotel had, and those entered while setting up were always there', async () => {
    const hotel = await open();
    const setRoomsOn = async (day: string, rooms: number) => {
      hotel.setTime(`${day}T09:00:00Z`);
      await saveSettings(hotel, (settings) => ({
        ...settings,
        categories: [{ id: 'double', rooms, adults: 2, price: 10000 }],
      }));
    };
    await setRoomsOn('2027-06-05', 10);
    await setRoomsOn('2027-07-11', 20);
    await setRoomsOn('2027-08-01', 5);
    const staff = await hotel.staff();
    const available = async (period: typeof JUNE) => (await staff.call('GET /desk/report', period)).available_nights;
    const [may, august] = [
      { from: '2027-05-01', to: '2027-05-31' },
      { from: '2027-08-01', to: '2027-08-31' },
    ];
    expect(await Promise.all([may, JUNE, JULY, august].map(available))).toEqual([310, 300, 10 * 10 + 21 * 20, 155]);
  });

  test('a group is among the debts while one room has left and the next has not come', async () => {
    const staff = await (await open({ now: '2027-06-10T12:00:00Z' })).staff();
    const group = await sell(staff, { rooms: [DOUBLE, DOUBLE] });
    await group.act('POST /desk/booking/check-in', { positions: [0], doors: ['101'] });
    await group.act('POST /desk/booking/check-out', { allow_unpaid: true });
    expect(await staff.call('GET /desk/report/debts')).toMatchObject({ total: 4_000_000, in_house: 4_000_000 });
  });

  test('counts each night in its own period, category and source, at what it was sold for', async () => {
    const hotel = await open({ settings: ON_SALE });
    const [staff, visitor] = [await hotel.staff(), await hotel.visitor()];
    await book(visitor, {
      start: '2027-06-29',
      finish: '2027-07-02',
      rooms: [{ ...DOUBLE, meal: 'breakfast' }],
      extras: [{ id: 'parking', quantity: 1 }],
    });
    await sell(staff, { rooms: [SINGLE], deal: { percent: 10, reason: 'A regular' } });
    await sell(staff, {
      via: 'site',
      site: { name: 'Example Travel', collected: 1_500_001 },
      deal: { total: 1_500_001, reason: 'Its price' },
    });
    await book(visitor, { payment: 'online' });
    const { number_booking } = await book(visitor, { start: '2027-06-20', finish: '2027-06-21' });
    await visitor.call('POST /booking/cancelbooking', { number_booking });
    await staff.call('POST /desk/rooms/outage', {
      category: 'double',
      door: '103',
      from: '2027-06-21',
      to: '2027-06-22',
      reason: 'Paint',
    });

    const june = await staff.call('GET /desk/report', JUNE);
    expect(june).toMatchObject({
      room_nights: 6,
      available_nights: 118,
      out_of_service_nights: 2,
      lodging_revenue: 4_580_001,
      occupancy: 5.08,
      adr: 763_334,
      revpar: 38_814,
      other_revenue: { ...NO_OTHER, meals: 400_000, extras: 60_000 },
      total_revenue: 5_040_001,
      by_month: [{ month: '2027-06', room_nights: 6, available_nights: 118 }],
      by_category: [
        { category: 'double', room_nights: 4, available_nights: 88, lodging_revenue: 3_500_001 },
        { category: 'single', room_nights: 2, available_nights: 30, lodging_revenue: 1_080_000 },
      ],
      by_source: [
        { name: 'The hotel’s website', lodging_revenue: 2_000_000 },
        { name: 'Example Travel', lodging_revenue: 1_500_001 },
        { name: 'Phone', lodging_revenue: 1_080_000 },
      ],
      tax_by_month: [],
      previous: { from: '2027-05-01', to: '2027-05-31', room_nights: 0, available_nights: 124, adr: 0 },
    });
    expect(june.by_night).toHaveLength(30);
    expect(june.by_night[9]).toMatchObject({ night: '2027-06-10', room_nights: 2, occupancy: 50 });
    expect(sum(june.by_night.map((night) => night.lodging_revenue))).toBe(june.lodging_revenue);
    const { previous: _may, ...ofJune } = june;
    expect(await staff.call('GET /desk/report', JULY)).toMatchObject({
      room_nights: 1,
      lodging_revenue: 1_000_000,
      other_revenue: { ...NO_OTHER, meals: 200_000 },
      previous: ofJune,
    });
  });

  test("follows a group's rooms one by one, and adds up to its bill whatever was moved, voided or held", async () => {
    const hotel = await open({ settings: { ...ON_SALE, taxes: { touristTax: { percent: 2 } } }, now: ARRIVAL });
    let staff = await hotel.staff();
    const group = await sell(staff, {
      finish: '2027-06-13',
      rooms: [DOUBLE, DOUBLE, { ...DOUBLE, extraBeds: 1, adults: 3 }],
      company: COMPANY,
      deal: { discount: 1_000_001, reason: 'A group' },
    });
    await group.act('POST /desk/booking/revise', {
      rooms: [{ position: 1, start: '2027-06-11' }],
      waive_penalty: true,
    });
    await group.act('POST /desk/booking/check-in', { positions: [0, 2], doors: ['101', '103'] });
    await group.act('POST /desk/bill/deposit', { amount: 500_000, method: 'cash' });
    const charge = async (amount: number) =>
      (await group.act('POST /desk/bill/charge', { title: 'Minibar', amount, reason: 'Water' })).bill.charges.at(-1)!
        .id;
    await group.act('POST /desk/bill/void', { charge_id: await charge(99_900), reason: 'Wrong room' });
    await group.act('POST /desk/bill/move', { entry_ids: [await charge(45_000)], payer: 'company' });
    const night = await hotel.ctx.db
      .selectFrom('folio_entries')
      .select('id')
      .where('night', '=', '2027-06-12')
      .where('kind', '=', 'night')
      .orderBy('id')
      .executeTakeFirstOrThrow();
    await group.act('POST /desk/bill/move', { entry_ids: [night.id], payer: 'guest' });
    const { total } = (await group.read()).booking;

    const report = await staff.call('GET /desk/report', JUNE);
    expect(report).toMatchObject({ room_nights: 8, unused_nights: 0, other_revenue: { ...NO_OTHER, charges: 45_000 } });
    expect(report.by_night.slice(9, 13).map(({ room_nights }) => room_nights)).toEqual([2, 3, 3, 0]);
    expect(report.tourist_tax).toBeGreaterThan(0);
    expect(report.lodging_revenue + report.tourist_tax).toBe(total);

    hotel.setTime('2027-06-12T07:00:00Z');
    staff = await hotel.staff();
    const { number_booking } = group;
    const { version } = (await staff.call('GET /desk/booking', { number_booking })).booking;
    await staff.call('POST /desk/booking/check-out', { number_booking, version, positions: [0] });
    expect(await staff.call('GET /desk/report', JUNE)).toMatchObject({
      room_nights: 7,
      unused_nights: 1,
      lodging_revenue: report.lodging_revenue,
    });
  });

  test("an early check-in goes with the room's first night and a late check-out with its last", async () => {
    const hotel = await open();
    const staff = await hotel.staff();
    const stay = await sell(staff, { start: '2027-06-30', finish: '2027-07-02', rooms: [DOUBLE, DOUBLE] });
    await stay.act('POST /desk/booking/revise', {
      rooms: [
        { position: 0, early: { time: '10:00', price: 1_000 }, late: { time: '15:00', price: 20_000 } },
        { position: 1, start: '2027-07-01', early: { time: '10:00', price: 300_000 } },
      ],
    });
    expect(await staff.call('GET /desk/report', JULY)).toMatchObject({
      lodging_revenue: 2_000_000,
      other_revenue: { extras: 320_000 },
      previous: { room_nights: 1, lodging_revenue: 1_000_000, other_revenue: { extras: 1_000 } },
    });
  });

  test('a no-show leaves only its penalty, and a charge voided later leaves a closed month as it was', async () => {
    const hotel = await open({ settings: SHOPS });
    const absent = await book(await hotel.visitor());
    const present = await book(await hotel.guest());
    await order(await hotel.guest(), MASSAGE);
    hotel.setTime('2027-06-30T20:59:00Z');
    const staff = await hotel.staff();
    const seen = async ({ number_booking }: typeof absent) => ({
      number_booking,
      version: (await hotel.booking(number_booking)).version,
    });
    await staff.call('POST /desk/booking/no-show', await seen(absent));
    const { bill } = await staff.call('POST /desk/bill/charge', {
      ...(await seen(present)),
      title: 'Vase',
      amount: 70_000,
      reason: 'Broken',
    });
    hotel.advance(60_000);
    await staff.call('POST /desk/bill/void', {
      ...(await seen(present)),
      charge_id: bill.charges.at(-1)!.id,
      reason: 'Mended',
    });
    expect(await staff.call('GET /desk/report', JULY)).toMatchObject({
      other_revenue: { ...NO_OTHER, charges: -70_000 },
      previous: {
        room_nights: 2,
        lodging_revenue: present.total,
        other_revenue: { ...NO_OTHER, orders: 500_000, charges: 70_000, penalties: 1_000_000 },
      },
    });
  });

  test('the tourist tax is split by month, rate, minimum and exemption, and is no part of the revenue', async () => {
    const taxes = {
      vat: { lodging: 10 },
      touristTax: { percent: 2 },
      touristTaxRates: [{ from: '30.06.2027', percent: 3 }],
    };
    const hotel = await open({ settings: { taxes } });
    const staff = await hotel.staff();
    const dates = { start: '2027-06-29', finish: '2027-07-02' };
    const paying = await sell(staff, dates);
    await sell(staff, { finish: '2027-06-11', deal: { total: 230_000, reason: 'A friend' } });
    const veteran = await sell(staff, { rooms: [SINGLE], deal: { total: 1_100_000, reason: 'A regular' } });
    const exempt = (tax_exemption: 'veteran' | null) =>
      veteran.act('POST /desk/booking/people', { position: 0, people: [], tax_exemption });
    await exempt('veteran');

    const summer = { from: JUNE.from, to: JULY.to };
    const report = await staff.call('GET /desk/report', summer);
    const atThree = { percent: 3, nights: 1, base: 884_955, tax: 26_549, exempt: [] };
    expect(report.tax_by_month).toMatchObject([
      {
        month: '2027-06',
        percent: 2,
        nights: 2,
        tax: 27_857,
        by_rate: { nights: 1, base: 892_857, tax: 17_857 },
        by_minimum: { nights: 1, base: 200_000, tax: 10_000 },
        exempt: [{ exemption: 'veteran', nights: 2, base: 1_000_000 }],
      },
      { month: '2027-06', ...atThree },
      { month: '2027-07', ...atThree },
    ]);
    expect(report).toMatchObject({ tourist_tax: 80_955, lodging_revenue: 4_330_000 - 80_955 });
    expect(JSON.stringify(await paying.paper({ kind: 'bill' }))).toMatch(/tourist tax: \D*709\.55/);

    await exempt(null);
    expect((await staff.call('GET /desk/report', summer)).tax_by_month[0]).toMatchObject({ nights: 4, exempt: [] });
  });

  test('each night bears its own rate, across New Year and into a season, and the bill keeps what was sold', async () => {
    const touristTaxRates = [
      { from: '01.01.2028', percent: 4 },
      { from: '02.01', to: '31.03', percent: 1, minimumPerNight: 0 },
    ];
    const hotel = await open({ settings: { taxes: { touristTax: { percent: 3 }, touristTaxRates } } });
    const staff = await hotel.staff();
    const stay = await sell(staff, { start: '2027-12-31', finish: '2028-01-03' });
    expect((await staff.call('GET /desk/report', { from: '2027-12-01', to: '2028-01-31' })).tax_by_month).toMatchObject(
      [
        { month: '2027-12', percent: 3, tax: 29_126 },
        { month: '2028-01', percent: 4, tax: 38_462 },
        { month: '2028-01', percent: 1, tax: 9901 },
      ],
    );
    const taxOnBill = async () =>
      /tourist tax: \D*([\d.]+)/.exec(JSON.stringify(await stay.paper({ kind: 'bill' })))?.[1];
    expect(await taxOnBill()).toBe('774.89');
    await saveSettings(
      hotel,
      (settings) => void (settings.taxes.touristTaxRates = [{ from: '2027-01-01', percent: 5 }]),
    );
    expect(await taxOnBill()).toBe('774.89');
  });

  test('a dated rate reaches nights that were sold before it was known, and a new general rate does not', async () => {
    const hotel = await open({ settings: { taxes: { touristTax: { percent: 2 } } } });
    await sell(await hotel.staff());
    const touristTaxRates = [{ from: '11.06', to: '31.08', percent: 4 }];
    await hotel.start({ taxes: { touristTax: { percent: 1 }, touristTaxRates } });
    expect((await (await hotel.staff()).call('GET /desk/report', JUNE)).tax_by_month).toMatchObject([
      { percent: 2, nights: 1, tax: 19_608 },
      { percent: 4, nights: 1, tax: 38_462 },
    ]);
  });

  test("lists each payer's debt for stays that have begun, whatever deposit is held", async () => {
    const hotel = await open({ settings: ON_SALE, now: ARRIVAL });
    const staff = await hotel.staff();
    const firm = await sell(staff, { company: COMPANY });
    await firm.act('POST /desk/booking/check-in', { doors: ['101'] });
    await firm.act('POST /desk/bill/charge', { title: 'Minibar', amount: 45_000, reason: 'Water' });
    await firm.act('POST /desk/bill/deposit', { amount: 500_000, method: 'cash' });
    const gone = await sell(staff, { rooms: [SINGLE] });
    await gone.act('POST /desk/booking/check-in', { doors: ['201'] });
    await gone.act('POST /desk/bill/payment', { amount: 1_000_000, method: 'cash' });
    await gone.act('POST /desk/booking/check-out', { allow_unpaid: true });
    const prepaid = await sell(staff, { via: 'site', site: { name: 'Example Travel', collected: 2_000_000 } });
    await prepaid.act('POST /desk/booking/check-in', { doors: ['102'] });
    await sell(staff);
    expect(await staff.call('GET /desk/report/debts')).toMatchObject({
      total: 2_245_000,
      in_house: 2_045_000,
      count: 3,
      debts: [
        { number_booking: gone.number_booking, payer: 'guest', is_in_house: false, due: 200_000 },
        { number_booking: firm.number_booking, payer: 'company', payer_name: COMPANY.name, due: 2_000_000 },
        { number_booking: firm.number_booking, payer: 'guest', payer_name: null, due: 45_000 },
      ],
    });
  });

  test("tomorrow's breakfasts are for those who sleep here tonight, and are still tomorrow's after midnight", async () => {
    const hotel = await open({ settings: ON_SALE, now: ARRIVAL });
    const staff = await hotel.staff();
    const breakfast = { ...DOUBLE, meal: 'breakfast' };
    const group = await sell(staff, {
      rooms: [{ ...breakfast, children: [1] }, breakfast, { ...SINGLE, meal: 'half-board' }],
    });
    await group.act('POST /desk/booking/people', { position: 2, people: [{ surname: 'Образцов', name: 'Борис' }] });
    await group.act('POST /desk/booking/check-in', { positions: [0, 1], doors: ['102', '101'] });
    await group.act('POST /desk/booking/check-out', { positions: [1] });
    await book(await hotel.visitor(), { rooms: [breakfast], payment: 'online' });
    const expected = {
      day: '2027-06-11',
      portions: 3,
      small_children: 1,
      by_meal: [
        { meal: 'Breakfast', portions: 2 },
        { meal: 'Half board', portions: 1 },
      ],
      rooms: [
        { door: '102', has_arrived: true, portions: 2, small_children: 1 },
        { door: null, guest: expect.stringContaining('Образцов'), has_arrived: false, portions: 1 },
      ],
    };
    expect(await staff.call('GET /desk/report/breakfasts', {})).toMatchObject(expected);
    expect(await staff.call('GET /desk/report/breakfasts', { day: '2027-06-10' })).toMatchObject({ rooms: [] });
    hotel.setTime('2027-06-10T23:00:00Z');
    expect(await (await hotel.staff()).call('GET /desk/report/breakfasts', {})).toMatchObject(expected);
  });
});

test("the workbook has the report's figures as numbers, and what people typed as text", async () => {
  const hotel = await openHotel({ settings: { ...ON_SALE, taxes: { touristTax: { percent: 2 } } }, now: ARRIVAL });
  const staff = await hotel.staff();
  const name = '=1+1 <b>&"';
  const stay = await sell(staff, {
    via: 'site',
    site: { name },
    rooms: [{ ...DOUBLE, meal: 'breakfast', door: '101' }],
  });
  await stay.act('POST /desk/booking/check-in', { doors: ['101'] });
  const sheetsIn = async (language: string) => {
    const { content } = await staff.call('GET /desk/report/xlsx', JUNE, { 'accept-language': language });
    const sheets = await readWorkbook(Buffer.from(content, 'base64'));
    return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]));
  };
  const sheets = await sheetsIn('en');
  expect(sheets.Summary).toEqual(
    expect.arrayContaining([
      ['First night', new Date('2027-06-01'), new Date('2027-05-01')],
      ['Occupancy', 0.0167, 0],
      ['Room revenue', 19_607.84, 0],
      ['Tourist tax', 392.16, 0],
    ]),
  );
  expect(sheets['By night']).toHaveLength(32);
  expect(sheets['By source']![1]).toEqual([name, 2, 19_607.84, 9803.92, 0]);
  expect(sheets['Tourist tax']![1]).toEqual(['2027-06', 0.02, 100, 2, 19_607.84, 2, 19_607.84, 392.16, 0, 0, 392.16]);
  expect(sheets.Debts![1]).toEqual(expect.arrayContaining([stay.number_booking, 24_000]));
  expect(sheets.Breakfasts![1]).toEqual(expect.arrayContaining(['101', 'Breakfast', 2]));
  expect(Object.keys(await sheetsIn('ru'))).toContain('Туристический налог');
});

test('a period that cannot be reported is refused with its field, and a guest gets no report', async () => {
  const hotel = await openHotel();
  const staff = await hotel.staff();
  for (const [from, to, field] of [
    ['2027-06-02', '2027-06-01', 'to'],
    ['2027-02-30', '2027-06-01', 'from'],
    ['2017-01-01', '2027-06-01', 'to'],
    ['1000-01-01', '1000-01-31', 'from'],
  ])
    expect(await staff.refusal('GET /desk/report', { from, to })).toMatchObject({ status: 400, field });
  expect(await staff.call('GET /desk/report', { from: '2999-12-31', to: '2999-12-31' })).toMatchObject({
    available_nights: 4,
  });
  expect(await (await hotel.guest()).refusal('GET /desk/report', JUNE)).toMatchObject({ status: 403 });
});

test.each([
  [[{ from: '01.06', percent: 3 }], 'expected both the first and the last day'],
  [[{ from: '01.06.2027', to: '01.05.2027', percent: 3 }], 'expected a date on or after 2027-06-01'],
  [[{ from: '31.06.2027', percent: 3 }], 'expected a date that exists'],
  [
    [
      { from: '01.01.2028', percent: 4 },
      { from: '01.01.2027', percent: 3 },
    ],
    'a later one covers all of its nights',
  ],
])('dated rates that cannot be meant stop the start: %j', async (touristTaxRates, message) => {
  await expect(openHotel({ settings: { taxes: { touristTaxRates } } })).rejects.toThrow(message);
});
