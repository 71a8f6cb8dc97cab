import { expect, it } from 'vitest';
import { DAY_MS, MINUTE_MS } from '@contract/dates';
import { onBothDatabases } from '../support/api';
import { confirmAtDesk, findAtKiosk, MOTHER, SON } from '../support/arrivals';
import { DATES, openLinked } from '../support/link';
import { answer, payOnline, providerBooks } from '../support/payments';
import { startDoomed } from '../support/start-doomed';
import { dueOf, roomIdOf } from '../support/travelline';

const CASH = { method: 'cash' as const };
const PETROVA = { ...DATES, surname: 'Петрова', name: 'Анна' };

onBothDatabases('writing to a linked system', (open) => {
  it('tells it of the door, the check-in, documents, payments and the check-out once each, though replies are lost', async () => {
    const { tl, hotel, staff, pass, sync, ours, page, bill, byHand } = await openLinked(open);
    const theirs = tl.book({ ...PETROVA, paid: 500_000, children: [7] });
    const stay = theirs.stays[0]!;
    await sync();
    const { number } = (await ours(theirs))!;
    for (const path of ['/room', 'check-in', 'check-out', 'process-payment']) tl.fail(path, { done: true });
    tl.fail('process-payment', { done: false });

    const kiosk = await findAtKiosk(hotel, theirs.number);
    await kiosk.register(MOTHER, SON);
    await payOnline(kiosk.client, number);
    await kiosk.ask();
    await confirmAtDesk(hotel);
    await kiosk.arrive();
    for (let round = 0; round < 4; round += 1) {
      await pass(MINUTE_MS);
      await hotel.drain();
      expect((await bill(theirs)).balance).toBe(0);
    }
    const { door } = (await ours(theirs))!.stays[0]!;
    expect(stay).toMatchObject({ status: 'checked_in', roomId: roomIdOf(door!), payments: [{ amount: 1_500_000 }] });
    expect(stay.guests[0]!.document).toMatchObject({ type: 'Passport', series: '0019', number: '123456' });
    expect(await byHand()).toMatchObject([{ kind: 'document', cause: expect.stringContaining('Not everyone') }]);

    // A charge is Foyer's own, and two equal payments of one minute are two.
    const desk = await page(theirs);
    tl.change(theirs.number, () => (stay.total += 200_000));
    await desk.act('POST /desk/bill/charge', { title: 'Чайник', amount: 50_000, reason: 'Разбит' });
    await sync();
    for (const amount of [100_000, 100_000, 50_000]) await desk.act('POST /desk/bill/payment', { amount, ...CASH });
    await pass(2 * DAY_MS);
    await desk.act('POST /desk/booking/check-out');
    await sync();
    await sync();
    expect(await sync()).toMatchObject({ waiting: [], troubles: [] });
    expect([stay.status, stay.payments.map(({ amount }) => amount)]).toEqual([
      'checked_out',
      [1_500_000, 100_000, 100_000],
    ]);
    expect(await bill(theirs)).toMatchObject({ paid: 2_250_000, balance: 0 });
    const made = tl.calls.filter(({ status }) => status === 204).map(({ path }) => path.split('/').at(-1)!);
    expect(made.sort()).toEqual([
      'check-in',
      'check-out',
      'personal-document',
      ...Array(3).fill('process-payment'),
      'room',
    ]);
    const takings = await staff.call('GET /desk/takings', { day: DATES.start });
    expect(JSON.stringify(takings)).not.toContain('linked');
  });

  it('posts a payment once though the server is killed while it waits for the reply', async () => {
    const { tl, hotel, staff, pass, sync, page, bill } = await openLinked(open, { sandbox: false });
    const theirs = tl.book(DATES);
    await sync();
    await (await page(theirs)).act('POST /desk/bill/payment', { amount: 300_000, ...CASH });
    await hotel.stop();
    const posted = new Promise<void>((held) => tl.fail('process-payment', { done: true, held }));
    const { server, death } = await startDoomed(hotel);
    await posted;
    server.kill('SIGKILL');
    await death;

    await hotel.start();
    await pass(3 * MINUTE_MS);
    await hotel.drain();
    expect(await staff.call('GET /desk/link')).toMatchObject({ by_hand: [], connection: { waiting: [] } });
    expect(tl.calls.filter(({ path }) => path.endsWith('process-payment'))).toHaveLength(1);
    expect([(await bill(theirs)).due, dueOf(theirs.stays[0]!)]).toEqual([1_700_000, 1_700_000]);
  });

  it('reads the balance again before money is taken, and refunds a guest who has paid there meanwhile', async () => {
    const { tl, hotel, sync, ours, page, bill } = await openLinked(open);
    const theirs = tl.book(PETROVA);
    const stay = theirs.stays[0]!;
    await sync();
    const [{ number }, desk] = [(await ours(theirs))!, await page(theirs)];
    const { client } = await findAtKiosk(hotel, number);

    stay.paid = 300_000;
    expect(await desk.refusal('POST /desk/bill/payment', { amount: 2_000_000, ...CASH })).toMatchObject({
      code: 'stale_version',
    });
    stay.paid = 400_000;
    hotel.advance(MINUTE_MS);
    expect(await client.call('POST /payment/due', { number })).toMatchObject({ due: 1_600_000 });
    stay.paid = 500_000;
    expect(await client.refusal('POST /booking/pay', { number, amount: 1_600_000 })).toMatchObject({
      code: 'amount_changed',
    });
    const [linked] = (await desk.read()).bill.payments;
    expect(
      await desk.refusal('POST /desk/bill/void-payment', { payment_id: linked!.id, reason: 'Ошибка' }),
    ).toMatchObject({ code: 'managed_elsewhere' });

    const payment = await client.call('POST /booking/pay', { number });
    tl.change(theirs.number, () => (stay.paid = 2_000_000));
    await sync();
    await answer(client, payment);
    expect(await providerBooks(hotel)).toEqual([1_500_000, -1_500_000]);
    expect(await sync()).toMatchObject({ by_hand: [], waiting: [] });
    expect([stay.payments, (await bill(theirs)).balance]).toEqual([[], 0]);
  });

  it('lets guests in but takes no money for rooms while it is away, and catches up in order', async () => {
    const { tl, hotel, staff, pass, sync, ours, page, rooms, bill } = await openLinked(open);
    const leaving = tl.book({ start: '2027-06-09', finish: DATES.start, roomType: '53', room: '201', paid: 600_000 });
    leaving.stays[0]!.status = 'checked_in';
    const coming = tl.book({ ...PETROVA, roomType: '53' });
    await sync();
    tl.isAway = true;
    await sync();

    await (await page(leaving)).act('POST /desk/booking/check-out');
    await staff.call('POST /desk/rooms/state', { category: 'single', door: '201', dirty: false });
    const [{ number }, desk] = [(await ours(coming))!, await page(coming)];
    const kiosk = await findAtKiosk(hotel, number);
    expect((await kiosk.register(MOTHER)).step).not.toBe('pay');
    await kiosk.ask();
    await confirmAtDesk(hotel);
    await kiosk.arrive();
    expect(await rooms(coming)).toEqual(['checked_in 201 10–12']);
    expect(await kiosk.client.call('POST /payment/due', { number })).toMatchObject({
      methods: [],
      unavailable: expect.any(String),
    });
    expect(await kiosk.client.refusal('POST /booking/pay', { number })).toMatchObject({ code: 'balance_unknown' });
    await desk.act('POST /desk/bill/charge', { title: 'Вода', amount: 10_000, reason: 'Мини-бар' });
    expect(await desk.refusal('POST /desk/bill/payment', { amount: 10_001, ...CASH })).toMatchObject({
      code: 'balance_unknown',
    });
    await desk.act('POST /desk/bill/payment', { amount: 10_000, ...CASH });

    await pass(DAY_MS);
    await hotel.drain();
    expect((await staff.call('GET /desk/attention')).link).toEqual([
      expect.stringContaining('not answering'),
      'Waiting to be sent to TravelLine: 4',
    ]);
    tl.isAway = false;
    await pass(MINUTE_MS);
    await hotel.drain();
    expect([leaving, coming].map(({ stays }) => stays[0]!.status)).toEqual(['checked_out', 'checked_in']);
    expect(await sync()).toMatchObject({ waiting: [], by_hand: [] });
    expect([(await bill(coming)).due, dueOf(coming.stays[0]!)]).toEqual([1_200_000, 1_200_000]);
  });

  it('lists undos, voids, early departures and refusals, and takes off what staff repeat there', async () => {
    const { tl, staff, sync, page, bill, rooms } = await openLinked(open);
    const theirs = tl.book({ ...DATES, room: '101' });
    const stay = theirs.stays[0]!;
    await sync();
    const desk = await page(theirs);
    const kinds = async () => (await sync()).by_hand.map(({ kind }) => kind);
    const payAndVoid = async (between: () => unknown) => {
      const { payments } = (await desk.act('POST /desk/bill/payment', { amount: 300_000, ...CASH })).bill;
      await between();
      await desk.act('POST /desk/bill/void-payment', { payment_id: payments.at(-1)!.id, reason: 'Ошибка' });
    };

    await payAndVoid(() => {});
    await desk.act('POST /desk/booking/check-in', { doors: ['101'] });
    await desk.act('POST /desk/booking/undo-check-in');
    expect([await kinds(), stay.status, stay.payments]).toEqual([[], 'confirmed', []]);

    await desk.act('POST /desk/booking/check-in', { doors: ['101'] });
    await payAndVoid(sync);
    await desk.act('POST /desk/booking/undo-check-in');
    await desk.act('POST /desk/booking/check-in', { doors: ['101'] });
    await desk.act('POST /desk/booking/undo-check-in');
    expect([await kinds(), await rooms(theirs), (await bill(theirs)).due]).toEqual([
      ['refund', 'undo_check_in'],
      ['confirmed 101 10–12'],
      2_000_000,
    ]);
    tl.change(theirs.number, () => Object.assign(stay, { status: 'confirmed', paid: 0 }));
    expect([await kinds(), (await bill(theirs)).due]).toEqual([[], 2_000_000]);

    tl.fail('process-payment', 400);
    await desk.act('POST /desk/bill/payment', { amount: 2_000_000, method: 'terminal' });
    const [refused] = (await sync()).by_hand;
    expect(refused).toMatchObject({ cause: 'TravelLine refused it: Запрос отклонён', can_retry: true });
    expect((await bill(theirs)).due).toBe(0);
    for (let tap = 0; tap < 2; tap += 1) await staff.call('POST /desk/link/retry', { id: refused!.id });
    await desk.act('POST /desk/booking/check-in', { doors: ['101'] });
    await desk.act('POST /desk/booking/check-out');
    const [early, ...others] = (await sync()).by_hand;
    expect([early!.kind, others, stay.paid, stay.status]).toEqual(['early_departure', [], 2_000_000, 'checked_in']);
    expect(await staff.refusal('POST /desk/link/retry', { id: early!.id })).toMatchObject({ code: 'cannot_send' });
    await staff.call('POST /desk/link/done', { id: early!.id });
    expect([await kinds(), await rooms(theirs)]).toEqual([[], ['checked_out 101 10–12']]);
    expect((await sync()).troubles).toMatchObject([{ message: expect.stringContaining('disagree') }]);
  });

  it('refunds nothing by itself when a paid booking is cancelled there, and keeps guests who are in', async () => {
    const { tl, hotel, staff, sync, ours, page, bill, rooms } = await openLinked(open);
    const [paid, lived] = [tl.book(PETROVA), tl.book({ ...DATES, room: '101' })];
    await sync();
    await payOnline(staff, (await ours(paid))!.number);
    await sync();
    await (await page(lived)).act('POST /desk/booking/check-in', { doors: ['101'] });
    for (const { number } of [paid, lived]) tl.cancel(number);

    const { by_hand } = await sync();
    expect(by_hand.map(({ kind }) => kind).sort()).toEqual(['cancelled_in_house', 'check_in', 'overpaid']);
    expect([await providerBooks(hotel), (await bill(paid)).excess]).toEqual([[2_000_000], 2_000_000]);
    expect(await rooms(lived)).toEqual(['checked_in 101 10–12']);
    await (await page(lived)).act('POST /desk/booking/undo-check-in');
    await (await page(paid)).act('POST /desk/bill/refund', { amount: 1_000_000, ...CASH });
    await staff.call('POST /desk/link/done', { id: by_hand.find(({ kind }) => kind === 'overpaid')!.id });
    expect((await sync()).by_hand).toMatchObject([{ kind: 'refund', message: expect.stringContaining('10,000') }]);
    expect(await bill(paid)).toMatchObject({ penalty: 1_000_000, balance: 0 });
    expect(await rooms(lived)).toEqual(['cancelled - 10–12']);
  });

  it('offers to refund to the card what a stay that became cheaper has overpaid online, and only that', async () => {
    const { tl, hotel, staff, sync, ours, page, bill } = await openLinked(open);
    const theirs = tl.book(PETROVA);
    await sync();
    await (await page(theirs)).act('POST /desk/bill/payment', { amount: 1_700_000, ...CASH });
    await sync();
    await payOnline(staff, (await ours(theirs))!.number);
    await sync();
    tl.change(theirs.number, ({ stays }) => (stays[0]!.total = 1_500_000));
    await sync();

    const [alert] = await staff.call('GET /desk/money/alerts');
    expect(alert).toMatchObject({ kind: 'return_at_desk', amount: 500_000, can_refund_online: true });
    expect(alert!.message).toContain('back to their card');
    for (let tap = 0; tap < 2; tap += 1)
      await staff.call('POST /desk/money/resolve', { kind: 'return_at_desk', id: alert!.id });
    await hotel.drain();
    await sync();
    expect([await providerBooks(hotel), (await bill(theirs)).excess]).toEqual([[300_000, -300_000], 200_000]);
    const [rest] = await staff.call('GET /desk/money/alerts');
    expect([rest!.amount, rest!.can_refund_online]).toEqual([200_000, undefined]);
    const logged = await hotel.ctx.db
      .selectFrom('audit')
      .selectAll()
      .where('action', '=', 'bill.refund_sent')
      .execute();
    expect(logged).toMatchObject([{ facts: expect.stringContaining('"amount":300000') }]);
  });

  it.for(['read', 'full'] as const)('writes nothing for a hotel that only reads (%s access)', async (access) => {
    const { tl, staff, sync, page, bill, rooms } = await openLinked(open, { access });
    await staff.call('POST /desk/link/read-only', { is_read_only: access === 'full' });
    const theirs = tl.book({ ...DATES, paid: 500_000 });
    expect((await sync()).access).toBe(access);
    const desk = await page(theirs);
    await desk.act('POST /desk/booking/check-in', { doors: ['102'] });
    await desk.act('POST /desk/bill/payment', { amount: 400_000, ...CASH });
    const { by_hand } = await sync();
    expect(by_hand.map(({ message, can_retry }) => [message, can_retry])).toEqual(
      [
        'Assign room 102',
        'Record the check-in (room 102): 10 June, 15:03',
        'Enter a payment of ₽4,000 (room 102): Cash, 10 June, 15:03',
      ].map((message) => [message, false]),
    );
    expect((await bill(theirs)).due).toBe(1_100_000);

    // With its front desk the system shows the payment. Without one it may never.
    if (access === 'full') tl.change(theirs.number, ({ stays }) => (stays[0]!.paid += 400_000));
    await sync();
    expect((await bill(theirs)).due).toBe(1_100_000);
    for (const { id } of by_hand) await staff.call('POST /desk/link/done', { id });
    expect([(await sync()).by_hand, (await bill(theirs)).due, await rooms(theirs)]).toEqual([
      [],
      1_100_000,
      ['checked_in 102 10–12'],
    ]);
    expect(tl.calls.filter(({ method, path }) => method !== 'GET' && path !== '/auth/token')).toEqual([]);
  });

  it('keeps guests in their own room when the read API renumbers the rooms that are left', async () => {
    const { tl, sync, page, rooms } = await openLinked(open, { access: 'read' });
    const theirs = tl.book({ ...DATES, stays: [{}, {}, { finish: '2027-06-13' }] });
    await sync();
    await (await page(theirs)).act('POST /desk/booking/check-in', { positions: [1, 2], doors: ['101', '102'] });
    tl.change(theirs.number, ({ stays }) => stays.shift());
    const { by_hand } = await sync();
    expect(await rooms(theirs)).toEqual(['checked_in 101 10–12', 'checked_in 102 10–13']);
    expect(by_hand.map(({ message }) => message.split(' ')[0])).toEqual(['Assign', 'Record', 'Assign', 'Record']);
  });
});
