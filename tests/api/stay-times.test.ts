import { expect, test } from 'vitest';
import { onBothDatabases } from '../support/api';
import { SINGLE } from '../support/bookings';
import { freeRooms, sell, tirelessStaff } from '../support/desk';

const single = { rooms: [{ ...SINGLE, door: '201' }] };
const early = (time: string) => ({ rooms: [{ position: 0, early: { time } }] });
const late = (time: string, price?: number) => ({ rooms: [{ position: 0, late: { time, price } }] });

onBothDatabases('early check-in and late check-out', (open) => {
  test('they cost by the hour or half a night, and the usual time takes them back', async () => {
    const settings = { stayTimes: { late: { perHour: 500 } } };
    const page = await sell(await (await open({ settings })).staff(), single);
    const extraFor = async (revision: object) => (await page.revise(revision)).bill.due - 1_200_000;
    expect(await extraFor(early('09:00'))).toBe(300_000);
    expect(await extraFor(early('01:00'))).toBe(600_000);
    expect(await extraFor(early('14:00'))).toBe(0);
    expect(await extraFor(late('14:30'))).toBe(150_000);
    expect(await extraFor(late('14:30', 0))).toBe(0);
    expect((await page.read()).stays).toMatchObject([{ is_early: false, is_late: true, check_out: '14:30' }]);
  });

  test('they are sold only while the room is free, and then keep it off sale', async () => {
    const staff = await (await open()).staff();
    const page = await sell(staff, single);
    await sell(staff, { ...single, start: '2027-06-12', finish: '2027-06-13' });
    expect(await page.refusal('POST /desk/booking/revise-quote', late('18:00'))).toMatchObject({ status: 409 });
    expect(await page.refusal('POST /desk/booking/revise', late('18:00'))).toMatchObject({ status: 409 });
    await page.revise(late('13:00'));

    expect(await page.act('POST /desk/booking/revise-quote', early('08:00'))).toMatchObject({
      nights_taken: ['2027-06-09'],
    });
    await page.revise(early('08:00'));
    expect(await freeRooms(staff, 'single', '2027-06-09', '2027-06-10')).toBe(0);
    await page.revise(early('14:00'));
    expect(await freeRooms(staff, 'single', '2027-06-09', '2027-06-10')).toBe(1);
  });

  test('a late guest and an early one at one door leave time to clean', async () => {
    const staff = await (await open()).staff();
    const leaving = await sell(staff, single);
    const coming = await sell(staff, { ...single, start: '2027-06-12', finish: '2027-06-13' });
    await leaving.revise(late('13:00'));
    expect(await coming.refusal('POST /desk/booking/revise', early('13:00'))).toMatchObject({
      code: 'door_taken',
      message: `Room 201 could not be cleaned in time: booking ${leaving.number_booking} leaves on 12 June at 13:00`,
    });
  });

  test('Today shows them, and a guest who has bought the evening is not overstaying', async () => {
    const { staff, at } = await tirelessStaff(await open());
    const page = await sell(staff, single);
    await page.revise({ rooms: [{ position: 0, early: { time: '09:00' }, late: { time: '18:00' } }] });
    await at('10 09:00');
    expect((await staff.call('GET /desk/today')).arrivals).toMatchObject([{ early_check_in: '09:00' }]);
    await page.act('POST /desk/booking/check-in', { doors: ['201'] });

    await at('12 17:00');
    expect((await staff.call('GET /desk/today')).departures).toMatchObject([{ late_check_out: '18:00' }]);
    expect((await staff.call('GET /desk/attention')).overstays).toEqual([]);
    expect((await staff.call('GET /desk/today')).overdue).toEqual([]);
    await at('12 18:30');
    expect((await staff.call('GET /desk/today')).overdue).toEqual([page.number_booking]);
    await page.act('POST /desk/booking/check-out', { allow_unpaid: true });
    expect(await freeRooms(staff, 'single', '2027-06-12', '2027-06-13')).toBe(1);
  });

  test('a late check-out that is asked for on the morning of departure leaves time to clean too', async () => {
    const { staff, at } = await tirelessStaff(await open());
    const leaving = await sell(staff, single);
    const coming = await sell(staff, { ...single, start: '2027-06-12', finish: '2027-06-13' });
    await coming.revise(early('13:00'));
    await at('10 15:00');
    await leaving.act('POST /desk/booking/check-in', { doors: ['201'] });
    await at('12 09:00');
    expect(await leaving.refusal('POST /desk/booking/revise', late('13:00'))).toMatchObject({
      message: `Room 201 could not be cleaned in time: booking ${coming.number_booking} arrives on 12 June at 13:00`,
    });
    await coming.revise(early('14:00'));
    await leaving.revise(late('13:00'));
  });

  test('the quote for another day says that the time which was sold goes', async () => {
    const staff = await (await open()).staff();
    const page = await sell(staff, single);
    await page.revise({ rooms: [{ position: 0, early: { time: '09:00' }, late: { time: '18:00' } }] });
    const lostBy = async (revision: object) =>
      (await staff.call('POST /desk/booking/revise-quote', { number_booking: page.number_booking, ...revision }))
        .times_lost;
    expect(await lostBy({ rooms: [{ position: 0, finish: '2027-06-13' }] })).toEqual([{ edge: 'late', time: '18:00' }]);
    expect(await lostBy(late('12:00'))).toEqual([]);
  });
});
