import type { Page } from '@playwright/test';
import { DAY_MS } from '@contract/dates';
import { expect, loseReply, outcomeIn, test } from '../../support/browser';
import { categoriesOf, chartOf, sell } from '../../support/chart';
import type { Client } from '../../support/client';
import { bookingPage, freeRooms } from '../../support/desk';
import { openDesk } from '../../support/desk-screens';
import { accessFaults, layoutFaults } from '../../support/page-checks';
import { checkIn } from '../../support/stays';

const TENTH = { settings: {}, now: '2027-06-10T12:00:00Z' };
const june = (day: number) => `2027-06-${String(day).padStart(2, '0')}`;
const nights = (start: number, finish: number) => [june(start), june(finish)] as const;

test.use({ viewport: { width: 1440, height: 900 } });

/** Each room's doors as the server has them, such as "101 12–14". */
async function doorsOf(staff: Client, number: string) {
  const { stays } = await bookingPage(staff, number).read();
  const run = (door: string, { start, finish }: { start: string; finish: string }) =>
    `${door} ${start.slice(-2)}–${finish.slice(-2)}`;
  return stays.flatMap((stay) =>
    stay.doors.length ? stay.doors.map((each) => run(each.door, each)) : run('none', stay),
  );
}

const refusal = (page: Page, text: string) => expect(page.getByRole('alert').filter({ hasText: text })).toBeVisible();

test('a mouse gives a stay a door, other dates and another category, and sees each price first', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel(TENTH);
  const staff = await hotel.staff();
  const number = await sell(staff, 'Orlova', nights(12, 14), [null]);
  const desk = await openDesk(page, hotel, '/desk/chart');
  const chart = chartOf(page);
  const bar = chart.bar('Orlova');
  const onto = async (door: string, says: string) => {
    await chart.isAtRest();
    const from = await chart.middleOf(bar);
    await chart.drag(from, { x: from.x + 20, y: (await chart.middleOf(chart.head(door))).y }, says);
  };

  await onto('102', 'Room 102');
  await expect(chart.bar('Orlova', chart.row('102'))).toBeVisible();
  expect(await doorsOf(staff, number)).toEqual(['102 12–14']);

  await chart.drag(await chart.gripOf(bar, 'finish'), await chart.cell('102', june(15)), '4 nights');
  await expect(outcomeIn(desk.dialog)).toContainText('₽40,000');
  await expect(desk.dialog).toContainText('+₽20,000');
  await desk.confirm('Cancel');
  expect(await doorsOf(staff, number)).toEqual(['102 12–14']);

  await chart.drag(await chart.gripOf(bar, 'start'), await chart.cell('102', june(11)), '3 nights');
  await loseReply(page, '/desk/booking/revise');
  await desk.press('Save');
  await chart.isAtRest();
  expect(await doorsOf(staff, number)).toEqual(['102 11–14']);

  await chart.drag(await chart.cell('102', june(12)), await chart.cell('103', june(15)), 'Room 103');
  await expect(outcomeIn(desk.dialog)).toContainText('₽30,000');
  // The price moves while the dialog is open.
  const admin = await hotel.staff('admin');
  await admin.call('POST /desk/rates', { categories: ['double'], from: june(15), to: june(15), price: 1_200_000 });
  await desk.press('Save');
  await expect(outcomeIn(desk.dialog)).toContainText('₽32,000');
  await desk.confirm('Save');
  expect(await doorsOf(staff, number)).toEqual(['103 14–17']);

  await onto('201', 'Room 201');
  await expect(outcomeIn(desk.dialog)).toContainText('₽32,000');
  await desk.dialog.getByRole('radio', { name: 'At the price of single' }).click();
  await expect(outcomeIn(desk.dialog)).toContainText('₽18,000');
  await desk.confirm('Save');
  expect((await bookingPage(staff, number).read()).booking.total).toBe(1_800_000);

  const from = await chart.middleOf(bar);
  await chart.drag(from, { ...from, y: from.y - 50 }, 'No room yet · single');
  await expect.poll(() => doorsOf(staff, number)).toEqual(['none 14–17']);

  await chart.isAtRest();
  await chart.drag(await chart.cell('101', june(16)), await chart.cell('101', june(14)), '3 nights');
  await expect(page).toHaveURL(/book\?start=2027-06-14&finish=2027-06-17&category=double&door=101&/);
  await expect(outcomeIn(page.getByRole('main'))).toContainText('₽32,000');
});

test('a finger moves a guest, extends them and begins a booking, and a tap still opens one', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel(TENTH);
  const staff = await hotel.staff();
  const number = await sell(staff, 'Orlova', nights(10, 13), ['101']);
  await checkIn(hotel, number, ['101']);
  const desk = await openDesk(page, hotel, '/desk/chart');
  const chart = chartOf(page);

  await chart.touchDrag(await chart.cell('101', june(11)), await chart.cell('103', june(14)), 'Room 103');
  await expect(desk.dialog).toContainText('The price stays the same');
  await desk.dialog.getByRole('button', { name: 'Move now' }).tap();
  await expect(chart.head('101')).toContainText('dirty');
  expect(await doorsOf(staff, number)).toEqual(['103 10–13']);

  await chart.isAtRest();
  await chart.touchDrag(
    await chart.gripOf(chart.bar('Orlova'), 'finish'),
    await chart.cell('103', june(14)),
    '5 nights',
  );
  await expect(outcomeIn(desk.dialog)).toContainText('₽50,000');
  await desk.dialog.getByRole('button', { name: 'Save' }).tap();
  await expect.poll(() => doorsOf(staff, number)).toEqual(['103 10–15']);

  await chart.touchDrag(await chart.cell('201', june(12)), await chart.cell('201', june(13)), '2 nights');
  await expect(page).toHaveURL(/book\?start=2027-06-12&finish=2027-06-14&category=single&door=201&/);
  await page.goBack();
  await chart.bar('Orlova').tap();
  await expect(page).toHaveURL(`${hotel.url}/desk/bookings/${number}`);
});

test('the keyboard moves and stretches one room of a group, and the focus follows its bar', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel(TENTH);
  const staff = await hotel.staff();
  const number = await sell(staff, 'Orlova', nights(12, 14), ['101', '102']);
  const desk = await openDesk(page, hotel, '/desk/chart');
  const chart = chartOf(page);
  const barAt = (door: string) => chart.bar('Orlova', chart.row(door));

  await chart.keys(barAt('102'), 'ArrowDown', 'ArrowRight', 'Escape');
  await expect(chart.status).toBeEmpty();
  await chart.keys(barAt('102'), 'ArrowDown');
  // A bar that is left in the air must not be dropped by a space typed elsewhere.
  await page.getByLabel('Room or guest').pressSequentially('a b');
  await expect(page.getByLabel('Room or guest')).toHaveValue('a b');
  expect(await doorsOf(staff, number)).toEqual(['101 12–14', '102 12–14']);

  await chart.keys(barAt('102'), 'ArrowDown', 'ArrowRight', 'Shift+ArrowRight');
  await expect(chart.status).toContainText(/Room 103 · double · 13\s?–\s?16 June · 3 nights/);
  await page.keyboard.press('Enter');
  await expect(outcomeIn(desk.dialog)).toContainText('₽50,000');
  expect(await accessFaults(page)).toEqual([]);
  await desk.dialog.getByRole('button', { name: 'Save' }).press('Enter');
  await expect(barAt('103')).toBeFocused();
  expect(await doorsOf(staff, number)).toEqual(['101 12–14', '103 13–16']);

  await chart.keys(barAt('103'), 'ArrowUp', 'Space');
  await expect(barAt('102')).toBeFocused();
  await chart.head('103').press('Enter');
  await expect(desk.dialog.getByRole('link', { name: 'Book this room' })).toHaveAttribute(
    'href',
    '/desk/book?start=2027-06-10&finish=2027-06-11&category=double&door=103',
  );
});

test('a drop on a taken or repaired door, in the past or on a stale chart is refused, and the bar goes back', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel(TENTH);
  const staff = await hotel.staff();
  const number = await sell(staff, 'Orlova', nights(11, 14), ['101']);
  await sell(staff, 'Belova', nights(13, 15), ['102']);
  const repair = { category: 'double', door: '103', from: june(12), to: june(12), reason: 'A leak' };
  const { id } = await staff.call('POST /desk/rooms/outage', repair);
  const desk = await openDesk(page, hotel, '/desk/chart');
  const chart = chartOf(page);
  const bar = chart.bar('Orlova', chart.row('101'));
  const drag = async (door: string, night: number, says: string) =>
    chart.drag(await chart.cell('101', june(12)), await chart.cell(door, june(night)), says);
  async function isRefused(reason: string) {
    await refusal(page, reason);
    await chart.isAtRest();
    await expect(bar).toHaveAccessibleName(/11\s?–\s?14 June/);
    expect(await doorsOf(staff, number)).toEqual(['101 11–14']);
  }

  await drag('102', 12, 'is taken');
  await isRefused('Room 102 is taken on 13 June: Belova Anna');
  await drag('103', 12, 'out of service');
  await isRefused('Room 103 is out of service on 12 June: A leak');
  await drag('101', 10, 'passed');
  await isRefused('These nights have passed');
  await chart.drag(await chart.cell('102', june(11)), await chart.cell('102', june(16)), 'is taken');
  await expect(page).toHaveURL(/chart$/);

  // Neither letting go off the chart, nor on the bar itself, does anything.
  await chart.drag(await chart.middleOf(bar), await chart.middleOf(desk.title), 'Release here to cancel');
  const home = await chart.middleOf(bar);
  await chart.drag(home, { ...home, x: home.x + 24 }, 'Room 101');
  await expect(chart.status).toBeEmpty();
  await expect(page).toHaveURL(/chart$/);

  // A colleague takes the door while the bar is in the air.
  await staff.call('POST /desk/rooms/outage/end', { id });
  await expect(chart.row('103').getByRole('button', { name: /^A leak/ })).toBeHidden();
  await chart.keys(bar, 'ArrowDown', 'ArrowDown', 'ArrowRight');
  const rival = await sell(staff, 'Serova', nights(14, 15), ['103']);
  await page.keyboard.press('Enter');
  await isRefused(`Room 103 is taken on 14 June by booking ${rival}`);
  await expect(chart.bar('Serova')).toBeVisible();

  // A colleague changes the booking while its price is on screen.
  await chart.keys(bar, 'Shift+ArrowLeft', 'Enter');
  await expect(outcomeIn(desk.dialog)).toContainText('₽20,000');
  await bookingPage(staff, number).act('POST /desk/booking/contact', { name: 'Olga' });
  await desk.confirm('Save');
  await isRefused('The booking has just been changed');
  await expect(bar).toHaveAccessibleName(/^Orlova Olga/);
});

test("a day's arrivals get doors at once, and overstays, planned moves and times are shown", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ ...TENTH, now: '2027-06-09T12:00:00Z' });
  let staff = await hotel.staff();
  const late = await sell(staff, 'Sonina', nights(9, 10), ['201'], { category: 'single' });
  await sell(staff, 'Zhdanova', nights(10, 11), ['201'], { category: 'single' });
  await checkIn(hotel, late, ['201']);
  hotel.advance(DAY_MS);
  staff = await hotel.staff();
  for (const [door, from, to] of [
    ['101', 12, 13],
    ['102', 14, 15],
    ['103', 12, 15],
  ] as const)
    await staff.call('POST /desk/rooms/outage', {
      category: 'double',
      door,
      from: june(from),
      to: june(to),
      reason: 'Paint',
    });
  const split = await sell(staff, 'Orlova', nights(12, 16), [null]);
  const timed = bookingPage(staff, await sell(staff, 'Belova', nights(18, 20), ['103']));
  const { position } = (await timed.read()).stays[0]!;
  const times = { position, early: { time: '07:00', price: 0 }, late: { time: '18:00', price: 0 } };
  await staff.call('POST /desk/booking/revise', { ...(await timed.seen()), rooms: [times] });
  const desk = await openDesk(page, hotel, '/desk/chart');
  const chart = chartOf(page);

  await desk.click('12 June, arrivals without a room: 1');
  await desk.click('Assign rooms for 12 June');
  await expect(desk.dialog).toContainText('With a move');
  await expect(desk.dialog.getByRole('link', { name: `Booking ${split}` })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(chart.bar('Orlova', chart.row('102'))).toHaveAccessibleName(/moving to room 101/);
  await expect(chart.bar('Orlova', chart.row('101'))).toHaveAccessibleName(/moving from room 102/);
  await expect(chart.bar('Belova')).toHaveText(['07:00', /^07:00Belova Anna18:00$/, '18:00']);

  // The overstay and tonight's arrival share a door, and neither hides the other.
  const overstay = chart.frame.getByRole('link', { name: /^Sonina.*Overstaying/ });
  await overstay.click({ trial: true });
  await chart.bar('Zhdanova').click({ trial: true });
  expect([await accessFaults(page), await layoutFaults(page, 44)]).toEqual([[], []]);

  await chart.keys(chart.bar('Orlova', chart.row('101')), 'ArrowRight', 'Enter');
  await expect(outcomeIn(desk.dialog)).toContainText('₽50,000');
  await desk.confirm('Save');
  expect(await doorsOf(staff, split)).toEqual(['102 12–14', '101 14–17']);
});

test('of 500 rooms only those in sight are drawn, and a bar is carried to one that was not', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ ...TENTH, settings: { categories: categoriesOf(500) } });
  const staff = await hotel.staff();
  const number = await sell(staff, 'Orlova', nights(12, 14), ['5060'], { category: 'double-5' });
  const desk = await openDesk(page, hotel, '/desk/chart');
  const chart = chartOf(page);
  await desk.click('Fill the screen');
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(chart.day(june(25))).toBeVisible();

  await page.getByLabel('Room or guest').fill('orl');
  await expect(chart.bar('Orlova')).toBeInViewport();
  expect(await chart.frame.locator('[data-row]').count()).toBeLessThan(40);
  await expect(chart.head('5100')).toHaveCount(0);

  const from = await chart.middleOf(chart.bar('Orlova'));
  const { y, height } = (await chart.frame.boundingBox())!;
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x, y + height - 10, { steps: 6 });
  await expect(chart.status).toContainText('Room 5100');
  await page.mouse.up();
  await expect.poll(() => doorsOf(staff, number)).toEqual(['5100 12–14']);
});

test('a stay that is dropped on a label of a category with only a count takes that category off sale', async ({
  page,
  openHotel,
}) => {
  const categories = [
    { id: 'double', rooms: 2, adults: 2, price: 10000 },
    { id: 'suite', rooms: 1, adults: 2, price: 30000 },
  ];
  const hotel = await openHotel({ ...TENTH, settings: { categories } });
  const staff = await hotel.staff();
  await sell(staff, 'Orlov', nights(16, 17), ['9'], { category: 'suite' });
  await sell(staff, 'Belov', nights(12, 14), ['1']);
  const [desk, chart] = [await openDesk(page, hotel, '/desk/chart'), chartOf(page)];

  await chart.drag(await chart.middleOf(chart.bar('Belov')), await chart.middleOf(chart.head('9')), 'Room 9');
  await expect(outcomeIn(desk.dialog)).toContainText('₽60,000');
  await desk.confirm('Save');
  expect(await freeRooms(staff, 'suite', ...nights(12, 14))).toBe(0);
});
