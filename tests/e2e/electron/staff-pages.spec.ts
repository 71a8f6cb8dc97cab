import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MINUTE_MS } from '@contract/dates';
import { tapKeys, keyboardOf } from '../../support/browser';
import { enrolledKiosk, expect, KIOSK_PIN, test } from '../../support/electron';
import { attractScreen } from '../../support/kiosk-steps';
import { INTERNAL_PASSPORT } from '../../support/passports';
import { scan } from '../../support/scanner';

test('staff set up and test a kiosk by touch, and it starts again knowing the phone of a server that is away', async ({
  openHotel,
  launch,
}) => {
  const hotel = await openHotel({ settings: { phone: '+7 900 111-00-00', selfCheckIn: {} } });
  const folder = (await enrolledKiosk(hotel)).dataDir!;
  const preferences = join(folder, 'preferences.json');
  writeFileSync(preferences, JSON.stringify({ display: { id: -5, label: 'Unplugged' } }));
  // As an AppImage's launcher starts it on a system with no user namespaces.
  const env = { APPIMAGE: join(folder, 'Foyer.AppImage'), XDG_CONFIG_HOME: folder };
  const app = await launch(hotel, { flags: ['--no-sandbox'], dataDir: folder, env });
  const { page } = app;
  const touch = app.tap.bind(app);
  const tap = (name: string) => touch(page.getByRole('button', { name, exact: true }));
  await page.getByText('Сотрудникам: проверьте киоск').waitFor();
  expect(app.logged('no-sandbox')).toHaveLength(1);
  await expect(app.ask('machine:autostart', true)).rejects.toThrow('not available');

  const cursor = () => page.getByRole('link', { name: 'Войти' }).evaluate((link) => getComputedStyle(link).cursor);
  await page.mouse.move(900, 300, { steps: 3 });
  await expect.poll(cursor).toBe('pointer');
  await touch(attractScreen(page));
  await expect.poll(cursor).toBe('none');

  await page.keyboard.press('Control+Alt+KeyS');
  await tapKeys(page, KIOSK_PIN, touch);
  await touch(keyboardOf(page).getByRole('button', { name: 'Ввод' }));
  await expect(page.getByRole('alert')).toContainText('без песочницы');
  await tap('Запуск и экран');

  await test.step('the switch shows what the system has', async (step) => {
    step.skip(process.platform !== 'linux', "It would change this computer's own login items");
    const autostart = page.getByRole('switch');
    const entry = join(folder, 'autostart', 'foyer-kiosk.desktop');
    mkdirSync(entry, { recursive: true });
    await touch(autostart);
    await expect(page.getByRole('alert')).toContainText('не дала сохранить');
    await expect(autostart).not.toBeChecked();
    rmSync(entry, { recursive: true });
    await touch(autostart);
    await expect(autostart).toBeChecked();
    expect(readFileSync(entry, 'utf8')).toContain(`Exec="${env.APPIMAGE}" "--user-data-dir=${folder}"\n`);
    rmSync(entry);
    await expect(autostart).not.toBeChecked();
  });

  await page.getByText('Выбранный экран отключён').waitFor();
  await touch(page.getByRole('radio', { name: /Экран 1/ }));
  await page.getByText('Оставить киоск').waitFor();
  await tap('Оставить');
  await expect.poll(() => readFileSync(preferences, 'utf8')).not.toContain('Unplugged');
  await tap('Назад');

  await tap('Проверка');
  const result = (name: string) => page.getByRole('region', { name });
  await expect(result('Сервер')).toContainText('отвечает за');
  for (let number = 1; number <= 8; number += 1) {
    await expect(result('Сенсорный экран')).toContainText(`${number - 1} из 8`);
    await tap(`Мишень ${number}`);
  }
  await expect(result('Сенсорный экран')).toContainText('откликнулись на касание');
  const opened: string[] = [];
  page.on('request', (request) => request.url().includes('/booking/open') && opened.push(request.url()));
  await scan(page, `${hotel.url}/check-in?link=a-made-up-token`);
  await expect(result('Сканер')).toContainText('код из письма гостю');
  await scan(page, INTERNAL_PASSPORT.replace('9005178', '9005179'));
  await expect(result('Сканер')).toContainText('с ошибкой');
  await scan(page, INTERNAL_PASSPORT);
  await expect(result('Сканер')).toContainText('цифры сошлись');
  expect([opened, /9005178|made-up/.test(await page.content())]).toEqual([[], false]);
  await hotel.stop();
  await expect(result('Сервер')).toContainText('не отвечает');

  // However busy a finger keeps it, the page ends with the PIN's two minutes.
  for (let halves = 0; halves < 4; halves += 1) {
    await tap('Мишень 1');
    await app.advance(MINUTE_MS / 2);
  }
  const away = { name: 'Скоро вернёмся' };
  await expect(page.getByRole('dialog', away)).toContainText('111-00-00');
  await expect(result('Сервер')).toBeHidden();
  expect([app.logged('visit-ended'), app.logged('error')]).toEqual([[], []]);
  await app.close();
  expect(app.filesHolding('9005178', 'made-up')).toEqual([]);

  const again = await launch(hotel, { flags: ['--supervised'], dataDir: folder });
  await expect(again.page.getByRole('dialog', away)).toContainText('111-00-00');
  await hotel.start();
  await attractScreen(again.page).waitFor();

  // A Mac's updater announces itself, closes the window, and then needs the app alive. Here it never goes on.
  await again.electron.evaluate(async ({ autoUpdater, BrowserWindow }) => {
    const window = BrowserWindow.getAllWindows()[0]!;
    autoUpdater.emit('before-quit-for-update');
    await new Promise((resolve) => window.once('closed', () => resolve(null)).close());
  });
  const exit = once(again.electron.process(), 'exit');
  await again.advance(MINUTE_MS).catch(() => undefined);
  expect((await exit)[0]).toBe(75);
});
