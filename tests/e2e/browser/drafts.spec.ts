import type { Browser, Page } from '@playwright/test';
import { button, chooseRoom, declineMembership, field, fillDetails } from '../../support/booking-screens';
import { book, SINGLE } from '../../support/bookings';
import { expect, loseReply, outcomeIn, test, visit } from '../../support/browser';
import { inEnglish, replyFromDesk } from '../../support/chat';
import { listenForBell, openDesk } from '../../support/desk-screens';
import { givePoints } from '../../support/discounts';
import type { TestHotel } from '../../support/hotel';
import { DINNER, order, SHOPS, TAXI } from '../../support/orders';
import { VIEWPORTS } from '../../support/screens';
import { phoneField, tapSignIn } from '../../support/sign-in-screen';

const PLAIN = { settings: {} };
const ROOMS = '/booking/index?start=2027-06-10&finish=2027-06-12';

const bookingsOf = (hotel: TestHotel) =>
  hotel.ctx.db.selectFrom('bookings').select(['number', 'surname', 'total', 'user_id']).execute();

/** A member at a kiosk has reached the details with 2,000 points, and has called reception. */
async function callFromKiosk(page: Page, hotel: TestHotel) {
  const guest = await inEnglish(hotel.guest());
  await givePoints(hotel, guest, 2000);
  await visit(page, hotel, ROOMS, { as: guest, kiosk: true });
  await chooseRoom(page);
  await button(page, 'Use 2,000').tap();
  await expect(outcomeIn(page)).toContainText('₽17,000');
  await page.getByRole('button', { name: /Call reception/ }).tap();
  await button(page, 'OK').tap();
  return guest;
}

async function openDraft(browser: Browser, hotel: TestHotel, login: string) {
  const desk = await openDesk(await browser.newPage(), hotel, '/desk', 'reception', login);
  await desk.click('Open the guest’s draft');
  await desk.main.getByLabel('I consent to the processing').check();
  return desk;
}

test("a member's draft is finished at the desk at the member's price, once, and the kiosk shows the result", async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel(PLAIN);
  const { userId } = await callFromKiosk(page, hotel);
  const [desk, other] = [await openDraft(browser, hotel, 'olga'), await openDraft(browser, hotel, 'ivan')];
  await desk.main.getByLabel('Special requests').fill('A quiet room');
  await desk.page.reload();
  await expect(desk.main.getByLabel('Special requests')).toHaveValue('A quiet room');
  await expect(outcomeIn(desk.page)).toContainText('To pay at the hotel₽17,000');
  await desk.main.getByLabel('I consent to the processing').check();
  await desk.click('Confirm booking');
  await expect(desk.title).toContainText('Примерова');

  await other.click('Confirm booking');
  await expect(other.page.getByText('This has already been booked')).toBeVisible();
  await expect(other.page).toHaveURL(desk.page.url());
  const made = await bookingsOf(hotel);
  expect(made).toMatchObject([{ total: 1_700_000, user_id: userId }]);
  await expect(page.getByRole('dialog')).toContainText(
    new RegExp(`Reception has made your booking.*${made[0]!.number}.*₽17,000`),
  );
  for (const { page: own } of [desk, other]) await own.context().close();
});

test("Guided booking leaves a kiosk's draft alone: the form is empty, and the call stays open", async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel(PLAIN);
  await callFromKiosk(page, hotel);
  const desk = await openDraft(browser, hotel, 'olga');
  await desk.menu('Guided booking').click();
  await desk.click('Show rooms');
  await chooseRoom(desk.page);
  await expect(field(desk.page, 'Surname')).toHaveValue('');
  await fillDetails(desk.page);
  await field(desk.page, 'Surname').fill('Образцов');
  await desk.click('Confirm booking');
  await expect(desk.title).toContainText('Образцов');
  expect(await bookingsOf(hotel)).toMatchObject([{ total: 1_000_000, user_id: null }]);
  await expect(desk.main.getByRole('button', { name: 'Open the guest’s draft' })).toBeVisible();
  await expect(page.getByRole('button', { name: /Help is on its way/ })).toBeVisible();
  await desk.page.context().close();
});

test('the desk is told when the guest goes on choosing, and the kiosk of its booking even after the call is withdrawn', async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel(PLAIN);
  await callFromKiosk(page, hotel);
  const desk = await openDraft(browser, hotel, 'olga');
  await button(page, 'Use none').tap();
  await expect(desk.main).toContainText('The guest has changed the booking at the kiosk');
  await page.getByRole('button', { name: /Help is on its way/ }).tap();
  await button(page, 'Cancel the call').tap();
  await expect(page.getByRole('button', { name: /Call reception/ })).toBeVisible();
  await desk.click('Confirm booking');
  await expect(desk.page.getByText('first decide which version to book')).toBeVisible();

  await desk.click('Take the new version');
  await expect(outcomeIn(desk.page)).toContainText('₽19,000');
  await desk.main.getByLabel('I consent to the processing').check();
  await desk.click('Confirm booking');
  await expect(page.getByRole('dialog')).toContainText(/Reception has made your booking.*₽19,000/);
  expect(await bookingsOf(hotel)).toMatchObject([{ total: 1_900_000 }]);
  await desk.page.context().close();
});

test("someone else who is typed over a member's draft gets neither the price nor the points, and needs no email", async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel(PLAIN);
  await callFromKiosk(page, hotel);
  const desk = await openDraft(browser, hotel, 'olga');
  await field(desk.page, 'Surname').fill('Образцов');
  await field(desk.page, 'Phone').fill('+79004445566');
  await desk.click('Confirm booking');
  await expect(desk.dialog).toContainText('2,000 GR of their points will be spent');
  await desk.confirm('Book it separately');
  await expect(outcomeIn(desk.page)).toContainText('₽20,000');
  await expect(field(desk.page, 'Email (optional)')).toHaveValue('');
  await desk.main.getByLabel('I consent to the processing').check();
  await desk.click('Confirm booking');
  await expect(desk.title).toContainText('Образцов');
  expect(await bookingsOf(hotel)).toMatchObject([{ total: 2_000_000, user_id: null }]);
  await expect(page.getByRole('button', { name: /Help is on its way/ })).toBeVisible();
  await desk.page.context().close();
});

test('a copied tab with other choices is told of the first booking, and can make one of its own', async ({
  page,
  context,
  openHotel,
}) => {
  const hotel = await openHotel(PLAIN);
  await visit(page, hotel, `${ROOMS}&adults=1`, { as: await inEnglish(hotel.guest()) });
  await chooseRoom(page);
  await page.getByLabel('I consent to the processing').check();
  const [copy] = await Promise.all([context.waitForEvent('page'), page.evaluate(() => void open(location.href))]);
  await button(page, 'Confirm booking').tap();
  await expect(page.getByRole('heading', { name: 'Your room is booked' })).toBeVisible();

  await button(copy, 'Back').tap();
  await chooseRoom(copy, 'single');
  await copy.getByLabel('I consent to the processing').check();
  await button(copy, 'Confirm booking').tap();
  await expect(copy.getByRole('dialog')).toContainText(/₽19,000.*Your current selection has not been booked/);
  await button(copy, 'Make another booking').tap();
  expect(await bookingsOf(hotel)).toHaveLength(1);
  await button(copy, 'Confirm booking').tap();
  await expect(copy.getByRole('heading', { name: 'Your room is booked' })).toBeVisible();
  expect((await bookingsOf(hotel)).map(({ total }) => total)).toEqual([1_900_000, 1_140_000]);
});

test("a change of an order keeps what another device has added, and the hotel's confirmation does not hold it up", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: SHOPS });
  const guest = await inEnglish(hotel.guest());
  const dinner = { ...DINNER, date: '2027-06-02' };
  const { id } = await order(guest, dinner);
  await visit(page, hotel, '/orders/index', { as: guest });
  await button(page, 'Change').tap();
  await page.getByLabel('Comment').fill('No onion');
  await guest.call('POST /orders/change', { ...dinner, id, time: '19:00', comment: 'NUT ALLERGY' });
  await button(page, 'Save changes').tap();
  await expect(page.getByLabel('Comment')).toHaveValue('NUT ALLERGY\nNo onion');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('changed');

  await (await hotel.staff()).call('POST /desk/orders/confirm', { id, version: 2 });
  await button(page, 'Save changes').tap();
  await expect(page).toHaveURL(/order=1&changed/);
  expect(await guest.call('GET /orders/list')).toMatchObject([{ time: '19:00', comment: 'NUT ALLERGY\nNo onion' }]);
});

test('a change of an order ends with its screen, and a basket outlasts a reload', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: SHOPS });
  const guest = await inEnglish(hotel.guest());
  await order(guest, TAXI);
  await visit(page, hotel, '/orders/index', { as: guest });
  await button(page, 'Change').tap();
  await expect(page.getByText('You are changing order 1')).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: 'Services' }).first().tap();
  await button(page, 'Bicycle').tap();
  await page.getByRole('radio', { name: '16:00' }).tap();
  await button(page, 'Place order').tap();
  await expect(page).toHaveURL(/order=2/);
  expect((await guest.call('GET /orders/list')).map(({ lines }) => lines[0]?.id)).toEqual(['bicycle', 'taxi']);

  await page.getByRole('link', { name: 'Restaurant' }).first().tap();
  await button(page, 'Add: Borscht').tap();
  await button(page, 'Review order').filter({ visible: true }).tap();
  await page.getByLabel('Comment').fill('No onion');
  await page.reload();
  await expect(page.getByLabel('Comment')).toHaveValue('No onion');
  await expect(outcomeIn(page)).toContainText('₽600');
});

test('a chosen room whose new dates are sold out leads to the rooms, with the reason', async ({ page, openHotel }) => {
  const hotel = await openHotel(PLAIN);
  await book(await hotel.visitor(), { start: '2027-06-20', finish: '2027-06-21', rooms: [SINGLE] });
  await visit(page, hotel, `${ROOMS}&adults=1`);
  await declineMembership(page);
  await chooseRoom(page, 'single');
  await field(page, 'Surname').fill('Примерова');
  await button(page, 'Dates').tap();
  await button(page, /^20 June 2027/).tap();
  await button(page, 'Details').tap();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('“single” cannot be booked for these dates');
  await chooseRoom(page);
  await expect(field(page, 'Surname')).toHaveValue('Примерова');
});

test("an allergy added to a dinner that is nearly due reaches the desk, and a colleague's answer does not close Decline", async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: SHOPS, now: '2027-06-10T12:00:00Z' });
  const { id } = await order(await hotel.guest(), DINNER);
  hotel.setTime('2027-06-10T14:20:00Z');
  const deskPage = await browser.newPage();
  const notesRung = await listenForBell(deskPage);
  const desk = await openDesk(deskPage, hotel, '/desk/orders');
  await desk.click('Decline');
  await desk.fill('Reason', 'No table');

  await visit(page, hotel, '/orders/index', { as: await inEnglish(hotel.guest()) });
  await button(page, 'Change').tap();
  await page.getByLabel('Comment').fill('NUT ALLERGY');
  await button(page, 'Save changes').tap();
  await expect(desk.main).toContainText(/Changed by the guest.*NUT ALLERGY/);
  await expect.poll(notesRung).toBeGreaterThan(0);

  await (await hotel.staff()).call('POST /desk/orders/confirm', { id, version: 2 });
  await expect(desk.dialog).toContainText('The order changed while this was openIt is now: “Confirmed by the hotel”');
  await expect(desk.dialog.getByLabel('Reason')).toHaveValue('No table');
  await deskPage.context().close();
});

test('English chosen in the robot is the language of the widget, and a chat joins the account at sign-in', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel(PLAIN);
  const launcher = page.getByRole('button', { name: /^(Chat with the hotel|Чат с отелем)/ });
  await visit(page, hotel, '/feedback/index', { language: 'ru' });
  await page.getByRole('main').getByRole('textbox').fill('Тихо');
  await launcher.tap();
  await page.getByRole('log').getByRole('button', { name: 'English' }).tap();
  await button(page, 'Write to the hotel').tap();
  await expect(page.getByRole('main').getByRole('textbox')).toHaveValue('Тихо');
  await page.getByRole('textbox', { name: 'Message' }).fill('Is there parking?');
  await button(page, 'Send').tap();
  await expect(page.getByRole('log')).toContainText('Is there parking?');
  await replyFromDesk(hotel, await hotel.staff(), 'There is');

  async function signIn() {
    await page.goto(`${hotel.url}/login`);
    await tapSignIn(page);
  }
  await hotel.guest();
  await signIn();
  await expect
    .poll(() => hotel.ctx.db.selectFrom('chats').select('user_id').execute())
    .toEqual([{ user_id: expect.any(Number) }]);
  await page.getByRole('banner').getByRole('button', { name: /Анна/ }).tap();
  await page.getByRole('menuitem', { name: 'Sign out' }).tap();
  await expect(phoneField(page)).toBeVisible();
  await signIn();
  await launcher.tap();
  await expect(page.getByRole('log')).toContainText('There is');
});

test('a lost reply signs nobody out; signing out ends every tab, and staff come back to their own sign-in', async ({
  page,
  context,
  openHotel,
}) => {
  const hotel = await openHotel(PLAIN);
  await loseReply(page, '/user/info');
  await visit(page, hotel, '/profile/index', { as: await inEnglish(hotel.guest()) });
  const menu = page.getByRole('banner').getByRole('button', { name: /Анна/ });
  await expect(menu).toBeVisible();

  const tab = await context.newPage();
  await tab.goto(hotel.url + ROOMS);
  await chooseRoom(tab);
  await expect(field(tab, 'Surname')).toHaveValue('Примерова');
  await menu.tap();
  await page.getByRole('menuitem', { name: 'Sign out' }).tap();
  await expect(phoneField(tab)).toBeVisible();
  expect(await tab.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Примерова');
  await tab.close();

  await openDesk(page, hotel, '/desk/chart');
  await button(page, 'olga, Reception').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Staff sign-in' })).toBeVisible();
});

test("the chat's greeting never covers a control", async ({ page, openHotel }) => {
  const hotel = await openHotel();
  const covered = () =>
    page.evaluate(() => {
      const greeting = document.querySelector('aside p');
      if (!greeting?.checkVisibility({ checkVisibilityCSS: true })) return [];
      const own = greeting.getBoundingClientRect();
      return [...document.querySelectorAll('main :is(a, button, input, label)')].flatMap((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        return left < own.right && right > own.left && top < own.bottom && bottom > own.top
          ? [control.textContent]
          : [];
      });
    });
  for (const size of [...Object.values(VIEWPORTS), { width: 1280, height: 720 }]) {
    await page.setViewportSize(size);
    await visit(page, hotel, '/booking/index');
    await expect(button(page, /^10 June 2027, from/)).toBeVisible();
    await expect(page.locator('aside p')).toBeAttached();
    await expect.poll(covered, { timeout: 3000 }).toEqual([]);
  }
});
