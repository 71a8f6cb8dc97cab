import readWorkbook from 'read-excel-file/node';
import { DOUBLE } from '../../support/bookings';
import { expect, press, test } from '../../support/browser';
import { openDesk } from '../../support/desk-screens';
import { sellWithDocuments as sell } from '../../support/documents';

test.use({ hasTouch: true });

test('reception closes the month and hands over the shift', async ({ page, openHotel }) => {
  const settings = {
    taxes: { touristTax: { percent: 2 } },
    meals: [{ id: 'breakfast', name: 'Breakfast', price: 1000 }],
  };
  const hotel = await openHotel({ settings, now: '2027-06-10T18:00:00Z' });
  const staff = await hotel.staff();
  const stay = await sell(staff, { rooms: [{ ...DOUBLE, meal: 'breakfast' }] });
  await stay.act('POST /desk/booking/check-in', { doors: ['101'] });
  const { bill } = await stay.act('POST /desk/bill/payment', { amount: 77_700, method: 'cash' });
  await stay.act('POST /desk/bill/void-payment', { payment_id: bill.payments[0]!.id, reason: 'Wrong booking' });
  await stay.act('POST /desk/bill/payment', { amount: 400_000, method: 'cash' });
  await stay.act('POST /desk/bill/deposit', { amount: 500_000, method: 'cash' });
  await sell(staff, {
    start: '2027-07-01',
    finish: '2027-07-02',
    via: 'site',
    site: { name: 'Example Travel', collected: 1_000_000 },
  });

  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  const hasLoadedCharts = () => scripts.some((url) => url.includes('trend-chart'));
  const desk = await openDesk(page, hotel, '/desk/takings');
  const { main, dialog } = desk;
  const figure = (name: string) =>
    main.locator('dl > div', { has: page.getByText(name, { exact: true }) }).locator('dd');
  const tap = (role: 'button' | 'radio', name: string) => press(page.getByRole(role, { name, exact: true }));

  await tap('button', 'A shift');
  await dialog.getByLabel('Begins at').selectOption('20:00');
  await tap('button', 'Show');
  await expect(main).toContainText('10 June, 20:00 – 11 June, 08:00');
  await page.reload();
  await expect(figure('Net')).toHaveText('₽4,000');
  await expect(figure('Cash in the till')).toContainText('+₽9,000');
  await expect(desk.panel('Voided, and not included in the totals')).toContainText('Wrong booking');
  await expect(main).toContainText('Travel sites collected ₽10,000');
  await stay.act('POST /desk/bill/settle-deposit', { apply: 0 });
  await expect(figure('Cash in the till')).toContainText('+₽4,000');
  expect(hasLoadedCharts()).toBe(false);

  await press(desk.menu('Reports'));
  await expect(figure('Room revenue')).toContainText('₽19,607.84');
  await expect(desk.panel('Occupancy').locator('.recharts-bar-rectangle path')).toHaveCount(2);
  expect(hasLoadedCharts()).toBe(true);
  await tap('button', 'Next period');
  await expect(figure('Room revenue')).toHaveText('₽9,803.92 −50% was ₽19,607.84');
  await expect(desk.panel('By source').getByRole('row', { name: /Phone/ })).toContainText('₽19,607.84');
  await page.goBack();
  await expect(main).toContainText('Test Hotel · June 2027');

  await tap('button', 'Other dates');
  await desk.fill('First night', '11 июня');
  await desk.fill('Last night', '1.6.27');
  await tap('button', 'Show');
  await expect(dialog).toContainText('The last night is before the first');
  await desk.fill('Last night', '1.7.27');
  await desk.confirm('Show');
  await tap('radio', 'Tourist tax');
  await page.reload();
  await expect(figure('Tax due')).toContainText('₽392.16');
  await expect(desk.panel('By month').locator('tbody tr')).toHaveText([/June 2027/, /July 2027/]);

  const [download] = await Promise.all([page.waitForEvent('download'), tap('button', 'Export to Excel')]);
  expect(download.suggestedFilename()).toBe('report-2027-06-11-2027-07-01.xlsx');
  const [summary] = await readWorkbook(await download.path());
  expect(summary!.data).toContainEqual(['Tourist tax', 392.16, 196.08]);

  await tap('radio', 'Debts');
  await expect(main.getByRole('row', { name: new RegExp(stay.number_booking) })).toContainText('₽20,000');
  await tap('radio', 'Breakfasts');
  await expect(main.getByRole('row', { name: /101/ })).toHaveText(/Breakfast2/);

  await page.route('**/trend-chart*', (route) => route.abort());
  await tap('radio', 'Occupancy and revenue');
  await page.reload();
  await expect(desk.panel('Occupancy')).toContainText('The chart did not load');
  await expect(figure('Room-nights')).toContainText('2');
});
