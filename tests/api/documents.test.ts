import { describe, expect, test } from 'vitest';
import type { Paper } from '@contract/api/desk-documents';
import { HOUR_MS } from '@contract/dates';
import { sum } from '@contract/money';
import { HEADERS } from '@contract/protocol';
import { readLedger, standing } from '../../server/domain/folios/entries';
import { ofBooking } from '../../server/domain/folios/folios';
import { countUse } from '../../server/services/limits/allowances';
import { onBothDatabases, openHotel } from '../support/api';
import { ANNA, book, DOUBLE } from '../support/bookings';
import { sellWithDocuments } from '../support/documents';
import type { TestHotel } from '../support/hotel';
import { COMPANY, mailTo, SELLER } from '../support/payments';
import { hasPdfReader, pdfText } from '../support/pdf';

const settings = { ...SELLER, taxes: { vat: { lodging: 10, goods: 22, services: 22 } } };
const BILL = { kind: 'bill' } as const;

const kopecks = (figure = '') => Number(figure.replace('−', '-').replace(/[^\d-]/g, ''));
const rowsOf = ({ sections }: Paper) => sections.flatMap(({ rows }) => rows);
const lastColumn = (paper: Paper) => sum(rowsOf(paper).map((row) => kopecks(row.at(-1))));
const totalsOf = ({ totals }: Paper) =>
  Object.fromEntries(totals.flatMap(({ label, value }) => (value === null ? [] : [[label, kopecks(value)]])));

async function entriesOf(hotel: TestHotel, number: string) {
  return standing((await readLedger(hotel.ctx, ofBooking((await hotel.booking(number)).id))).entries);
}

describe.skipIf(!hasPdfReader)('documents', () => {
  onBothDatabases('of a booking', (open) => {
    test('the bills, the invoice and the act agree with the folios, whatever was voided or moved', async () => {
      const hotel = await open({ settings });
      const group = await sellWithDocuments(await hotel.staff(), {
        finish: '2027-06-13',
        rooms: [
          { ...DOUBLE, door: '101' },
          { ...DOUBLE, door: '102' },
        ],
        company: COMPANY,
        deal: { total: 5_000_003, reason: 'Секретная причина' },
      });
      const charge = (title: string, amount: number) =>
        group.act('POST /desk/bill/charge', { title, amount, position: 1, reason: 'Секретная пометка' });
      await group.act('POST /desk/booking/people', { position: 1, people: [{ surname: 'Образцов', name: 'Борис' }] });
      await charge('Minibar', 123_456);
      await charge('Meeting room', 300_000);
      const mistake = (await charge('Mistake', 99_900)).bill.charges.at(-1)!;
      await group.act('POST /desk/bill/void', { charge_id: mistake.id, reason: 'Wrong room' });
      const meeting = (await entriesOf(hotel, group.number_booking)).find(({ amount }) => amount === 300_000)!;
      await group.act('POST /desk/bill/move', { entry_ids: [meeting.id], payer: 'company' });
      const slip = await group.act('POST /desk/bill/payment', { amount: 77_700, method: 'terminal', payer: 'guest' });
      await group.act('POST /desk/bill/void-payment', { payment_id: slip.bill.payments[0]!.id, reason: 'Slip' });
      await group.act('POST /desk/bill/payment', { amount: 2_000_000, method: 'transfer', payer: 'company' });
      const { bill } = await group.act('POST /desk/bill/deposit', { amount: 500_000, method: 'cash', position: 1 });

      const whole = await group.paper(BILL);
      expect(totalsOf(whole)).toEqual({
        'Total charged': 5_423_459,
        Paid: 2_000_000,
        'Left to pay': bill.due,
        'Balance · Guest': 123_456,
        'Balance · Company': 3_300_003,
        'Deposit held (not part of this bill)': 500_000,
      });
      expect(lastColumn(whole)).toBe(bill.due);
      for (const { payer, balance } of bill.folios) {
        const own = await group.paper({ ...BILL, payer });
        expect([lastColumn(own), totalsOf(own)['Left to pay']]).toEqual([balance, balance]);
      }
      expect(await group.text(BILL)).not.toMatch(/Mistake|777|Секретн|terminal/);
      const guests = await group.text({ ...BILL, payer: 'guest', position: 1 });
      expect(guests).toMatch(/Образцов Борис.*Room 102.*Minibar, 1 June 1 1,234\.56 1,234\.56/s);
      expect(guests).toContain('Left to pay ₽1,234.56\nDeposit held (not part of this bill) ₽5,000.00');
      expect(guests).not.toMatch(/Meeting room|Accommodation/);

      for (const kind of ['invoice', 'act'] as const) {
        const paper = await group.paper({ kind });
        expect([lastColumn(paper), totalsOf(paper).Total]).toEqual([5_300_003, 5_300_003]);
        for (const [, , quantity, , price, , amount] of rowsOf(paper))
          expect(Number(quantity) * kopecks(price)).toBe(kopecks(amount));
        const text = await group.text({ kind, language: 'ru' });
        expect(text).toContain(`Заказчик ${COMPANY.name}, ИНН ${COMPANY.inn}, КПП ${COMPANY.kpp}`);
        expect(text).toContain('Итого 53 000,03 ₽');
        expect(text).toContain('Пятьдесят три тысячи рублей 03 копейки');
        expect(text).toMatch(/НДС 10%: 4 545,46 ₽.*НДС 22%: 540,98 ₽/s);
        expect(text).not.toMatch(/Minibar|Залог/);
      }
      expect(await group.text({ kind: 'invoice', language: 'ru' })).toMatch(
        /БИК 000000001.*40702810000000000001.*Счёт на оплату № 2 от 1 июня 2027.*33 000,03 ₽.*взамен счёта № 1/s,
      );
      expect(await group.text({ kind: 'act' })).toMatch(/Certificate of services 2 of 13 June 2027.*Образцов Борис/s);

      await group.act('POST /desk/bill/settle-deposit', { apply: 123_456 });
      const settled = await group.paper({ ...BILL, payer: 'guest' });
      expect(totalsOf(settled)).toEqual({ 'Total charged': 123_456, Paid: 123_456, 'Left to pay': 0 });
      expect(rowsOf(settled).at(-1)).toEqual(['Payment · From the deposit, 1 June', '', '', '−1,234.56']);
    });

    test('a document is mailed once, to any address, with no link to the booking, and is in the audit', async () => {
      const hotel = await open({ settings });
      const staff = await hotel.staff();
      const { number_booking, read, text, act } = await sellWithDocuments(staff);
      const letter = { number_booking, ...BILL, language: 'ru', email: 'accounts@example.com' } as const;
      expect(await staff.call('GET /desk/documents', { number_booking })).toMatchObject({ kinds: ['bill'], email: '' });
      for (const email of [undefined, 'accounts', 'a@example.com\r\nBcc: b@example.com'])
        expect(await staff.refusal('POST /desk/documents/mail', { ...letter, email })).toMatchObject({
          field: 'email',
        });

      const repeating = staff.with({ [HEADERS.idempotency]: 'one-and-the-same' });
      await repeating.call('POST /desk/documents/mail', letter);
      await repeating.call('POST /desk/documents/mail', letter);
      // Giving the booking an address drops its waiting letters to any other, but not this one.
      await act('POST /desk/booking/contact', { email: ANNA.email });
      const letters = await mailTo(hotel, letter.email);
      expect(letters).toMatchObject([{ subject: `Счёт по брони № ${number_booking}`, booking_link: null }]);
      expect(letters[0]!.attachments.map(pdfText)).toEqual([await text({ ...BILL, language: 'ru' })]);
      expect((await read()).history.filter((line) => line.text.includes('Bill for booking'))).toMatchObject([
        { reason: letter.email },
      ]);
    });

    test('a cancelled booking’s bill shows its penalty and what went back, and a void invoice has no paper', async () => {
      const hotel = await open({ settings, now: '2027-06-10T09:00:00Z' });
      const staff = await hotel.staff();
      const { number_booking, act, paper } = await sellWithDocuments(staff, { company: COMPANY });
      await act('POST /desk/bill/payment', { amount: 2_000_000, method: 'transfer' });
      await staff.call('POST /booking/cancelbooking', { number_booking });
      await act('POST /desk/bill/waive', { amount: 400_000, reason: 'A good client' });
      const { bill } = await act('POST /desk/bill/refund', { amount: 500_000, method: 'transfer' });
      expect([lastColumn(await paper(BILL)), bill.refund_due]).toEqual([-900_000, 900_000]);
      expect(totalsOf(await paper(BILL))).toMatchObject({ 'Total charged': 600_000, 'The hotel owes you': 900_000 });
      expect(rowsOf(await paper({ kind: 'invoice' })).map((row) => row.at(-1))).toEqual(['6,000.00']);

      await act('POST /desk/bill/waive', { reason: 'A very good client' });
      expect((await staff.call('GET /desk/documents', { number_booking })).kinds).toEqual(['bill']);
      expect(await staff.refusal('GET /desk/documents/pdf', { number_booking, kind: 'act' })).toMatchObject({
        code: 'invoice_void',
      });
    });
  });

  test('a guest gets their invoice as a PDF, by mail and on their own device, but not at a kiosk', async () => {
    const hotel = await openHotel({ settings });
    const guest = await hotel.guest();
    const { number_booking: number } = await book(guest, { payment: 'invoice', company: COMPANY });
    const own = await guest.call('POST /payment/invoice/pdf', { number });
    const mailed = (await mailTo(hotel)).flatMap(({ attachments }) => attachments);
    expect(pdfText(own)).toContain('Total to pay ₽19,000.00');
    expect(mailed.filter(({ filename }) => filename === own.filename).map(pdfText)).toEqual([pdfText(own)]);
    const atKiosk = guest.with({ [HEADERS.mode]: 'kiosk' });
    expect(await atKiosk.refusal('POST /payment/invoice/pdf', { number })).toMatchObject({ code: 'not_at_kiosk' });
  });

  test('a guest who downloads an invoice again and again is told to wait, and reception is not', async () => {
    const hotel = await openHotel({ settings, sandbox: false });
    const [guest, staff] = [await hotel.visitor(), await hotel.staff()];
    const { number_booking: number } = await book(guest, { payment: 'invoice', company: COMPANY });
    const { filename } = await guest.call('POST /payment/invoice/pdf', { number });
    await countUse(hotel.ctx, `pdf ${filename}`, HOUR_MS, 14);
    expect(await guest.refusal('POST /payment/invoice/pdf', { number })).toMatchObject({
      code: 'rate_limited',
      message: expect.stringContaining('Reception can also give you a copy'),
    });
    expect(await staff.call('POST /payment/invoice/pdf', { number })).toMatchObject({ filename });
  });

  test('a bill of 50 rooms repeats its headings on every page, strands no room’s name, and keeps what was typed as text', async () => {
    const categories = [{ id: 'double', rooms: 50, adults: 2, price: 10_000 }];
    const hotel = await openHotel({ settings: { ...settings, categories } });
    const group = await sellWithDocuments(await hotel.staff(), { rooms: Array.from({ length: 50 }, () => DOUBLE) });
    await group.act('POST /desk/bill/charge', { title: `<b>{x}</b> ${'Ж'.repeat(100)}`, amount: 1, reason: 'A test' });
    const text = await group.text(BILL);
    const pages = text.split('\f').slice(0, -1);
    expect(pages.length).toBeGreaterThan(2);
    for (const [index, page] of pages.entries()) {
      expect(page).toContain('Description Qty Price, ₽ Amount, ₽');
      expect(page).not.toMatch(/\(\d+\)\nBill for booking/);
      expect(page).toContain(`${index + 1} / ${pages.length}`);
    }
    expect([text.match(/20,000\.00/g)?.length, text.match(/Ж/g)?.length]).toEqual([50, 100]);
    expect(text).toMatch(/<b>\{x\}<\/b>.*Left to pay ₽1,000,000\.01/s);
  });
});

test('a document that the booking does not have is refused with the reason', async () => {
  const staff = await (await openHotel()).staff();
  const { number_booking } = await sellWithDocuments(staff);
  const refusal = (choice: object) => staff.refusal('GET /desk/documents/pdf', { number_booking, ...choice });
  expect(await refusal({ kind: 'act' })).toMatchObject({ status: 404, message: expect.stringContaining('invoice') });
  expect(await refusal({ kind: 'receipt' })).toMatchObject({ status: 400, field: 'kind' });
  expect(await refusal({ kind: 'invoice', position: 0 })).toMatchObject({ status: 400, field: 'position' });
  expect(await refusal({ ...BILL, payer: 'company' })).toMatchObject({ status: 400, field: 'payer' });
  expect(await refusal({ ...BILL, position: 7 })).toMatchObject({ field: 'position' });
  expect(await refusal({ ...BILL, number_booking: '1' })).toMatchObject({ status: 404 });
});
