import { once } from 'node:events';
import { ANNA } from '../../support/bookings';
import { enrolledKiosk, expect, test } from '../../support/electron';
import { attractScreen } from '../../support/kiosk-steps';
import { CARD, providerBooks } from '../../support/payments';
import { codeField, phoneField, shownCode } from '../../support/sign-in-screen';

const QUESTION = 'Is the sauna open late';

test('after a guest signs in, chats and pays, nothing of them is left anywhere', async ({ openHotel, launch }) => {
  const hotel = await openHotel({ settings: {} });
  await hotel.guest();
  const app = await launch(hotel, await enrolledKiosk(hotel));
  const { page } = app;
  const click = (name: string | RegExp) => page.getByRole('button', { name }).click();

  await click('English');
  await click('Accessible mode');
  await page.getByRole('link', { name: 'Sign in' }).click();
  await phoneField(page).fill(ANNA.phone);
  await page.getByRole('checkbox', { name: /I consent/ }).check();
  await click('Call me');
  await codeField(page).fill(await shownCode(page));

  await page.locator('nav a[href="/book/index"]').first().click();
  await click('Show rooms');
  await page.getByRole('article', { name: 'double' }).getByRole('button', { name: /9,500/ }).click();
  await page.getByRole('radio', { name: /Online now/ }).check();
  await page.getByRole('checkbox', { name: /consent/i }).check();
  await click('Confirm booking');
  await page.getByRole('radio', { name: /By card/ }).check();
  await click(/^Pay ₽/);
  await expect.poll(() => app.inside('webview', 'document.forms.length')).toBeGreaterThan(0);
  const bankPage = `(() => {
    let isPrinting = false;
    addEventListener('beforeprint', () => (isPrinting = true));
    print();
    document.cookie = 'bank=${ANNA.email}';
    for (const [name, value] of Object.entries(${JSON.stringify(CARD)})) document.forms[0][name].value = value;
    setTimeout(() => document.forms[0].submit());
    return { isPrinting };
  })()`;
  expect(await app.inside('webview', bankPage)).toEqual({ isPrinting: false });
  await page.getByRole('heading', { name: 'Your room is booked' }).waitFor();
  expect(await providerBooks(hotel)).toEqual([950_000]);

  await click(/^Chat with the hotel/);
  await click('Write to the hotel');
  await page.getByRole('textbox', { name: 'Message' }).fill(QUESTION);
  await click(/^Send$/);
  await expect(page.getByRole('log')).toContainText(QUESTION);

  // Whatever else a page might come to keep.
  await page.evaluate(async (trace) => {
    localStorage.trace = sessionStorage.trace = window.name = trace;
    await new Promise((resolve) => (indexedDB.open(trace).onsuccess = resolve));
  }, ANNA.email);
  await app.electron.evaluate(({ clipboard }, trace) => clipboard.writeText(trace), ANNA.phone);
  const { token, token_request, webchat_id } = (await app.ask('boot', null)).stored;
  const secrets = [token!, token_request!, webchat_id!];
  expect(secrets).toEqual(Array(3).fill(expect.any(String)));
  const processOf = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.webContents.getOSProcessId());
  const guestsProcess = await processOf();

  await app.leaveAlone(10 * 60_000);
  await attractScreen(page).waitFor();
  expect((await app.ask('boot', null)).stored).toEqual({});
  expect(
    await page.evaluate(async () => ({
      kept: [localStorage.length, sessionStorage.length, (await indexedDB.databases()).length, window.name.length],
      history: history.length,
      look: ['lang', 'data-size', 'data-theme', 'data-reach'].map((name) =>
        document.documentElement.getAttribute(name),
      ),
    })),
  ).toMatchObject({ kept: [0, 0, 0, 0], history: 1, look: ['ru', 'medium', 'light', null] });
  expect(
    await app.electron.evaluate(async ({ clipboard, session }) => [
      await clipboard.readText(),
      await session.fromPartition('provider').cookies.get({}),
    ]),
  ).toEqual(['', []]);
  const running = () => app.electron.evaluate(({ app: main }) => main.getAppMetrics().map(({ pid }) => pid));
  await expect.poll(running).not.toContain(guestsProcess);
  await expect
    .poll(async () => (await hotel.nobody.send('GET /user/info', undefined, { 'x-token': token! })).status)
    .toBe(401);

  expect(app.logged('error')).toEqual([]);
  await app.close();
  const traces = [...secrets, ANNA.surname, ANNA.email, ANNA.phone.slice(2), '111-22-33', QUESTION, CARD.number];
  expect(app.filesHolding(...traces)).toEqual([]);
  expect(app.filesHolding('Lobby')).not.toEqual([]);
});

test('a clearing that fails never leaves a blank screen, nor a guest for the next', async ({ openHotel, launch }) => {
  const app = await launch(await openHotel({ settings: {} }), { flags: ['--demo', '--supervised'] });
  const finish = () => app.ask('visit:end', null).catch(() => undefined);
  const spoil = (call: 'clearData' | 'clearStorageData') =>
    app.electron.evaluate(({ session }, name) => {
      session.fromPartition('pages')[name] = () => Promise.reject(new Error('Failed to clear data'));
    }, call);
  await attractScreen(app.page).waitFor();
  await app.page.evaluate(() => (localStorage.trace = 'guest'));
  await spoil('clearData');
  await app.wipedBy(finish);
  await attractScreen(app.page).waitFor();
  expect([await app.page.evaluate(() => localStorage.length), app.logged('clear-failed').length]).toEqual([0, 1]);

  await spoil('clearStorageData');
  const exit = once(app.electron.process(), 'exit');
  await finish();
  expect((await exit)[0]).toBe(75);
});
