import { expect, test } from 'vitest';
import { onBothDatabases } from '../support/api';
import { DOUBLE } from '../support/bookings';
import { sell, tirelessStaff } from '../support/desk';
import { COMPANY, SELLER } from '../support/payments';

const settings = { ...SELLER, charges: [{ id: 'water', name: 'Water', price: 150.5 }] };
const TWO_WATERS = { items: [{ id: 'water', quantity: 2 }], total: 30_100 };

onBothDatabases('deposits, the price list and payers', (open) => {
  test('a deposit stays out of the bill and the takings, until it pays the minibar and the rest goes back', async () => {
    const staff = await (await open({ settings })).staff();
    const page = await sell(staff, { company: COMPANY });
    const takings = () => staff.call('GET /desk/takings', { day: '2027-06-01' });
    const { bill } = await page.act('POST /desk/bill/deposit', { amount: 500_000, method: 'cash' });
    expect(bill).toMatchObject({ paid: 0, due: 2_000_000 });
    expect(await takings()).toMatchObject({ net: 0, cash_in_till: 500_000, deposits: { held: 500_000 } });

    expect(await page.refusal('POST /desk/bill/items', { ...TWO_WATERS, total: 30_000 })).toMatchObject({
      code: 'price_changed',
    });
    await page.act('POST /desk/bill/items', TWO_WATERS);
    // The company's debt is not the guest's to pay.
    expect(await page.refusal('POST /desk/bill/settle-deposit', { apply: 30_101 })).toMatchObject({
      code: 'more_than_due',
    });
    expect((await page.act('POST /desk/bill/settle-deposit', { apply: 30_100 })).bill.due).toBe(2_000_000);
    expect(await takings()).toMatchObject({
      net: 30_100,
      cash_in_till: 30_100,
      deposits: { held: 0, applied: 30_100, returned: 469_900 },
    });
    expect(await page.refusal('POST /desk/bill/settle-deposit', { apply: 0 })).toMatchObject({ code: 'no_deposit' });
    expect(
      await page.refusal('POST /desk/bill/void-payment', { payment_id: bill.deposits[0].id, reason: 'Slip' }),
    ).toMatchObject({ code: 'already_returned' });
  });

  test("one room's deposit goes back by itself, and one that is left behind needs attention", async () => {
    const { staff, at } = await tirelessStaff(await open());
    const page = await sell(staff, { rooms: [DOUBLE, DOUBLE] });
    await at('10 15:00');
    await page.act('POST /desk/booking/check-in', { doors: ['101', '102'] });
    await page.act('POST /desk/bill/deposit', { amount: 100_000, method: 'cash', position: 0 });
    await page.act('POST /desk/bill/deposit', { amount: 200_000, method: 'terminal', position: 1 });
    await page.act('POST /desk/bill/settle-deposit', { apply: 0, positions: [0] });
    await page.act('POST /desk/booking/check-out', { allow_unpaid: true });
    expect((await staff.call('GET /desk/attention')).deposits).toMatchObject([{ amount: 200_000 }]);
    await page.act('POST /desk/bill/settle-deposit', { apply: 200_000 });
    expect((await staff.call('GET /desk/attention')).deposits).toEqual([]);
  });

  test('lines move to a company and back with their discount, and the total stays', async () => {
    const staff = await (await open({ settings })).staff();
    const page = await sell(staff, { deal: { discount: 100_001, reason: 'A regular' } });
    await page.act('POST /desk/bill/items', TWO_WATERS);
    const move = async (payer: 'guest' | 'company', isWanted: (entry: { night: string | null }) => boolean) => {
      const others = (await page.read()).bill.lines.filter((line) => line.payer !== payer);
      const entry_ids = others.flatMap(({ entries }) => entries.filter(isWanted).map(({ id }) => id));
      const { bill, booking } = await page.act('POST /desk/bill/move', { entry_ids, payer, company: COMPANY });
      return { ...Object.fromEntries(bill.folios.map((folio) => [folio.payer, folio.balance])), by: booking.payment };
    };
    expect(await move('company', ({ night }) => night !== null)).toEqual({
      guest: 30_100,
      company: 1_899_999,
      by: 'invoice',
    });
    expect(await move('guest', () => true)).toMatchObject({ guest: 1_930_099, by: 'hotel' });
    expect((await page.read()).bill.due).toBe(1_930_099);
  });
});
