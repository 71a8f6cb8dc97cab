import { DOUBLE } from '../../support/bookings';
import { expect, loseReply, outcomeIn, test } from '../../support/browser';
import { sell, tirelessStaff } from '../../support/desk';
import { openDesk } from '../../support/desk-screens';
import { COMPANY } from '../../support/payments';

test.use({ viewport: { width: 1440, height: 900 } });

const settings = { categories: [{ id: 'double', name: 'Double', rooms: ['101', '102'], adults: 2, price: 10000 }] };

test("a travel site's booking is entered on one page, once, through a reload and a lost reply", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings });
  const desk = await openDesk(page, hotel, '/desk/book?start=2027-06-10&finish=2027-06-12&category=double&door=102');
  const field = (label: string) => desk.main.getByLabel(label, { exact: true });
  await desk.main.getByRole('radio', { name: 'Travel site' }).check();
  await field('Site').fill('Trips Example');
  await field('The site’s booking number').fill('A-17');
  await field('Already collected by the site').fill('15 000');
  await field('Surname').fill('Primerova');
  await field('First name').fill('Anna');
  await desk.main.getByRole('radio', { name: 'Amount off' }).check();
  await field('Discount').fill('25,000');
  await field('Reason').fill('A regular');
  await expect(desk.main).toContainText('The discount is above the price, which is ₽20,000');
  await expect(desk.main.getByRole('button', { name: 'Book', exact: true })).toBeDisabled();

  await field('Discount').fill('2,500');
  await expect(outcomeIn(page)).toContainText('₽2,500');
  await field('Reason').press('Enter');
  await page.reload();
  await expect(outcomeIn(page)).toContainText('₽17,500');
  await loseReply(page, '/desk/sale');
  await desk.click('Book');
  await expect(desk.main).toContainText(/Trips Example · A-17.*Room 102.*Left to pay₽2,500/);
  expect((await (await hotel.staff()).call('GET /desk/search', { q: 'Primerova' })).bookings).toHaveLength(1);
});

test("reception undoes a no-show, a check-in, a move and a payment from the booking's page", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings });
  const { number_booking } = await sell(await hotel.staff(), { rooms: [{ ...DOUBLE, door: '102' }] });
  hotel.setTime('2027-06-11T13:00:00+03:00');
  const desk = await openDesk(page, hotel, `/desk/bookings/${number_booking}`);
  const inRoom = (command: string) => desk.choose('Actions: Double', command);
  const room = desk.main.getByRole('group', { name: 'Double' });

  await desk.click('No-show');
  await expect(outcomeIn(desk.dialog)).toContainText('₽10,000');
  await desk.confirm('Mark a no-show');
  await desk.click('Undo the no-show');
  await expect(outcomeIn(desk.dialog)).toContainText('₽20,000');
  await desk.confirm('Undo the no-show');

  await desk.click('Check in');
  await expect(desk.dialog).toContainText('The guest still has ₽20,000 to pay');
  await expect(desk.dialog.getByRole('radio', { name: '102' })).toBeChecked();
  await desk.confirm('Check in');
  await inRoom('Move room');
  await desk.pick('101');
  await desk.confirm('Move');
  await expect(room).toContainText('Room 101');
  await inRoom('Undo the move');
  await desk.confirm('Put the guest back');
  await expect(room).toContainText('Room 102');
  await inRoom('Undo the check-in');
  await desk.confirm('Undo the check-in');
  await expect(desk.title).toContainText('Confirmed');

  await desk.click('Take a payment');
  await desk.pick('Cash');
  await desk.confirm('Record the payment');
  await desk.click('Void: Paid · Cash');
  await desk.fill('Reason', 'Another booking');
  await expect(outcomeIn(desk.dialog)).toContainText('Left to pay₽20,000');
  await desk.confirm('Void');
  await expect(desk.panel('History')).toContainText('Another booking');
});

test('a room gets its names and a late check-out, and a company takes one night of the bill', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings });
  const staff = await hotel.staff();
  const in101 = { rooms: [{ ...DOUBLE, door: '101' }] };
  const { number_booking, read } = await sell(staff, in101);
  const next = await sell(staff, { ...in101, start: '2027-06-12', finish: '2027-06-13' });
  const desk = await openDesk(page, hotel, `/desk/bookings/${number_booking}`);

  await desk.choose('Actions: Double', 'Guests’ names');
  await desk.dialog.getByRole('group', { name: 'Guest 2' }).getByLabel('Surname').fill('Obraztsov');
  await desk.press('Save');
  await expect(
    desk.dialog.getByRole('group', { name: 'Guest 2' }).getByLabel('First name'),
  ).toHaveAccessibleDescription('Required field');
  await desk.dialog.getByRole('group', { name: 'Guest 2' }).getByLabel('First name').fill('Boris');
  await desk.confirm('Save');
  await expect(desk.panel('The stay')).toContainText('Obraztsov Boris');

  await desk.choose('Actions: Double', 'Early check-in, late check-out');
  await desk.fill('Check-out by (usually 12:00)', '6 pm');
  await expect(desk.dialog).toContainText(`booking ${next.number_booking} arrives on 12 June at 14:00`);
  await desk.fill('Check-out by (usually 12:00)', '13');
  await expect(outcomeIn(desk.dialog)).toContainText('₽25,000');
  await desk.confirm('Save');

  await desk.choose('More bill actions', 'Price or discount');
  await desk.pick('Percentage off');
  await desk.fill('Discount, %', '10');
  await desk.fill('Reason', 'A regular');
  await expect(outcomeIn(desk.dialog)).toContainText('₽22,500');
  await desk.confirm('Save');

  await desk.choose('More bill actions', 'Who pays for what');
  await desk.press('By night');
  await desk.dialog.getByRole('checkbox', { name: /10 June/ }).check();
  await desk.fill('Company name', COMPANY.name);
  await desk.fill('INN', COMPANY.inn);
  await desk.fill('KPP (sole traders have none)', COMPANY.kpp);
  await desk.fill('Company phone', COMPANY.phone);
  await desk.fill('Legal address', COMPANY.address);
  await desk.confirm('Move');
  expect((await read()).bill.folios).toMatchObject([{ balance: 1_350_000 }, { payer: 'company', balance: 900_000 }]);
});

test('at 00:30 an overstay is extended by the night in progress, and an arrival is not given it unnoticed', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const { staff, at } = await tirelessStaff(hotel);
  const [staying, coming] = [await sell(staff), await sell(staff, { start: '2027-06-13', finish: '2027-06-14' })];
  await at('10 15:00');
  await staying.act('POST /desk/booking/check-in', { doors: ['101'] });
  await at('13 00:30');

  const desk = await openDesk(page, hotel, `/desk/bookings/${staying.number_booking}`);
  await desk.click('Extend');
  await desk.confirm('Save');
  expect(await staying.doors()).toEqual(['101 10–13']);

  const priced = page.waitForResponse('**/price-dopbed');
  await desk.main.getByRole('link', { name: 'Change', exact: true }).click();
  await priced;
  await expect(desk.main).toContainText('Extra bed');
  expect(await page.getByText('can no longer book').count()).toBe(0);

  await page.goto(`${hotel.url}/desk/bookings/${coming.number_booking}`);
  await desk.click('Check in');
  await expect(desk.dialog).toContainText('The booking starts later today and does not cover the night before');
});

test("a tab whose sign-in has run out leaves the next shift's sign-in in another tab alone", async ({
  page,
  context,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const stale = await openDesk(page, hotel, '/desk');
  await expect(stale.menu('Takings')).toBeVisible();
  const next = await openDesk(await context.newPage(), hotel, '/desk', 'reception', 'next-shift');
  await expect(next.menu('Takings')).toBeVisible();

  const error = { code: 'not_signed_in', message: 'Please sign in again' };
  await page.route('**/api/desk/takings*', (route) => route.fulfill({ status: 401, json: { error } }));
  await stale.menu('Takings').click();
  await expect(stale.title).toHaveText('Staff sign-in');

  await next.page.reload();
  await expect(next.menu('Takings')).toBeVisible();
});
