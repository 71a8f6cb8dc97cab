import { GuestChat } from '../../support/chat';
import { expect, test } from '../../support/electron';
import { DINNER, order, SHOPS } from '../../support/orders';
import { hireStaff } from '../../support/sign-in';

/** The notifications are real. They are only listed, since a test cannot click where the system draws them. */
const LIST_NOTIFICATIONS = `
  window.raised = [];
  window.Notification = class extends Notification {
    constructor(...given) { super(...given); raised.push(this); }
    close() { super.close(); this.isClosed = true; }
  }; 0`;

test('a minimised desk is notified, counts on its icon, comes forward at a click, and locked still says that the server is away', async ({
  openHotel,
  launch,
}) => {
  const hotel = await openHotel({ settings: SHOPS, now: '2027-06-10T09:00:00Z' });
  const { login, password } = await hireStaff(hotel, 'olga');
  const { electron, page } = await launch(hotel, { flags: ['--mode', 'desk'] });
  // Only some desktops draw a badge, and the others forget its number.
  await electron.evaluate(({ app }) => {
    app.setBadgeCount = (count) => Reflect.set(globalThis, 'badge', count);
  });
  const badge = () => electron.evaluate(() => Reflect.get(globalThis, 'badge'));
  const frame = () =>
    electron.evaluate(({ BrowserWindow }) => {
      const window = BrowserWindow.getAllWindows()[0]!;
      return { isMinimized: window.isMinimized(), title: window.getTitle() };
    });
  await page.locator('[name=login]').fill(login);
  await page.locator('[name=password]').fill(password);
  const firstCount = page.waitForResponse(/orders\/count/);
  await page.keyboard.press('Enter');
  await firstCount;
  await page.getByRole('heading', { name: 'Сегодня', level: 1 }).waitFor();
  expect(await page.evaluate('Notification.permission')).toBe('granted');
  await page.evaluate(LIST_NOTIFICATIONS);

  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.minimize());
  await expect.poll(frame).toMatchObject({ isMinimized: true });
  const guest = await hotel.guest();
  const { id } = await order(guest, DINNER);
  await expect
    .poll(() => page.evaluate('raised.map((one) => one.title)'))
    .toEqual([`Заказ № ${id} ждёт подтверждения`]);
  await expect.poll(frame).toEqual({ isMinimized: true, title: expect.stringMatching(/^\(1\) /) });
  await expect.poll(badge).toBe(1);
  await page.evaluate("raised[0].dispatchEvent(new Event('click'))");
  await expect.poll(frame).toMatchObject({ isMinimized: false });
  await expect(page).toHaveURL(`app://foyer/desk/orders?id=${id}`);

  await page.getByRole('button', { name: /^olga, / }).click();
  await page.getByRole('menuitem', { name: /Заблокировать/ }).click();
  const lock = page.getByRole('dialog', { name: 'Экран заблокирован' });
  const chat = await GuestChat.begin(hotel, guest);
  const open = () => page.evaluate('raised.filter((one) => !one.isClosed).map((one) => [one.tag, one.body])');
  // A notification that Electron replaces by its tag no longer hears a click.
  for (const unread of [1, 2]) {
    await chat.say('Is there parking?');
    await expect.poll(open).toEqual([['', `Непрочитанных в диалоге: ${unread}`]]);
  }
  await expect.poll(badge).toBe(2);
  await hotel.stop();
  await expect(lock.getByText('Нет связи с сервером')).toBeInViewport();
  await hotel.start();
  await expect(lock.getByText('Нет связи с сервером')).toBeHidden();

  await lock.getByRole('button', { name: 'Войти под другим именем' }).click();
  await page.locator('[name=login]').waitFor();
  await expect.poll(badge).toBe(0);

  // Whoever signed it out cannot give it another server, unless its own is away.
  const openSetup = () =>
    electron.evaluate(({ dialog, Menu }) => {
      Object.assign(dialog, { showMessageBox: (_: unknown, box: object) => Reflect.set(globalThis, 'told', box) });
      Menu.getApplicationMenu()!.getMenuItemById('setup')!.click();
    });
  const wizard = page.getByRole('dialog', { name: 'Настройка Foyer' });
  await openSetup();
  await expect
    .poll(() => electron.evaluate(() => Reflect.get(globalThis, 'told')))
    .toMatchObject({ message: expect.stringContaining('войдите') });
  await expect(wizard).toBeHidden();
  await hotel.stop();
  await openSetup();
  await expect(wizard).toBeVisible();
});
