import { doubleTap, expect, loseReply, test } from '../../support/browser';
import { openDesk } from '../../support/desk-screens';
import { workbookOf } from '../../support/imports';
import { accessFaults } from '../../support/page-checks';

const HEADINGS = ['Order ID', 'Status', 'Arrival', 'Departure', 'Room type', 'Guest', 'Price'];

test('a manager drops a workbook, answers its questions, imports it, and later updates it from a newer one', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel();
  const { main, click, panel } = await openDesk(page, hotel, '/desk/import', 'admin');
  const drop = (name: string, buffer: Buffer) =>
    main.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
  const answer = (name: string, label: string) =>
    main.getByRole('combobox', { name, exact: true }).selectOption({ label });
  const first = ['W-1', 'Awaited', '06/10/2027', '06/12/2027', 'Twin', 'Ann Sample', 5000];
  const second = ['W-2', 'Awaited', '06/11/2027', '06/12/2027', 'Twin', 'Jo Specimen', 6000];

  await drop('old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  await expect(main.getByRole('alert')).toContainText('save it as .xlsx');

  const workbook = await workbookOf({ June: [HEADINGS, first, second] });
  await drop('june.xlsx', workbook);
  await answer('Price', 'Price per night');
  await expect(main.getByRole('alert')).toContainText('"Booking number") is missing');
  await answer('Order ID', 'Booking number');
  await expect(main.getByText('3 questions are left')).toBeVisible();
  expect(await accessFaults(page)).toEqual([]);

  await page.reload();
  await drop('june.xlsx', workbook);
  await answer('Twin', 'Double');
  await answer('Awaited', 'Confirmed');
  await main.getByRole('radio', { name: /10 June 2027/ }).check();
  await click('Next');
  await expect(panel('To be added 2')).toContainText('Sample Ann');
  await page.goBack();
  await click('Next');
  await loseReply(page, '/desk/import');
  await doubleTap(main.getByRole('button', { name: 'Import', exact: true }));
  await expect(main.getByText('Added: 2. Changed: 0. Cancelled: 0.')).toBeVisible();

  await drop('newer.xlsx', await workbookOf({ June: [HEADINGS, first.with(6, 5500), second.with(1, 'Cancelled')] }));
  await expect(main.getByText('read with your earlier answers')).toBeVisible();
  await click('Next');
  await expect(main.getByText('Nothing to import')).toBeVisible();
  await main.getByRole('checkbox', { name: /Update the bookings/ }).check();
  await expect(panel('To be changed 1')).toContainText(/10,000.*→.*11,000/);
  await expect(panel('To be cancelled 1')).toContainText('Specimen Jo');
  expect(await accessFaults(page)).toEqual([]);
  await click('Import');
  await expect(main.getByText('Added: 0. Changed: 1. Cancelled: 1.')).toBeVisible();
  expect(
    await hotel.ctx.db
      .selectFrom('bookings')
      .select(['status', 'total'])
      .where('source', '=', 'import')
      .orderBy('id')
      .execute(),
  ).toEqual([
    { status: 'confirmed', total: 1_100_000 },
    { status: 'cancelled', total: 600_000 },
  ]);
});
