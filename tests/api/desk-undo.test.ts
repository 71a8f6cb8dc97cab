import { expect, test } from 'vitest';
import { onBothDatabases } from '../support/api';
import { DOUBLE, SINGLE } from '../support/bookings';
import { SAVER, tariffs } from '../support/changes';
import { freeRooms, sell, tirelessStaff } from '../support/desk';

onBothDatabases("undoing reception's slips", (open) => {
  test('the wrong booking is checked in, and is awaited again at the door that it was promised', async () => {
    const { staff, at } = await tirelessStaff(await open());
    const [wrong, right] = [await sell(staff, { rooms: [{ ...DOUBLE, door: '103' }] }), await sell(staff)];
    await at('10 15:00');
    await wrong.act('POST /desk/booking/check-in', { doors: ['101'] });

    const { booking, history } = await wrong.act('POST /desk/booking/undo-check-in');
    expect([booking.status, await wrong.doors()]).toEqual(['confirmed', ['103 10–12']]);
    expect(history).toContainEqual(expect.objectContaining({ action: 'stay.check_in_undone', staff: 'reception' }));
    expect(await wrong.refusal('POST /desk/booking/undo-check-in')).toMatchObject({ code: 'wrong_status' });
    await right.act('POST /desk/booking/check-in', { doors: ['101'] });

    for (const isMoveUndone of [true, false]) {
      await wrong.act('POST /desk/booking/check-in', { doors: ['103'] });
      await wrong.act('POST /desk/booking/move', { position: 0, door: '102' });
      if (isMoveUndone) await wrong.act('POST /desk/booking/undo-move', { position: 0 });
      await wrong.act('POST /desk/booking/undo-check-in');
      expect(await wrong.doors()).toEqual(['103 10–12']);
    }
  });

  test('a move is undone with the state of the old room, unless someone has gone in', async () => {
    const { staff, at } = await tirelessStaff(await open());
    const [page, other] = [await sell(staff), await sell(staff, { start: '2027-06-11' })];
    await at('10 15:00');
    await page.act('POST /desk/booking/check-in', { doors: ['101'] });
    await at('11 15:00');
    const [move, undo] = [{ position: 0, door: '102' }, { position: 0 }];
    await page.act('POST /desk/booking/move', move);
    expect(await page.doors()).toEqual(['101 10–11, 102 11–12']);

    await page.act('POST /desk/booking/undo-move', undo);
    expect([await page.doors(), (await staff.call('GET /desk/today')).rooms.dirty]).toEqual([['101 10–12'], 0]);
    expect(await page.refusal('POST /desk/booking/undo-move', undo)).toMatchObject({ code: 'nothing_to_undo' });

    await page.act('POST /desk/booking/move', move);
    await other.act('POST /desk/booking/check-in', { doors: ['101'] });
    expect(await page.refusal('POST /desk/booking/undo-move', undo)).toMatchObject({ code: 'door_taken' });
  });

  test('under the Russian rule a guest is awaited until check-out time on the next day', async () => {
    const { staff, at } = await tirelessStaff(await open());
    const page = await sell(staff);
    for (const time of ['10 00:05', '10 15:00', '11 11:59']) {
      await at(time);
      expect((await page.read()).actions).not.toContain('no_show');
      expect(await page.refusal('POST /desk/booking/no-show')).toMatchObject({
        code: 'too_early',
        message: expect.stringContaining('12:00'),
      });
    }
    await at('11 12:00');
    expect((await page.act('POST /desk/booking/no-show')).booking.status).toBe('no_show');
  });

  test('a no-show is undone with its price and its door and without its penalty, unless the room is sold', async () => {
    const { staff, at } = await tirelessStaff(await open({ settings: { tariffs } }));
    const stay = { finish: '2027-06-14', rooms: [{ ...SINGLE, door: '201' }] };
    const page = await sell(staff, { ...stay, deal: { total: 2_000_000, reason: 'A regular' } });
    await at('11 13:00');
    expect((await page.act('POST /desk/booking/no-show')).bill).toMatchObject({ stay: 0, penalty: 500_000 });

    const { number_booking } = page;
    expect(await staff.call('GET /desk/booking/undo-no-show', { number_booking })).toMatchObject({ to_pay: 2_000_000 });
    const { booking, bill } = await page.act('POST /desk/booking/undo-no-show');
    expect([booking.status, bill.penalty, bill.due, await page.doors()]).toEqual([
      'confirmed',
      0,
      2_000_000,
      ['201 11–14'],
    ]);
    expect(await freeRooms(staff, 'single', '2027-06-12', '2027-06-13')).toBe(0);

    await page.act('POST /desk/booking/no-show');
    await sell(staff, { start: '2027-06-13', finish: '2027-06-14', rooms: [SINGLE] });
    expect(await page.refusal('POST /desk/booking/undo-no-show')).toMatchObject({ code: 'sold_out' });
    expect((await page.read()).booking.status).toBe('no_show');
  });

  test("one room's no-show is undone while the rest of its group is in the house", async () => {
    const { staff, at } = await tirelessStaff(await open({ settings: { tariffs } }));
    const page = await sell(staff, { rooms: [SAVER, SAVER] });
    await at('10 15:00');
    const before = await page.act('POST /desk/booking/check-in', { positions: [0], doors: ['101'] });
    await at('11 13:00');
    expect((await page.act('POST /desk/booking/no-show')).stays).toHaveLength(1);

    const { stays, bill } = await page.act('POST /desk/booking/undo-no-show');
    expect(stays.map(({ id, status }) => [id, status])).toEqual(before.stays.map(({ id, status }) => [id, status]));
    expect(bill).toMatchObject({ penalty: 0, due: before.bill.due });
  });

  test('a payment with the wrong method is voided with a reason and entered again, and the takings hold it once', async () => {
    const staff = await (await open()).staff();
    const page = await sell(staff);
    const slip = await page.act('POST /desk/bill/payment', { amount: 2_000_000, method: 'cash' });
    const payment_id = slip.bill.payments[0].id;
    expect(await page.refusal('POST /desk/bill/void-payment', { payment_id, reason: ' ' })).toMatchObject({
      field: 'reason',
    });

    const voided = await page.act('POST /desk/bill/void-payment', { payment_id, reason: 'It was a card' });
    expect(voided.bill).toMatchObject({ paid: 0, due: 2_000_000 });
    expect(voided.history).toContainEqual(
      expect.objectContaining({ action: 'bill.money_voided', reason: 'It was a card' }),
    );
    expect(await page.refusal('POST /desk/bill/void-payment', { payment_id, reason: 'Again' })).toMatchObject({
      status: 404,
    });

    await page.act('POST /desk/bill/payment', { amount: 2_000_000, method: 'terminal' });
    expect(await staff.call('GET /desk/takings', { day: '2027-06-01' })).toMatchObject({
      taken: 2_000_000,
      returned: 0,
      cash_in_till: 0,
    });
  });

  test("undoing a no-show whose fee was waived leaves another room's fee", async () => {
    const { staff, at } = await tirelessStaff(await open());
    const page = await sell(staff, { rooms: [DOUBLE, DOUBLE, DOUBLE] });
    await at('11 13:00');
    for (const position of [0, 1]) await page.act('POST /desk/booking/no-show', { positions: [position] });
    await page.act('POST /desk/bill/waive', { amount: 1_000_000, reason: 'A late flight' });
    expect((await page.act('POST /desk/booking/undo-no-show')).bill.penalty).toBe(1_000_000);
  });

  test('rooms that were marked as no-shows one by one all come back, the latest first', async () => {
    const { staff, at } = await tirelessStaff(await open());
    const page = await sell(staff, { rooms: ['101', '102', '103'].map((door) => ({ ...DOUBLE, door })) });
    await at('11 13:00');
    for (const position of [1, 0, 2]) await page.act('POST /desk/booking/no-show', { positions: [position] });
    const undo = async () => {
      const { doors, bill, can_undo_no_show } = await page.act('POST /desk/booking/undo-no-show');
      return [doors.map(({ door }) => door).join(), bill.due, can_undo_no_show];
    };
    expect(await undo()).toEqual(['103', 4_000_000, true]);
    expect(await undo()).toEqual(['101,103', 5_000_000, true]);
    expect(await undo()).toEqual(['101,102,103', 6_000_000, false]);
  });
});
