import { expect, test } from 'vitest';
import { HOUR_MS } from '@contract/dates';
import { onBothDatabases, type OpenHotel } from '../support/api';
import { sellWithDocuments as sell } from '../support/documents';

const NIGHT_SHIFT = { day: '2027-06-10', from_time: '20:00', to_time: '08:00' };
const DAY_SHIFT = { day: '2027-06-10', from_time: '08:00', to_time: '20:00' };

/** A guest is in the house, and it is 19:00 on 10 June. */
async function beforeHandover(open: OpenHotel) {
  const hotel = await open({ now: '2027-06-10T16:00:00Z' });
  const olga = await hotel.staff('reception', 'olga');
  const stay = await sell(olga);
  await stay.act('POST /desk/booking/check-in', { doors: ['101'] });
  return { hotel, olga, stay };
}

onBothDatabases('the takings of a shift', (open) => {
  test('run over midnight, from the first minute up to the last, and can be one person’s', async () => {
    const { hotel, olga, stay } = await beforeHandover(open);
    await stay.act('POST /desk/bill/payment', { amount: 100, method: 'cash' });
    const payAt = async (time: string, login: string, amount: number) => {
      hotel.setTime(time);
      const [staff, { number_booking }] = [await hotel.staff('reception', login), stay];
      const { version } = await hotel.booking(number_booking);
      await staff.call('POST /desk/bill/payment', { number_booking, version, amount, method: 'cash' });
      return staff;
    };
    await payAt('2027-06-10T17:00:00Z', 'olga', 2_000);
    await payAt('2027-06-11T04:59:00Z', 'ivan', 30_000);
    const ivan = await payAt('2027-06-11T05:00:00Z', 'ivan', 400_000);
    const staff = [{ name: 'olga' }, { name: 'ivan' }];
    expect(await ivan.call('GET /desk/takings', NIGHT_SHIFT)).toMatchObject({
      net: 32_000,
      cash_in_till: 32_000,
      staff,
    });
    expect(await ivan.call('GET /desk/takings', { ...NIGHT_SHIFT, staff_id: olga.userId })).toMatchObject({
      net: 2_000,
      staff,
    });
    expect(await ivan.call('GET /desk/takings', { day: '2027-06-10', to_day: '2027-06-12' })).toMatchObject({
      net: 432_100,
    });
    for (const [shift, field] of [
      [{ ...NIGHT_SHIFT, to_day: '2027-06-10' }, 'to_time'],
      [{ ...NIGHT_SHIFT, to_day: '2027-06-09' }, 'to_day'],
      [{ ...NIGHT_SHIFT, to_day: '2027-08-01' }, 'to_day'],
      [{ ...NIGHT_SHIFT, from_time: '25:00' }, 'from_time'],
    ] as const)
      expect(await ivan.refusal('GET /desk/takings', shift)).toMatchObject({ status: 400, field });
  });

  test('hold a deposit apart until it pays the bill, and count its cash once', async () => {
    const { hotel, olga, stay } = await beforeHandover(open);
    await stay.act('POST /desk/bill/deposit', { amount: 500_000, method: 'cash' });
    hotel.advance(HOUR_MS);
    await stay.act('POST /desk/bill/settle-deposit', { apply: 120_000 });
    expect(await olga.call('GET /desk/takings', DAY_SHIFT)).toMatchObject({
      net: 0,
      entries: [],
      cash_in_till: 500_000,
      deposits: { taken: 500_000, net: 500_000, held: 500_000 },
    });
    expect(await olga.call('GET /desk/takings', NIGHT_SHIFT)).toMatchObject({
      net: 120_000,
      entries: [{ kind: 'from_deposit', amount: 120_000 }],
      cash_in_till: -380_000,
      deposits: { taken: 0, applied: 120_000, returned: 380_000, net: -500_000, held: 0 },
    });
  });

  test('list a slip that was voided in the shift, and leave an earlier shift as it was handed over', async () => {
    const { hotel, olga, stay } = await beforeHandover(open);
    const pay = async (amount: number) => {
      const { bill } = await stay.act('POST /desk/bill/payment', { amount, method: 'cash' });
      return bill.payments.find((payment) => payment.amount === amount)!.id;
    };
    const earlier = await pay(300_000);
    hotel.advance(HOUR_MS);
    await stay.act('POST /desk/bill/void-payment', { payment_id: await pay(77_700), reason: 'Wrong booking' });
    await stay.act('POST /desk/bill/void-payment', { payment_id: earlier, reason: 'It was a card' });
    expect(await olga.call('GET /desk/takings', DAY_SHIFT)).toMatchObject({ net: 300_000, voided: [] });
    expect(await olga.call('GET /desk/takings', NIGHT_SHIFT)).toMatchObject({
      taken: -300_000,
      returned: 0,
      cash_in_till: -300_000,
      entries: [{ kind: 'payment', amount: -300_000, is_reversal: true }],
      voided: [{ kind: 'payment', amount: 77_700, reason: 'Wrong booking', staff: 'olga' }],
    });
    expect(await olga.call('GET /desk/takings', { day: '2027-06-10' })).toMatchObject({
      net: 0,
      entries: [],
      voided: [{ amount: 77_700 }, { amount: 300_000 }],
    });
  });

  test('keep what a travel site collected out of the till', async () => {
    const { olga } = await beforeHandover(open);
    const stay = await sell(olga, { via: 'site', site: { name: 'Example Travel', collected: 1_500_000 } });
    await stay.act('POST /desk/bill/payment', { amount: 500_000, method: 'terminal' });
    expect(await olga.call('GET /desk/takings', DAY_SHIFT)).toMatchObject({
      net: 500_000,
      by_method: [{ method: 'terminal' }],
      cash_in_till: 0,
      collected_by_sites: 1_500_000,
    });
  });
});
