import { book, DOUBLE } from '../../support/bookings';
import { expect, test, visit } from '../../support/browser';
import { openDesk } from '../../support/desk-screens';
import { hireStaff } from '../../support/sign-in';

test('the desk sees a limit that turned a guest away, and a page without a socket says so', async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: { unpaidBookings: { percentForOne: 50 }, socketsPerAddress: 1 } });
  const desk = await openDesk(page, hotel, '/desk/attention');
  await expect(page.getByText('All is well')).toBeVisible();
  const guest = await hotel.guest();
  const { number_booking } = await book(guest, { rooms: [DOUBLE, DOUBLE] });
  await expect(book(guest)).rejects.toThrow('unpaid_share');
  await expect(desk.menu('Needs attention 1')).toBeVisible();
  await expect(page.getByRole('link', { name: `No. ${number_booking}` })).toBeVisible();
  await page.getByRole('button', { name: 'Got it' }).click();
  await expect(page.getByText('All is well')).toBeVisible();

  const [first, second] = [await browser.newPage(), await browser.newPage()];
  await visit(first, hotel, '/profile', { as: guest });
  await expect.poll(() => hotel.ctx.live.io.sockets.sockets.size).toBe(2);
  await visit(second, hotel, '/profile', { as: guest, language: 'ru' });
  await expect(second.getByText('Страница пока не обновляется сама')).toBeVisible();
  await Promise.all([first.close(), second.close()]);
});

test("a desk that has signed in before does so again after guesses and a flood from the lobby's Wi-Fi", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: { requestsPerMinute: 120 } });
  const { login, password } = await hireStaff(hotel, 'olga');
  async function signIn() {
    await page.context().clearCookies({ name: 'token' });
    await visit(page, hotel, '/desk');
    await page.getByLabel('Login').fill(login);
    await page.getByLabel('Password', { exact: true }).fill(password);
    await page.keyboard.press('Enter');
    await expect(page).toHaveTitle(/Today|Сегодня/);
  }
  await signIn();
  for (let guess = 0; guess < 5; guess += 1)
    await hotel.nobody.send('POST /login/loginauth', { login, password: 'guess' });
  expect(await hotel.nobody.refusal('POST /login/loginauth', { login, password })).toMatchObject({ status: 429 });
  while ((await hotel.nobody.send('GET /lang/language')).status !== 429);
  await signIn();
});
