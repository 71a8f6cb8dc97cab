import type { Page } from '@playwright/test';
import { SECOND_MS } from '@contract/dates';
import { book } from '../../support/bookings';
import { expect, test, visit } from '../../support/browser';
import { GuestChat } from '../../support/chat';
import { openDesk } from '../../support/desk-screens';
import { STAFF_PASSWORD } from '../../support/sign-in';
import { enrolKiosk } from '../../support/kiosks';
import { DINNER, order, SHOPS } from '../../support/orders';
import { saveSettings } from '../../support/settings';

/** Stands in for the system, which a test can neither see nor click. Call it before the page opens. */
async function watchNotifications(page: Page) {
  await page.addInitScript(`
    window.raised = [];
    window.Notification = class extends EventTarget {
      static permission = 'default';
      static requestPermission = async () => (Notification.permission = 'granted');
      constructor(title, { tag, body }) {
        super();
        for (const earlier of raised) if (earlier.tag === tag) earlier.close();
        raised.push(Object.assign(this, { tag, text: title + ': ' + body, isOpen: true }));
      }
      close() { this.isOpen = false; }
    };`);
  return {
    shown: () => page.evaluate<string[]>('raised.filter((one) => one.isOpen).map((one) => one.text)'),
    times: (kind: string) => page.evaluate<number>(`raised.filter((one) => one.tag.startsWith('${kind}')).length`),
    click: (kind: string) =>
      page.evaluate(`raised.findLast((one) => one.tag.startsWith('${kind}')).dispatchEvent(new Event('click'))`),
  };
}

test('the desk is notified of what guests wait for, and a click opens it', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: SHOPS, now: '2027-06-10T09:00:00Z' });
  const [guest, kiosk] = [await hotel.guest(), await enrolKiosk(hotel)];
  const chat = await GuestChat.begin(hotel, guest);
  await order(guest, DINNER);
  await chat.say('Good morning');
  const system = await watchNotifications(page);
  await page.clock.install();
  const desk = await openDesk(page, hotel, '/desk');
  await expect(page).toHaveTitle(/^\(2\) Today/);
  expect(await page.evaluate('Notification.permission')).toBe('default');
  await page.getByRole('button', { name: 'Turn notifications on' }).click();

  const { id } = await order(guest, DINNER);
  await expect.poll(system.shown).toEqual([`Order ${id} is waiting to be confirmed: Restaurant`]);
  await system.click('orders');
  await expect(desk.main.locator('[aria-current]').getByRole('article')).toHaveAccessibleName(new RegExp(`${id}$`));

  await kiosk.with((await hotel.visitor()).headers).call('POST /kiosk/call', { step: 'dates' });
  await expect.poll(system.shown).toEqual(['A guest is calling from a kiosk: At the kiosk “Lobby”']);
  await expect(page).toHaveTitle(/^\(4\) Orders/);
  await page.clock.fastForward(20 * SECOND_MS);
  await expect.poll(() => system.times('calls')).toBeGreaterThan(1);
  await desk.click('On my way');
  await expect.poll(system.shown).toEqual([]);

  await page.getByRole('button', { name: 'olga, Reception' }).click();
  await page.getByRole('menuitem', { name: 'Lock the desk' }).click();
  await chat.say('Is there parking?');
  await expect.poll(system.shown).toEqual(['A new chat message: Unread in this conversation: 2']);
  await system.click('chats');
  await page.getByLabel('Password').fill(STAFF_PASSWORD);
  await expect(page).toHaveURL(/\/desk\/orders/);
  await page.keyboard.press('Enter');
  await expect(desk.main.getByRole('log')).toContainText('Is there parking?');
  await expect(page).toHaveTitle(/^\(2\) /);
});

test('a kiosk catches up with settings that were saved before its socket connected', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  await page.routeWebSocket(/./, async (socket) => {
    await saveSettings(hotel, (settings) => void (settings.name = 'Renamed'));
    socket.connectToServer();
  });
  await visit(page, hotel, '/', { kiosk: true });
  await expect(page.getByText('Renamed')).toBeVisible();
});

test('an untouched desk and kiosk say that the server is away, and catch up', async ({ page, browser, openHotel }) => {
  const hotel = await openHotel({ settings: { phone: '+7 900 111-00-00' }, now: '2027-06-10T09:00:00Z' });
  const kiosk = await browser.newPage();
  await visit(kiosk, hotel, '/', { kiosk: true });
  const desk = await openDesk(page, hotel, '/desk');
  const strip = page.getByText('No connection to the server');
  const notice = kiosk.getByRole('dialog', { name: 'We will be right back' });
  // A page that is still loading would notice by its own calls.
  await expect(desk.main).toContainText('Arrivals');
  await Promise.all([page, kiosk].map((one) => one.waitForLoadState('networkidle')));
  await expect.poll(() => hotel.ctx.live.io.sockets.sockets.size).toBe(2);

  await hotel.stop();
  await expect(strip).toBeVisible();
  await expect(notice).toContainText('111-00-00');
  await expect(notice.getByRole('button', { name: 'Finish' })).toHaveCount(0);

  await hotel.start();
  await book(await hotel.visitor());
  await expect(desk.main).toContainText('Примерова');
  await expect(strip).toBeHidden();
  await expect(notice).toBeHidden();
  await kiosk.context().close();
});
