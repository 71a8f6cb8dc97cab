import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, nightsOf } from '@contract/dates';
import { sum } from '@contract/money';
import { onBothDatabases } from '../support/api';
import { bookingPage } from '../support/desk';
import { anyMove, openGame, POINTS, ROOMS, type Move } from '../support/money-moves';
import { kopecks, receiptTotal } from '../support/yookassa';

const RUNS = Number(process.env.MONEY_RUNS ?? 3);
const MOVES = 60;

type Game = Awaited<ReturnType<typeof openGame>>;

/** Checks the server's books against the bank's and the desk's cash, and notes in `seen` what the game has reached. */
async function checkBooks({ hotel, shop, guests, bookings, orders }: Game, seen: Set<string>) {
  const staff = await hotel.staff();
  const alerts = await staff.call('GET /desk/money/alerts');
  const sold = new Map<string, number>();
  const spent = new Map(guests.map((guest) => [guest, 0]));

  for (const { guest, number, atDesk } of bookings) {
    const { booking, bill } = await bookingPage(staff, number).read();
    const isOn = booking.status === 'held' || booking.status === 'confirmed';
    for (const { category } of isOn ? booking.rooms : []) {
      for (const night of nightsOf(booking.start, booking.finish)) {
        sold.set(category + night, (sold.get(category + night) ?? 0) + 1);
        expect(sold.get(category + night)).toBeLessThanOrEqual(ROOMS[category]);
      }
    }
    if (isOn) spent.set(guest, spent.get(guest)! + booking.points);

    const paid = shop.held(shop.payments.filter(({ body }) => body.description?.endsWith(number))) + atDesk;
    const charged = sum(bill.charges.map(({ amount, voided }) => (voided ? 0 : amount)));
    const balance = (isOn ? booking.total : 0) + booking.penalty + charged - paid;
    expect([
      booking.paid,
      bill.balance,
      bill.due - bill.refund_due,
      sum(bill.folios.map((folio) => folio.balance)),
    ]).toEqual([paid, balance, balance, balance]);
    // Money that is not the hotel's has gone back, or the desk is told of it.
    if (bill.refund_due >= 100) expect(alerts.map((alert) => alert.number_booking)).toContain(number);
    if (booking.status === 'held') expect(booking.paid).toBeLessThan(booking.total);

    const company = bill.folios.find(({ payer }) => payer === 'company');
    if (company) expect(company.balance).toBeLessThanOrEqual((isOn ? booking.total : 0) + booking.penalty);
    if (company && charged > 0) seen.add('a company beside a guest');
    if (atDesk > 0) seen.add('money at the desk');
    seen.add(booking.status);
  }

  for (const { guest, id, payments } of orders) {
    const order = await guest.call('GET /orders/order', { id });
    expect(order.paid).toBe(shop.held(payments));
    expect(order.paid + order.refunded).toBe(payments.length * order.total);
    if (order.refund_due > 0) expect(alerts.map((alert) => alert.order_id)).toContain(id);
    if (order.refunded > 0) seen.add('refunded order');
  }

  for (const guest of guests) expect((await guest.call('GET /user/info')).points).toBe(POINTS - spent.get(guest)!);
  const days = nightsOf('2027-06-01', addDays((await staff.call('GET /hotel')).today, 1));
  const takings = await Promise.all(days.map((day) => staff.call('GET /desk/takings', { day })));
  expect(sum(takings.map(({ net }) => net))).toBe(shop.held() + sum(bookings.map(({ atDesk }) => atDesk)));

  for (const { body } of shop.payments) expect(receiptTotal(body.receipt!)).toBe(kopecks(body.amount));
  for (const { body, status } of shop.refunds)
    seen.add(status === 'canceled' ? 'refused refund' : body.receipt ? 'partial refund' : 'full refund');
  if (shop.payments.some(({ body, status }) => status === 'succeeded' && body.description?.includes('Change')))
    seen.add('paid change');
  expect(shop.rejected).toEqual([]);
}

/** What must never be rewritten, and what guests were told of their taxes. */
async function readPast({ hotel, bookings }: Game) {
  const { db } = hotel.ctx;
  const invoices = await db.selectFrom('invoices').selectAll().orderBy('id').execute();
  const sales = await Promise.all(
    bookings.map(({ guest, number }) => guest.call('POST /booking/mybooking', { number_booking: number })),
  );
  return {
    entries: await db.selectFrom('folio_entries').selectAll().orderBy('id').execute(),
    invoices: invoices.map(({ voided_on, ...frozen }) => frozen),
    taxes: sales.map(({ legal }) => legal.taxes),
  };
}

onBothDatabases('money', (open, database) => {
  test('no sequence of bookings, orders, payments, refunds and tax edits oversells a night or loses a kopeck', async () => {
    const seen = new Set<string>();

    async function play(moves: Move[]) {
      const game = await openGame(open);
      let before = await readPast(game);
      for (const move of moves) {
        await game.play(move);
        await checkBooks(game, seen);
        const after = await readPast(game);
        expect(after.entries.slice(0, before.entries.length)).toEqual(before.entries);
        expect(after.invoices.slice(0, before.invoices.length)).toEqual(before.invoices);
        if (move.do === 'edit taxes' && after.entries.length === before.entries.length && after.entries.length > 0) {
          expect(after.taxes).toEqual(before.taxes);
          seen.add('tax edit');
        }
        before = after;
      }
      await game.hotel.stop();
    }

    const seed = Number(process.env.MONEY_SEED ?? (database === 'sqlite' ? 7 : 54));
    await fc.assert(fc.asyncProperty(fc.array(anyMove, { minLength: MOVES, maxLength: MOVES }), play), {
      seed,
      numRuns: RUNS,
      endOnFailure: true,
    });
    // A run that never reached these would prove little.
    expect([...seen].sort()).toEqual([
      'a company beside a guest',
      'cancelled',
      'confirmed',
      'expired',
      'full refund',
      'held',
      'money at the desk',
      'paid change',
      'partial refund',
      'refunded order',
      'refused refund',
      'tax edit',
    ]);
  }, 600_000);
});
