import { readFileSync } from 'node:fs';
import type { Locator, Page, Route, WebSocketRoute } from '@playwright/test';
import { MEGABYTE } from '@contract/chat';
import { expect, keyboardOf, press, tapInto, test, visit } from '../../support/browser';
import { GuestChat, inEnglish, PNG, replyFromDesk } from '../../support/chat';
import { axeOn } from '../../support/page-checks';

function widgetOf(page: Page) {
  const panel = page.getByRole('dialog', { name: 'Chat with the hotel' });
  const button = (name: string) => panel.getByRole('button', { name, exact: true });
  const box = panel.getByRole('textbox', { name: 'Message' });
  const launcher = page.getByRole('button', { name: /^Chat with the hotel/ });
  const log = page.getByRole('log');
  async function open() {
    await press(launcher);
    await press(button('Write to the hotel'));
  }
  async function say(text: string) {
    await box.fill(text);
    await press(button('Send'));
    await expect(box).toHaveValue('');
  }
  return { panel, button, box, launcher, log, open, say };
}

/** The sign fades by itself, so a slow machine may need a second try. */
async function typeUntilSeen(box: Locator, text: string, otherSide: Page) {
  await expect(async () => {
    await box.clear();
    await box.fill(text);
    await expect(otherSide.getByText('typing…')).toBeVisible({ timeout: 5000 });
  }).toPass({ timeout: 60_000 });
}

const violationsOf = async (page: Page) => (await (await axeOn(page)).analyze()).violations;

test('the robot asks the language, finds real rooms and opens the booking', async ({ page, openHotel }) => {
  const hotel = await openHotel();
  const { panel, button, box, launcher, log } = widgetOf(page);
  await visit(page, hotel, '/feedback/index');
  await expect(page.getByText('Hello! Need a hand with a room?')).toBeVisible();
  await press(launcher);
  await expect(panel).toContainText('MariaOnline (9:00–17:00 GMT+3)');
  await press(button('English'));
  await expect(box).toBeHidden();
  await press(button('Do you have a room available?'));
  await expect(button('31 May 2027')).toBeEnabled();
  await press(button('Previous month'));
  await expect(button('30 May 2027')).toBeDisabled();
  await press(button('Next month'));
  await press(button('10 June 2027'));
  await expect(button('Answer')).toBeDisabled();
  await panel.getByLabel('Number of nights').fill('99');
  await press(button('Answer'));
  await expect(panel.getByRole('alert')).toHaveText('Enter a whole number from 1 to 90');
  await panel.getByLabel('Number of nights').fill('2');
  await press(button('Answer'));
  await panel.getByLabel('Number of adults').fill('2');
  await page.keyboard.press('Enter');
  await expect(log).toContainText('Double: from ₽');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(expect.arrayContaining(['lang', 'webchat_id']));

  await press(panel.getByRole('link', { name: 'Book now' }));
  await expect(page.getByRole('heading', { name: 'Lake Studio' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/10\s*–\s*12 June/);
});

test('a visitor and the desk talk live, with files, until the chat is deleted', async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const { panel, button, box, launcher, log, open, say } = widgetOf(page);
  const desk = await (await browser.newContext()).newPage();
  await visit(desk, hotel, '/desk/chat', { as: await inEnglish(hotel.staff('admin')) });
  await visit(page, hotel, '/feedback/index');
  await open();
  await expect(button('Send')).toBeDisabled();
  await box.fill('a'.repeat(2001));
  await expect(button('Send')).toBeDisabled();
  await say('<b>Parking?</b>');
  await expect(log).toContainText('passed to reception');

  await panel.getByRole('checkbox').check();
  await press(button('Save'));
  await expect(panel.getByRole('alert')).toHaveText('Fill in at least one field');
  expect(await violationsOf(page)).toEqual([]);
  await panel.getByLabel('First name').fill('Anna');
  await press(button('Save'));
  await desk.getByRole('link', { name: /Anna.*<b>Parking\?<\/b>/ }).click();
  await expect(log.getByRole('img', { name: 'Read' })).toBeVisible();

  const picker = panel.locator('input[type=file]');
  await picker.evaluate((input: HTMLInputElement, size) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(size)], 'film.mp4'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  }, 20 * MEGABYTE);
  await expect(panel.getByRole('alert')).toHaveText('The file must be smaller than 20 MB');
  await expect(button('Send')).toBeDisabled();
  await picker.setInputFiles([
    { name: 'car.png', mimeType: 'image/png', buffer: PNG },
    { name: 'page.html', mimeType: 'text/html', buffer: Buffer.from('<script>alert(1)</script>') },
  ]);
  await typeUntilSeen(box, 'My car', desk);
  await press(button('Send'));
  await expect(desk.getByRole('img', { name: 'car.png' })).toHaveJSProperty('naturalWidth', 1);
  await expect(panel.getByLabel('First name')).toBeHidden();
  const download = desk.waitForEvent('download');
  await desk.getByRole('button', { name: /^page\.html/ }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe('<script>alert(1)</script>');
  expect(await violationsOf(desk)).toEqual([]);

  await typeUntilSeen(desk.getByRole('textbox', { name: 'Message' }), 'Yes, under a roof', page);
  await press(button('Close the chat'));
  await desk.getByRole('button', { name: 'Send' }).click();
  await expect(launcher).toHaveAccessibleName('Chat with the hotel, 1 new message');
  await press(launcher);
  await expect(log).toContainText('Yes, under a roofReception · just now');
  await expect(desk.getByRole('log').getByRole('img', { name: 'Read' })).toBeVisible();

  await desk.getByRole('button', { name: 'Delete' }).click();
  await desk.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(panel).toContainText('This chat has ended');
  expect(await page.evaluate(() => [localStorage.getItem('webchat_id'), localStorage.getItem('lang')])).toEqual([
    null,
    null,
  ]);
  await desk.context().close();
});

test('after a lost connection nothing is missing or doubled', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  const staff = await hotel.staff();
  const { panel, button, box, log, open, say } = widgetOf(page);
  const sockets: WebSocketRoute[] = [];
  let isCut = false;
  await page.routeWebSocket(/socket\.io/, (socket) =>
    isCut ? socket.close() : sockets.push(socket, socket.connectToServer()),
  );
  await visit(page, hotel, '/feedback/index');
  await open();
  await say('First');
  await replyFromDesk(hotel, staff, 'Before the cut');
  await expect(log).toContainText('Before the cut');

  isCut = true;
  await Promise.all(sockets.map((socket) => socket.close()));
  await replyFromDesk(hotel, staff, 'During the cut');
  // The server takes this message, and its reply is lost.
  await page.route('**/sendwebchat', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await box.fill('Second');
  await press(button('Send'));
  await expect(panel.getByRole('alert')).toContainText('cannot be reached');
  isCut = false;
  await expect(log).toContainText('During the cut');
  await press(button('Send'));
  await expect(box).toHaveValue('');
  await replyFromDesk(hotel, staff, 'After the cut');
  const all = ['First', 'Before the cut', 'During the cut', 'Second', 'After the cut'];
  await expect(log.locator('[data-type=webchat] [dir]')).toHaveText(all);
});

test('the chat box lies wholly above the keyboard in all three sizes', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  const { panel, box, open } = widgetOf(page);
  for (const size of ['medium', 'small', 'mini']) {
    await visit(page, hotel, '/feedback/index', { kiosk: true, size });
    await open();
    await tapInto(box, 'Hi');
    await expect(box).toHaveValue('Hi');
    await expect(box).toBeInViewport({ ratio: 1 });
    const [own, keyboard] = [(await panel.boundingBox())!, (await keyboardOf(page).boundingBox())!];
    expect(own.y).toBeGreaterThanOrEqual(0);
    expect(own.y + own.height).toBeLessThanOrEqual(keyboard.y);
  }
});

test('the next guest at a kiosk finds nothing of the chat', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  const { panel, log, open, say } = widgetOf(page);
  await page.clock.install();
  await visit(page, hotel, '/feedback/index', { kiosk: true, as: await inEnglish(hotel.guest()) });
  await open();
  await say('My safe is stuck');
  await expect(panel.getByLabel('First name')).toHaveValue('Анна');
  const stored = () =>
    page.evaluate(() =>
      Object.fromEntries([localStorage, sessionStorage].flatMap((storage) => Object.entries<string>(storage))),
    );
  const old = new GuestChat(hotel, hotel.nobody, (await stored()).webchat_id);
  expect(await old.messages()).toHaveLength(3);

  await page.clock.fastForward('10:00');
  await page.getByRole('dialog', { name: 'Are you still there?' }).waitFor();
  await page.clock.fastForward('10:00');
  await expect(page.getByRole('heading', { name: 'Добро пожаловать' })).toBeVisible();
  await expect.poll(async () => (await old.post('loadwebchat')).status).toBe(404);
  expect(JSON.stringify(await stored())).not.toMatch(/webchat_id|Анна/);
  await press(page.getByRole('link', { name: 'Оставить отзыв' }));
  await press(page.getByRole('button', { name: 'Чат с отелем' }));
  await expect(log).toContainText('Выберите язык');
  await expect(log).not.toContainText('safe');
});

test('a kiosk has no file picker, and its QR code moves the chat to a phone once', async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const { panel, button, open, say } = widgetOf(page);
  await visit(page, hotel, '/feedback/index', { kiosk: true });
  await open();
  await say('I have a photo');
  await expect(page.locator('input[type=file], [data-value]')).toHaveCount(0);
  await press(button('Continue on your phone'));
  const link = (await panel.getByLabel('QR code of this chat').getAttribute('data-value'))!;

  const phone = await (await browser.newContext({ viewport: { width: 390, height: 844 } })).newPage();
  await phone.goto(link);
  await expect(phone.getByRole('log')).toContainText('I have a photo');
  await expect(phone.getByRole('button', { name: 'Attach a file' })).toBeVisible();
  await expect(panel).toContainText('The chat continues on your phone');
  await expect(panel).not.toContainText('I have a photo');
  await replyFromDesk(hotel, await hotel.staff(), 'Send it over');
  await expect(phone.getByRole('log')).toContainText('Send it over');
  await phone.goto(link);
  await expect(phone.getByText('This QR code has been used')).toBeVisible();
  await phone.context().close();
});

test("the launcher steps aside for a page's main button", async ({ page, openHotel }) => {
  const hotel = await openHotel();
  await page.setViewportSize({ width: 390, height: 700 });
  await visit(page, hotel, '/special-offers/fulloffer/1', { as: await inEnglish(hotel.guest()) });
  const [main, launcher] = [page.getByRole('link', { name: /^Book now/ }), widgetOf(page).launcher];
  await launcher.waitFor();
  await main.evaluate((button) => window.scrollBy(0, button.getBoundingClientRect().bottom - innerHeight + 20));
  await expect(async () => {
    const [own, other] = [(await launcher.boundingBox())!, (await main.boundingBox())!];
    expect(own.y + own.height).toBeLessThanOrEqual(other.y);
  }).toPass();
});

test('the launcher is clear of the main button from the moment it appears', async ({ page, openHotel }) => {
  const hotel = await openHotel();
  const main = page.getByRole('button', { name: 'Показать номера' });
  // The chat arrives last, when the calendar has its prices and the button stands where the launcher would.
  const asked = new Promise<Route>((resolve) => void page.route('**/chat-widget-*.js', resolve));
  await page.goto(`${hotel.url}/booking/index?kiosk`);
  await page
    .locator('main button', { hasText: /\d\s000/ })
    .first()
    .waitFor();
  await main.evaluate((button) => {
    new MutationObserver((_changes, observer) => {
      const own = document.querySelector('button[aria-label^="Чат с отелем"]')?.getBoundingClientRect();
      if (!own) return;
      observer.disconnect();
      const { top, bottom } = button.getBoundingClientRect();
      button.dataset.covered = String(own.top < bottom && own.bottom > top);
    }).observe(document.body, { childList: true, subtree: true });
  });
  await (await asked).continue();
  await expect(main).toHaveAttribute('data-covered', 'false');
});

test('a message that arrives behind the lock stays unread', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  const staff = await inEnglish(hotel.staff());
  const chat = await GuestChat.begin(hotel, hotel.nobody);
  const unread = async () => (await staff.call('GET /desk/chat/unread')).messages;
  await chat.say('Hello');
  await page.clock.install();
  await visit(page, hotel, '/desk/chat?id=1', { as: staff });
  await expect.poll(unread).toBe(0);
  await page.clock.fastForward('05:01');
  await page.locator('input[type=password]').waitFor();
  await chat.say('Anyone there?');
  await page.locator('[role=log]', { hasText: 'Anyone there?' }).waitFor({ state: 'attached' });
  // A read receipt for that message would have gone out before the next one is drawn.
  await chat.say('Hello?');
  await page.locator('[role=log]', { hasText: 'Hello?' }).waitFor({ state: 'attached' });
  expect(await unread()).toBe(2);
});
