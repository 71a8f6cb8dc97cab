import { expect, test } from 'vitest';
import { MINUTE_MS } from '@contract/dates';
import { onBothDatabases } from '../support/api';
import { book, DOUBLE } from '../support/bookings';
import { openShop } from '../support/yookassa';
import { startDoomed } from '../support/start-doomed';

const STEPS = [
  'before the provider hears',
  'before its answer comes',
  'while a saved card is charged',
  'while the guest pays',
  'while the result is fetched',
  'while the money is written',
  'after the money is written',
  'before a refund is heard',
  "before a refund's answer comes",
  'while the room is resold',
] as const;
type Step = (typeof STEPS)[number];
const PRICE = 1_900_000;

onBothDatabases('a killed server', (open) => {
  // One process dies with a payment standing at every step, each for a room of its own.
  test('whatever the step, the guest is charged once and ends with the room or the money', async () => {
    const categories = STEPS.map((_, index) => ({ id: `room${index}`, rooms: 1, adults: 2, price: 10_000 }));
    // One guest takes every room.
    const unpaidBookings = { percentForOne: 100, newPerHour: 100 };
    const settings = { categories, unpaidBookings, payments: { savedCards: true } };
    const { hotel, shop, notify } = await openShop(open, { settings });
    const guest = await hotel.guest();
    const categoryOf = (step: Step) => `room${STEPS.indexOf(step)}`;
    const bookFor = (step: Step, payment: 'online' | 'hotel') =>
      book(guest, { payment, rooms: [{ ...DOUBLE, category: categoryOf(step) }] });
    const numbers = {} as Record<Step, string>;
    for (const step of STEPS) numbers[step] = (await bookFor(step, 'online')).number_booking;
    const { card_id } = await guest.call('POST /paycard/createcard');
    shop.methods[0]!.status = 'active';
    await guest.call('POST /paycard/checkcard', { card_id });
    await hotel.stop();

    const { death } = await startDoomed(hotel, `category:${categoryOf('while the money is written')}`);

    const pay = (step: Step) => guest.call('POST /booking/pay', { number: numbers[step] });
    const paidAtBank = async (step: Step) => {
      const payment = shop.paymentFor(await pay(step));
      shop.settle(payment);
      return payment;
    };
    /** Sends a request, and returns once the provider is holding the server's own. */
    const leaveHanging = (call: string, fault: 'refuse' | 'lose', request: () => Promise<unknown>) =>
      new Promise<void>((held) => {
        shop.fail(call, fault === 'refuse' ? { refuse: held } : { lose: held });
        request().catch(() => 'The server was killed');
      });

    await leaveHanging('POST /payments', 'refuse', () => pay('before the provider hears'));
    await leaveHanging('POST /payments', 'lose', () => pay('before its answer comes'));
    const charge = { number: numbers['while a saved card is charged'], card_id, last4: '4444' };
    await leaveHanging('POST /payments', 'lose', () => guest.call('POST /paycard/paycard', charge));
    const paying = shop.paymentFor(await pay('while the guest pays'));
    const late = shop.paymentFor(await pay('while the room is resold'));
    const fetched = await paidAtBank('while the result is fetched');
    await leaveHanging('GET /payments/', 'lose', () => notify(fetched));
    await notify(await paidAtBank('after the money is written'));
    for (const [step, fault] of [
      ['before a refund is heard', 'refuse'],
      ["before a refund's answer comes", 'lose'],
    ] as const) {
      await notify(await paidAtBank(step));
      await leaveHanging('POST /refunds', fault, () =>
        guest.call('POST /booking/cancelbooking', { number_booking: numbers[step] }),
      );
    }
    const fatal = await paidAtBank('while the money is written');
    await expect(notify(fatal)).rejects.toThrow('fetch failed');
    expect(await death).toEqual([null, 'SIGKILL']);

    shop.settle(paying);
    hotel.advance(3 * MINUTE_MS);
    await hotel.start();
    await hotel.drain();
    // Those who never saw the provider's page press Pay again.
    for (const step of ['before the provider hears', 'before its answer comes'] as const) await paidAtBank(step);
    hotel.advance(30 * MINUTE_MS);
    await bookFor('while the room is resold', 'hotel');
    shop.settle(late);
    await hotel.drain();

    const refunded: Partial<Record<Step, string>> = {
      'before a refund is heard': 'cancelled',
      "before a refund's answer comes": 'cancelled',
      'while the room is resold': 'expired',
    };
    for (const step of STEPS) {
      const { status, paid } = await guest.call('POST /booking/mybooking', { number_booking: numbers[step] });
      const payments = shop.payments.filter(({ body }) => body.description?.endsWith(numbers[step]));
      const kept = refunded[step] ? 0 : PRICE;
      expect({
        step,
        status,
        paid,
        charges: payments.map((payment) => payment.status),
        held: shop.held(payments),
      }).toEqual({
        step,
        status: refunded[step] ?? 'confirmed',
        paid: kept,
        charges: ['succeeded'],
        held: kept,
      });
    }
    expect([shop.refunds.length, shop.rejected]).toEqual([3, []]);
  });
});
