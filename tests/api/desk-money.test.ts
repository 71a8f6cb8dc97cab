import { expect, test } from 'vitest';
import type { DeskBooking } from '@contract/api/desk-booking';
import { statementOf } from '@contract/statement';
import { fromJson } from '../../server/platform/db/tables';
import type { Receipt, ReceiptItem } from '../../server/providers/payments/provider';
import { onBothDatabases, openHotel } from '../support/api';
import { ANNA, DOUBLE } from '../support/bookings';
import type { Client } from '../support/client';
import { type bookingPage, sell, tirelessStaff } from '../support/desk';
import type { TestHotel } from '../support/hotel';
import { COMPANY, mailTo, payOnline, SELLER } from '../support/payments';

const settings = {
  ...SELLER,
  taxes: { vat: { lodging: 10, services: 22, goods: 22 }, touristTax: { percent: 2, minimumPerNight: 100 } },
  extras: [{ id: 'parking', name: 'Parking', price: 500, per: 'night' }],
  charges: [{ id: 'water', name: 'Water', price: 150.5 }],
};
const TWO_WATERS = { items: [{ id: 'water', quantity: 2 }], total: 30_100 };
const FROM_A_SITE = { via: 'site', site: { name: 'Trips', collected: 1_500_000 }, guest: ANNA } as const;
const reason = 'A slip';

type Page = ReturnType<typeof bookingPage>;
type Line = DeskBooking['bill']['lines'][number];

async function move(page: Page, payer: 'guest' | 'company', isWanted: (line: Line) => boolean) {
  const lines = (await page.read()).bill.lines.filter(isWanted);
  const entry_ids = lines.flatMap(({ entries }) => entries.map(({ id }) => id));
  return page.act('POST /desk/bill/move', { entry_ids, payer, company: COMPANY });
}

/** A paper's rows, and its totals by their labels. */
async function paper(staff: Client, { number_booking }: Page, kind: 'bill' | 'invoice', narrowing = {}) {
  const { sections, totals } = await staff.call('GET /desk/documents/paper', { number_booking, kind, ...narrowing });
  return {
    rows: sections.flatMap(({ rows }) => rows).map((cells) => cells.filter(Boolean).join(' | ').replace(/\s/g, ' ')),
    totals: totals.map(({ label, value }) => (value ? `${label}: ${value}` : label)),
  };
}

const allMail = async (hotel: TestHotel) => (await mailTo(hotel)).map(({ text }) => text).join('\n');
const said = ({ booking }: DeskBooking) => statementOf(booking).map(({ label, amount }) => [label.en, amount]);
const balances = ({ bill }: DeskBooking) => Object.fromEntries(bill.folios.map((own) => [own.payer, own.balance]));

onBothDatabases('penalties', (open) => {
  test("a no-show's fee goes by its own name, and its undoing leaves a late cancellation's penalty", async () => {
    const hotel = await open({ settings });
    const { staff, at } = await tirelessStaff(hotel);
    const page = await sell(staff, { rooms: [DOUBLE, DOUBLE, DOUBLE], company: COMPANY, guest: ANNA });
    await at('10 15:00');
    await staff.call('POST /booking/cancelbooking', { number_booking: page.number_booking, room: 2 });
    await page.act('POST /desk/booking/check-in', { positions: [0], doors: ['101'] });
    await at('11 13:00');
    const missed = await page.act('POST /desk/booking/no-show', { positions: [1] });
    const both = [
      ['Late cancellation penalty', 1_000_000],
      ['No-show fee', 1_000_000],
    ];
    expect(said(missed)).toEqual([...both, ['For the company to pay', 4_000_000]]);
    expect(missed.bill.penalties.map(({ title, amount }) => [title, amount])).toEqual(both);
    expect((await paper(staff, page, 'bill')).rows).toContain('No-show fee | 10,000.00');
    expect(await allMail(hotel)).toContain('No-show fee: ₽10,000');

    await page.act('POST /desk/bill/waive', { amount: 400_000, reason });
    // The totals count no VAT in a penalty, so its line must not either.
    expect((await paper(staff, page, 'invoice')).rows.slice(1)).toEqual([
      '2 | Late cancellation penalty | 1 | item | 10,000.00 | None | 10,000.00',
      '3 | No-show fee | 1 | item | 6,000.00 | None | 6,000.00',
    ]);
    expect(said(await page.act('POST /desk/booking/undo-no-show'))).toEqual([
      both[0],
      ['For the company to pay', 5_000_000],
    ]);
  });

  test("a room's penalty goes to whoever was to pay for that room, as the quote says", async () => {
    const { staff, at } = await tirelessStaff(await open({ settings }));
    const page = await sell(staff, { rooms: [DOUBLE, DOUBLE], company: COMPANY });
    const { number_booking } = page;
    await move(page, 'guest', ({ position }) => position === 1);
    await page.act('POST /desk/bill/payment', { amount: 2_000_000, method: 'cash', payer: 'guest' });
    await at('11 13:00');
    const quote = await staff.call('GET /desk/booking/no-show', { number_booking });
    expect(quote).toMatchObject({ penalty: 2_000_000, to_pay: 1_000_000, refund: 1_000_000 });
    expect(balances(await page.act('POST /desk/booking/no-show'))).toEqual({ company: 1_000_000, guest: -1_000_000 });
    const undone = await staff.call('GET /desk/booking/undo-no-show', { number_booking });
    expect(undone).toMatchObject({ to_pay: 2_000_000, refund: 0 });
    expect(balances(await page.act('POST /desk/booking/undo-no-show'))).toEqual({ company: 2_000_000, guest: 0 });
  });
});

onBothDatabases("a travel site's money", (open) => {
  test('goes back through the site, and only what the desk took comes out of the till', async () => {
    const hotel = await open();
    const staff = await hotel.staff();
    const page = await sell(staff, FROM_A_SITE);
    const alerts = () => staff.call('GET /desk/money/alerts');
    await page.act('POST /desk/bill/payment', { amount: 500_000, method: 'cash' });
    await staff.call('POST /booking/cancelbooking', { number_booking: page.number_booking });
    expect(await allMail(hotel)).toMatch(/hotel owes you: ₽5,000\nTo be refunded by the travel site: ₽15,000/);
    expect((await paper(staff, page, 'bill')).totals).toContain('To be refunded by the travel site: ₽15,000.00');
    expect(await page.refusal('POST /desk/bill/refund', { amount: 1_500_001, method: 'site' })).toMatchObject({
      code: 'more_than_excess',
    });

    const [atDesk, bySite] = await alerts();
    expect([atDesk, bySite]).toMatchObject([
      { kind: 'return_at_desk', amount: 500_000 },
      { kind: 'return_by_site', amount: 1_500_000 },
    ]);
    await staff.call('POST /desk/money/resolve', { kind: 'return_at_desk', id: atDesk.id, method: 'cash' });
    expect(await alerts()).toEqual([bySite]);
    await staff.call('POST /desk/money/resolve', { kind: 'return_by_site', id: bySite.id });
    expect(await alerts()).toEqual([]);
    expect(await staff.call('GET /desk/takings', { day: '2027-06-01' })).toMatchObject({
      returned: 500_000,
      cash_in_till: 0,
      collected_by_sites: 0,
    });
  });
});

test('a fiscal receipt lists what its money paid for, and not what a company or a site has paid', async () => {
  const hotel = await openHotel({ settings });
  const { staff, at } = await tirelessStaff(hotel);
  const byCompany = await sell(staff, { company: COMPANY, guest: ANNA });
  await byCompany.act('POST /desk/bill/payment', { amount: 2_000_000, method: 'transfer' });
  const bySite = await sell(staff, FROM_A_SITE);
  const prepaid = await sell(staff, { guest: ANNA });
  await payOnline(staff, prepaid.number_booking);
  await at('10 15:00');
  for (const [index, page] of [byCompany, bySite, prepaid].entries()) {
    await page.act('POST /desk/booking/check-in', { doors: [`10${index + 1}`] });
    await page.act('POST /desk/bill/items', TWO_WATERS);
    await payOnline(staff, page.number_booking);
    await page.act('POST /desk/booking/check-out');
  }
  const { db } = hotel.ctx;
  const sums = (items: ReceiptItem[] = []) => items.map(({ amount, vatPercent }) => `${amount} at ${vatPercent}%`);
  const [room, water] = ['2000000 at 10%', '30100 at 22%'];
  const attempts = await db.selectFrom('payment_attempts').select('request').orderBy('id').execute();
  expect(attempts.map(({ request }) => sums(fromJson(request).receipt?.items))).toEqual([
    [room],
    [water],
    ['500000 at 10%', water],
    [water],
  ]);
  const closing = db.selectFrom('outbox').select('payload').where('kind', '=', 'payment.closing-receipt');
  const sent = (await closing.orderBy('id').execute()).map(({ payload }) => JSON.parse(payload) as Receipt);
  expect(sent.map(({ items }) => sums(items))).toEqual([[water], ['500000 at 10%', water], [water], [room]]);
});

test("a room and its extra bed that have two payers bear one night's tourist tax between them", async () => {
  const staff = await (await openHotel({ settings })).staff();
  const page = await sell(staff, { rooms: [{ ...DOUBLE, adults: 3, extraBeds: 1 }], company: COMPANY });
  await move(page, 'guest', ({ title }) => title === 'Extra bed');
  const report = await staff.call('GET /desk/report', { from: '2027-06-01', to: '2027-06-30' });
  expect(report.tourist_tax).toBe(35_714 + 12_500);
  expect((await paper(staff, page, 'invoice')).totals).toContain('Includes tourist tax: ₽357.14');
  expect((await paper(staff, page, 'bill', { payer: 'guest' })).totals).toContain('Includes tourist tax: ₽125');
  await move(page, 'guest', ({ payer }) => payer === 'company');
  await move(page, 'company', ({ title }) => title === 'Extra bed');
  expect((await paper(staff, page, 'invoice')).totals).toContain('Includes tourist tax: ₽125');
});

test('an invoice dates each run of nights as the bill does, across a gap and a change of category', async () => {
  const { staff, at } = await tirelessStaff(await openHotel({ settings }));
  const page = await sell(staff, { finish: '2027-06-15', rooms: [{ ...DOUBLE, adults: 1 }], company: COMPANY });
  await at('10 15:00');
  const { bill } = await page.act('POST /desk/booking/check-in', { doors: ['101'] });
  await page.act('POST /desk/bill/move', { entry_ids: [bill.lines[0].entries[1].id], payer: 'guest' });
  await at('13 10:00');
  await page.revise({ rooms: [{ position: 0, category: 'single' }] });
  const titles = ({ rows }: { rows: string[] }) => rows.map((row) => /Accommodation[^|]*/.exec(row)?.[0]);
  const billed = titles(await paper(staff, page, 'bill', { payer: 'company' }));
  expect(billed).toHaveLength(3);
  expect(titles(await paper(staff, page, 'invoice'))).toEqual(billed);
});

test('a share off holds for extras and rooms that staff add, even when it replaced an equal sum off', async () => {
  const staff = await (await openHotel({ settings })).staff();
  const page = await sell(staff, { extras: [{ id: 'parking', quantity: 1 }], deal: { discount: 210_000, reason } });
  await page.revise({ deal: { percent: 10, reason } });
  expect((await page.revise({ rooms: [{ position: 0, finish: '2027-06-13' }] })).booking.total).toBe(2_835_000);
  const added = { number_booking: page.number_booking, rooms: [DOUBLE] };
  expect((await staff.call('POST /booking/mypricebooking', added)).difference).toBe(2_700_000);
});

test('an agreed price stays to the kopeck when its nights move to other dates', async () => {
  const staff = await (await openHotel()).staff();
  const page = await sell(staff, { finish: '2027-06-13', deal: { total: 2_000_000, reason } });
  const totalFor = async (start: string, finish: string) =>
    (await page.revise({ rooms: [{ position: 0, start, finish }] })).booking.total;
  expect(await totalFor('2027-06-20', '2027-06-23')).toBe(2_000_000);
  expect(await totalFor('2027-06-21', '2027-06-24')).toBe(2_000_000);
  expect(await totalFor('2027-06-10', '2027-06-14')).toBe(2_666_667);
});

onBothDatabases('erasing a guest', (open) => {
  test("waits for their deposit and for nothing that is settled, and takes a charge's title off the invoices", async () => {
    const hotel = await open({ settings });
    const { staff, at } = await tirelessStaff(hotel);
    const page = await sell(staff, { company: COMPANY, extras: [{ id: 'parking', quantity: 1 }] });
    const { number_booking } = page;
    await at('10 15:00');
    await page.act('POST /desk/booking/check-in', { doors: ['101'] });
    await page.act('POST /desk/bill/deposit', { amount: 500_000, method: 'cash' });
    await page.act('POST /desk/bill/charge', { title: 'Flowers for Primerova', amount: 100_000, reason });
    await move(page, 'company', ({ payer }) => payer === 'guest');
    const { bill } = await page.act('POST /desk/bill/items', TWO_WATERS);
    await page.act('POST /desk/bill/payment', { amount: 30_100, method: 'cash' });
    await page.act('POST /desk/booking/check-out', { allow_unpaid: true });
    expect(await staff.refusal('POST /desk/erasure', { number_booking })).toMatchObject({ code: 'money_owed' });

    await page.act('POST /desk/bill/settle-deposit', { apply: 0 });
    await page.act('POST /desk/bill/void', { charge_id: bill.charges[1].id, reason });
    await page.act('POST /desk/bill/items', TWO_WATERS);
    await staff.call('POST /desk/erasure', { number_booking });
    expect((await paper(staff, page, 'invoice')).rows.join()).toMatch(/Accommodation.*Parking.*Hotel services/);
    expect(JSON.stringify(await hotel.ctx.db.selectFrom('invoices').selectAll().execute())).not.toContain('Primerova');
  });
});

test("a cashier's takings list their payment that a colleague voided", async () => {
  const hotel = await openHotel();
  const [olga, ivan] = [await hotel.staff('reception', 'olga'), await hotel.staff('reception', 'ivan')];
  const page = await sell(olga);
  const { bill } = await page.act('POST /desk/bill/payment', { amount: 500_000, method: 'cash' });
  await ivan.call('POST /desk/bill/void-payment', { ...(await page.seen()), payment_id: bill.payments[0].id, reason });
  expect(await olga.call('GET /desk/takings', { day: '2027-06-01', staff_id: olga.userId })).toMatchObject({
    net: 0,
    voided: [{ amount: 500_000, staff: 'ivan', reason }],
    staff: expect.arrayContaining([{ id: olga.userId, name: 'olga' }]),
  });
});

test("a payment that has been handed back cannot be voided against another payer's money", async () => {
  const staff = await (await openHotel({ settings })).staff();
  const page = await sell(staff, { company: COMPANY });
  await page.act('POST /desk/bill/items', TWO_WATERS);
  const { bill } = await page.act('POST /desk/bill/payment', { amount: 30_100, method: 'cash' });
  await page.act('POST /desk/bill/payment', { amount: 2_000_000, method: 'transfer' });
  await page.act('POST /desk/bill/void', { charge_id: bill.charges[0].id, reason });
  await page.act('POST /desk/bill/refund', { amount: 30_100, method: 'cash' });
  expect(await page.refusal('POST /desk/bill/void-payment', { payment_id: bill.payments[0].id, reason })).toMatchObject(
    {
      code: 'already_returned',
    },
  );
});

test("rooms' own bills do not guess whose charges another room's deposit has paid", async () => {
  const staff = await (await openHotel({ settings })).staff();
  const page = await sell(staff, { rooms: [DOUBLE, DOUBLE, DOUBLE], company: COMPANY });
  for (const position of [1, 2]) await page.act('POST /desk/bill/items', { ...TWO_WATERS, position });
  await page.act('POST /desk/bill/deposit', { amount: 30_100, method: 'cash', position: 0 });
  await page.act('POST /desk/bill/settle-deposit', { apply: 30_100 });
  for (const position of [0, 1, 2]) {
    const { totals } = await paper(staff, page, 'bill', { payer: 'guest', position });
    expect(totals[0]).toBe(`Total charged: ₽${position === 0 ? '0.00' : '301.00'}`);
    expect(totals.join()).not.toContain('Left to pay');
  }
});

test('the sum off of nights that are given up goes with them, and not to what else is on the bill', async () => {
  const staff = await (await openHotel({ settings })).staff();
  const extras = [{ id: 'parking', quantity: 1 }];
  const page = await sell(staff, { finish: '2027-06-14', extras, deal: { discount: 420_000, reason } });
  const { booking } = await page.revise({ rooms: [{ position: 0, finish: '2027-06-12' }] });
  expect(booking.discounts).toEqual([{ kind: 'agreed', amount: 200_000 + 20_000 }]);
});

test("a guest's download has their deposit", async () => {
  const hotel = await openHotel();
  const guest = await hotel.guest();
  const page = await sell(await hotel.staff(), { guest: ANNA });
  await page.act('POST /desk/bill/deposit', { amount: 500_000, method: 'cash' });
  const { content } = await guest.call('GET /user/data');
  expect(JSON.parse(content)).toMatchObject({ bookings: [{ deposits: [{ amount: 500_000, method: 'cash' }] }] });
});
