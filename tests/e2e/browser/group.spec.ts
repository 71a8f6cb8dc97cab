import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, outcomeIn, test } from '../../support/browser';
import { bookingPage } from '../../support/desk';
import { openDesk } from '../../support/desk-screens';
import { COMPANY, SELLER } from '../../support/payments';
import { hasPdfReader, pdfText } from '../../support/pdf';

test.use({ viewport: { width: 1440, height: 900 } });

const UPSTAIRS = ['201', '202', '203', '204', '205', '206', '207', '208'];
const settings = {
  ...SELLER,
  categories: [{ id: 'double', name: 'Double', rooms: ['101', '102', ...UPSTAIRS], adults: 2, price: 10000 }],
  charges: [{ id: 'water', name: 'Minibar: water', price: 150.55 }],
  taxes: { vat: { lodging: 0, goods: 22, services: 22 }, touristTax: { percent: 2, minimumPerNight: 100 } },
};

test("a company's group of 8 comes and goes as groups do, and its papers, the takings and the report agree", async ({
  page,
  openHotel,
}) => {
  test.skip(!hasPdfReader, 'pdftotext is not installed');
  test.slow();
  const hotel = await openHotel({ settings });
  const desk = await openDesk(page, hotel, '/desk/book');
  const type = (label: string, text: string) => desk.main.getByLabel(label, { exact: true }).fill(text);
  const room = (n: number) => desk.main.getByRole('group', { name: `${n}. Double`, exact: true });
  const inRoom = (n: number, command: string) => desk.choose(`Actions: ${n}. Double`, command);
  async function at(day: number, time: string, path: string) {
    hotel.setTime(`2027-06-${day}T${time}:00+03:00`);
    await openDesk(page, hotel, path, 'reception', `shift-${day}-${time.slice(0, 2)}`);
  }

  await test.step('24 nights are sold at an agreed price', async () => {
    await type('Arrival', '10.06.2027');
    await type('Departure', '13.06.2027');
    await expect(desk.main).toContainText('from ₽30,000 · 10 free');
    for (let rooms = 0; rooms < 8; rooms += 1) await desk.click('Double: more');
    await type('Surname', 'Primerova');
    await type('First name', 'Anna');
    await desk.main.getByLabel('A company pays, by invoice').check();
    await type('Company name', COMPANY.name);
    await type('INN', COMPANY.inn);
    await type('KPP (sole traders have none)', COMPANY.kpp);
    await type('Company phone', COMPANY.phone);
    await type('Legal address', COMPANY.address);
    await desk.main.getByRole('radio', { name: 'Agreed price' }).check();
    await type('Total price', '222,222.22');
    await type('Reason', 'A conference');
    await expect(outcomeIn(page)).toContainText('₽222,222.22');
    await desk.click('Book');
    await expect(desk.title).toContainText('Primerova Anna');
  });
  const path = new URL(page.url()).pathname;
  const read = async () => bookingPage(await hotel.staff(), path.split('/').at(-1)!).read();

  await test.step('one room is known to come a day late, and the doors are assigned ahead', async () => {
    await inRoom(7, 'Change the dates');
    await desk.dialog.getByRole('group', { name: 'Arrival' }).getByRole('button', { name: 'Later' }).click();
    await expect(outcomeIn(desk.dialog)).toContainText('₽212,962.96');
    await desk.confirm('Save');
    await inRoom(7, 'Assign a room');
    await desk.pick('208');
    await desk.confirm('Assign');
    await at(10, '08:00', '/desk');
    await desk.click('Assign rooms');
    await expect(page.getByText('7 rooms are assigned')).toBeVisible();
    expect((await read()).stays.map(({ door }) => door!).sort()).toEqual(UPSTAIRS);
  });

  await test.step('six check in, and one of them leaves a deposit', async () => {
    await at(10, '15:00', path);
    await desk.click('Check in all');
    await desk.dialog.getByRole('checkbox', { name: /^8\./ }).uncheck();
    await desk.confirm('Check in 6 rooms');
    await inRoom(2, 'Take a deposit');
    await desk.pick('Cash');
    await desk.fill('Amount', '5,000');
    await desk.confirm('Take the deposit');
    await expect(desk.panel('Deposit')).toContainText('₽5,000');
    await expect(room(8)).toContainText('Confirmed');
  });

  await test.step('the other two come a day late, one of them unannounced', async () => {
    await at(11, '15:00', path);
    await desk.click('Check in all');
    await desk.confirm('Check in 2 rooms');
    await inRoom(2, 'Price list');
    await desk.press('Minibar: water: more');
    await desk.press('Minibar: water: more');
    await expect(desk.dialog).toContainText('Once ₽301.10 is added');
    await desk.confirm('Add');
  });

  await test.step('one leaves early, and pays for the minibar from the deposit', async () => {
    await at(12, '10:00', path);
    await room(2).getByRole('button', { name: 'Check out' }).click();
    await desk.press('Recalculate');
    await expect(outcomeIn(desk.dialog)).toContainText('Total ₽203,703.70');
    await desk.press('Save');
    await desk.press('Return or apply it');
    await expect(outcomeIn(desk.dialog)).toContainText('₽4,698.90');
    await desk.press('Settle the deposit');
    await desk.confirm('Check out');
    await expect(room(2)).toContainText('Checked out');
  });

  await test.step('the company pays, and the rest leave with one click', async () => {
    await at(13, '11:00', path);
    await desk.click('Check out all');
    await desk.press('Take a payment');
    await expect(desk.dialog.getByLabel('Amount')).toHaveValue('203703.70');
    // The server's announcement then overtakes the page's own reading of the booking.
    await page.route('**/api/desk/booking?*', async (route) =>
      route.fulfill({ response: await setTimeout(300, await route.fetch()) }),
    );
    await desk.press('Record the payment');
    await expect(desk.dialog).toContainText('The bill is paid in full');
    await expect(desk.dialog).not.toContainText('The booking changed');
    await page.unrouteAll({ behavior: 'wait' });
    await desk.confirm('Check out');
    await expect(desk.title).toContainText('Checked out');
  });

  await test.step('the invoice, the act, the takings and the report agree', async () => {
    await desk.main.getByRole('link', { name: 'Documents' }).click();
    for (const kind of ['Invoice', 'Certificate of services']) {
      await desk.main.getByRole('radio', { name: kind, exact: true }).check();
      await expect(page.getByRole('article')).toContainText(kind);
      const downloaded = page.waitForEvent('download');
      await desk.click('Download PDF');
      const text = pdfText(readFileSync(await (await downloaded).path()));
      expect(text).toMatch(/Total[^\n]* ₽203,703\.70/);
      expect(text).not.toContain('Minibar');
    }

    const staff = await hotel.staff();
    const takings = await staff.call('GET /desk/takings', { day: '2027-06-01', to_day: '2027-06-14' });
    expect(takings).toMatchObject({ net: 20_370_370 + 30_110, cash_in_till: 30_110, deposits: { held: 0 } });
    const report = await staff.call('GET /desk/report', { from: '2027-06-01', to: '2027-06-30' });
    expect(report).toMatchObject({ room_nights: 22, other_revenue: { charges: 30_110, penalties: 0 } });
    expect(report.lodging_revenue + report.tourist_tax).toBe(20_370_370);
    expect(report.total_revenue + report.tourist_tax).toBe(takings.net);

    await desk.menu('Takings').click();
    await expect(desk.main).toContainText('₽203,703.70');
  });
});
