import { readFileSync } from 'node:fs';
import { DOUBLE } from '../../support/bookings';
import { expect, loseReply, test } from '../../support/browser';
import { openDesk } from '../../support/desk-screens';
import { sellWithDocuments } from '../../support/documents';
import { COMPANY, mailTo, SELLER } from '../../support/payments';
import { hasPdfReader, pdfText } from '../../support/pdf';

test.use({ viewport: { width: 1440, height: 900 } });

test('reception prints a guest’s bill, downloads the invoice and mails the act', async ({ page, openHotel }) => {
  test.skip(!hasPdfReader, 'pdftotext is not installed');
  const hotel = await openHotel({ settings: SELLER });
  const rooms = ['101', '102'].map((door) => ({ ...DOUBLE, door }));
  const group = await sellWithDocuments(await hotel.staff(), { rooms, company: COMPANY });
  const desk = await openDesk(page, hotel, `/desk/bookings/${group.number_booking}/bill`);
  const sheet = page.getByRole('article');
  const choose = (name: string) => desk.main.getByRole('radio', { name, exact: true }).check();

  await expect(sheet).toContainText(/Room 101.*Room 102.*Left to pay₽40,000\.00/);
  await group.act('POST /desk/bill/charge', { title: 'Minibar', amount: 45_050, position: 1, reason: 'Two waters' });
  await expect(sheet).toContainText('Left to pay₽40,450.50');
  await choose('Guest');
  await page.reload();
  await expect(sheet).toContainText(/Minibar.*Left to pay₽450\.50/);
  await page.evaluate(() => (window.print = () => document.body.setAttribute('data-printed', '')));
  await desk.click('Print');
  await expect(page.locator('body')).toHaveAttribute('data-printed');
  const printed = pdfText(await page.pdf({ format: 'A4' }));
  expect(printed).toMatch(/^[^\f]*Bill for booking[^\f]*Left to pay ₽450\.50[^\f]*\f$/);
  expect(printed).not.toMatch(/Accommodation|Download|Today/);

  await choose('Invoice');
  await choose('Russian');
  await expect(sheet).toContainText('Сорок тысяч рублей 00 копеек');
  const downloaded = page.waitForEvent('download');
  await desk.click('Download PDF');
  const file = await downloaded;
  expect(file.suggestedFilename()).toBe('schet-1.pdf');
  expect(pdfText(readFileSync(await file.path()))).toContain('Всего к оплате 40 000,00 ₽');

  await choose('Certificate of services');
  await expect(sheet).toContainText('Акт оказанных услуг № 1');
  await desk.click('Send by email');
  await desk.fill('Email', 'accounts');
  await desk.press('Send');
  await expect(desk.dialog.getByLabel('Email', { exact: true })).toHaveAttribute('aria-invalid', 'true');
  await desk.fill('Email', 'accounts@example.com');
  await loseReply(page, '/desk/documents/mail');
  await desk.press('Send');
  await expect(desk.dialog).toHaveCount(0);
  const letters = await mailTo(hotel, 'accounts@example.com');
  expect(letters.flatMap(({ attachments }) => attachments.map(pdfText))).toEqual([
    await group.text({ kind: 'act', language: 'ru' }),
  ]);
});
