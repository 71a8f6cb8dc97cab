import type { Page } from '@playwright/test';
import { MINUTE_MS } from '@contract/dates';
import { book } from '../../support/bookings';
import { expect, test } from '../../support/browser';
import { bookingPage, freeRooms } from '../../support/desk';
import { listenForBell, openDesk } from '../../support/desk-screens';
import { STAFF_PASSWORD } from '../../support/sign-in';
import { checkIn } from '../../support/stays';
import { axeOn } from '../../support/page-checks';

const ARRIVAL_DAY = { settings: {}, now: '2027-06-10T12:00:00Z' };

test.use({ viewport: { width: 1440, height: 900 } });

async function expectAccessible(page: Page) {
  const { violations } = await (await axeOn(page)).withTags(['wcag2a', 'wcag2aa', 'wcag22aa']).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual([]);
}

test('the desk locks after 5 idle minutes, and keeps its work and its alerts', async ({ page, openHotel }) => {
  const hotel = await openHotel(ARRIVAL_DAY);
  const { number_booking } = await book(await hotel.visitor());
  const notesRung = await listenForBell(page);
  await page.clock.install();
  const desk = await openDesk(page, hotel, `/desk/bookings/${number_booking}`);
  const lock = page.getByRole('dialog', { name: 'The desk is locked' });
  const unlockWith = async (password: string) => {
    await expect(lock.getByLabel('Password')).toBeFocused();
    await page.keyboard.insertText(password);
    await lock.getByRole('button', { name: 'Unlock' }).click();
  };
  await expect(desk.menu('Today 1')).toBeVisible();
  await desk.click('Add a charge');
  await page.clock.fastForward(4 * MINUTE_MS);
  await desk.fill('What for', 'Laundry');
  await page.clock.fastForward(4 * MINUTE_MS);
  await expect(lock).toBeHidden();

  await page.clock.fastForward(MINUTE_MS);
  await expect(lock).toBeVisible();
  await expect(page.getByText('Примерова').filter({ visible: true })).toHaveCount(0);
  for (let press = 0; press < 3; press += 1) await page.keyboard.press('Escape');
  expect(notesRung()).toBe(0);
  await book(await hotel.visitor());
  await expect(lock).toContainText('Booking alerts: 2');
  await expect.poll(notesRung).toBe(2);
  await unlockWith('not the password');
  await expect(lock.getByLabel('Password')).toHaveAttribute('aria-invalid', 'true');
  await unlockWith(STAFF_PASSWORD);
  await expect(page.getByLabel('What for')).toHaveValue('Laundry');

  await desk.confirm('Back');
  await page.getByRole('button', { name: 'olga, Reception' }).click();
  await page.getByRole('menuitem', { name: 'Lock the desk' }).click();
  await page.goto(`${hotel.url}/profile/booking/${number_booking}`);
  await expect(lock).toBeVisible();
});

test("a booking's page shows a colleague's edit before it lets this one through", async ({ page, openHotel }) => {
  const hotel = await openHotel(ARRIVAL_DAY);
  const { number_booking } = await book(await hotel.visitor());
  await checkIn(hotel, number_booking);
  const colleague = bookingPage(await hotel.staff('reception', 'Ivan'), number_booking);
  const desk = await openDesk(page, hotel, `/desk/bookings/${number_booking}`);

  await desk.click('Edit');
  await desk.fill('Phone', '+79005556677');
  await colleague.act('POST /desk/booking/contact', { email: 'right@example.com' });
  await expect(desk.dialog).toContainText(/changed while this was open.*right@example.com · Ivan/);
  const refused = page.waitForResponse((reply) => reply.url().endsWith('/contact') && reply.status() === 409);
  await desk.press('Save');
  await refused;
  await desk.confirm('Save');
  await expect(desk.panel('Guest')).toContainText(/555-66-77.*right@example.com/);

  await desk.click('Move room');
  await expect(desk.dialog.getByRole('radio', { name: '101 taken' })).toBeDisabled();
  await desk.pick('103');
  await desk.confirm('Move');
  await desk.click('Extend');
  await expect(desk.dialog).toContainText('+₽10,000');
  await desk.confirm('Save');
  await desk.click('Add a charge');
  await desk.fill('What for', '<i>Minibar</i>');
  await desk.fill('Amount', '1 450,5');
  await desk.press('Add');
  await expect(desk.dialog.getByLabel('Reason')).toHaveAccessibleDescription('Required field');
  await desk.fill('Reason', 'Two bottles');
  await desk.confirm('Add');
  await expect(desk.panel('Bill')).toContainText('Left to pay₽31,450.50');
  await desk.click('Void: <i>Minibar</i>');
  await desk.fill('Reason', 'Wrong room');
  await desk.confirm('Void');
  await desk.main.getByLabel('A new note').fill('Wakes at six');
  await desk.click('Add the note');
  await expect(desk.main.getByLabel('A new note')).toHaveValue('');
  await expectAccessible(page);

  await desk.click('Check out');
  await desk.press('Recalculate');
  await expect(desk.dialog).toContainText('Left to pay₽10,000');
  await desk.press('Save');
  await desk.confirm('Check out unpaid');
  await desk.click('Undo the check-out');
  await desk.confirm('Put the guest back');

  await desk.main.getByRole('link', { name: 'Documents' }).click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(page.getByRole('article')).toContainText(/Room 103.*Left to pay₽10,000/);
  await expect(page.getByRole('article')).not.toContainText('Minibar');
});

test('the chart sets room states, prices and closed sales; a guest is found and corrected', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel(ARRIVAL_DAY);
  const guest = await hotel.guest();
  await book(guest);
  const desk = await openDesk(page, hotel, '/desk/chart', 'admin');

  await desk.click('Room 102 clean');
  await desk.confirm('Mark dirty');
  await desk.click('Room 102 dirty');
  await desk.press('Take out of service');
  await desk.fill('Last night', '11.06.2027');
  await desk.fill('Reason', 'A leak');
  await desk.confirm('Take out of service');
  await desk.click('double, 11 June, 1 free, ₽10,000');
  await desk.fill('Price per night, before any rate adjustment', '12500.50');
  await desk.confirm('Save');
  const viewport = page.viewportSize()!;
  await page.setViewportSize({ ...viewport, width: 800 });
  const night = page.getByRole('button', { name: /^double, 11 June, 1 free, ₽12,500.50/ });
  const spare = await night.evaluate((cell) => cell.clientWidth - cell.querySelector('small')!.offsetWidth);
  expect(spare).toBeGreaterThanOrEqual(8);
  await page.setViewportSize(viewport);
  await desk.click(/^double, 11 June, 1 free, ₽12,500/);
  await desk.pick('Close sales');
  await desk.confirm('Save');
  expect(await freeRooms(guest, 'double', '2027-06-11', '2027-06-12')).toBe(0);
  await expectAccessible(page);
  await desk.click(/^A leak/);
  await desk.confirm('Put back in service');
  expect(await freeRooms(guest, 'double', '2027-06-10', '2027-06-11')).toBe(2);

  await desk.main.getByRole('link', { name: /^Примерова Анна/ }).click();
  await desk.click('Cancel the booking');
  await desk.confirm('Yes, cancel');
  await desk.click('Waive the penalty');
  await desk.fill('Reason', 'Illness');
  await desk.confirm('Waive');
  await expect(desk.panel('Bill')).toContainText('Left to pay₽0');

  await page.getByRole('searchbox').fill('8 900 111');
  await desk.panel('Guests with an account').getByRole('link').click();
  await desk.click('Adjust the points');
  await desk.fill('Points', '300');
  await desk.fill('Reason', 'For the trouble');
  await desk.confirm('Save');
  await desk.click('Edit');
  await desk.fill('Birthday', '07.07.1990');
  await desk.fill('Surname', 'Ёлкина');
  await desk.confirm('Save');
  expect(await guest.call('GET /user/info')).toMatchObject({ points: 300, surname: 'Ёлкина', birthday: '1990-07-07' });

  const changePhone = desk.main.getByRole('button', { name: 'Change the phone' });
  await expect(changePhone).toBeVisible();
  await page.getByRole('button', { name: 'olga, Manager' }).click();
  await page.getByRole('menuitem', { name: 'Switch to Reception' }).click();
  await expect(desk.main).toContainText('Only a manager can change the phone');
  await desk.menu('Staff log').click();
  await expect(desk.main).toContainText('Sales closed: double');
});
