import { keyboardOf, tapKeys } from '../../support/browser';
import { AUTHORITY, hasOpenSsl, issue, secureSite, THIS_MACHINE } from '../../support/certificates';
import { enrolledKiosk, expect, test } from '../../support/electron';

const BANK = 'https://bank.example.com/pay';

test("our keyboard types into a provider's page and its frames, and Cancel forgets it", async ({
  openHotel,
  launch,
}) => {
  const hotel = await openHotel({ settings: {} });
  const app = await launch(hotel);
  const { page } = app;
  await page.getByRole('heading', { name: 'Добро пожаловать' }).waitFor();
  // A bank whose second field is in a frame of another site, as 3-D Secure is. Nothing reaches the network.
  await app.electron.evaluate(({ session }, portal) => {
    const bank = `<input><p><iframe src="https://secure.example.org/"></iframe><a href="${portal}/back?ok=1">Back</a>`;
    session.fromPartition('provider').protocol.handle('https', ({ url }) => {
      return new Response(url.includes('bank') ? bank : '<input>', { headers: { 'content-type': 'text/html' } });
    });
  }, hotel.url);
  // Playwright gives up on a pending script when a webview attaches, so the answer waits in the page.
  const open = () =>
    page.evaluate(
      `answer = undefined; void foyer.ask('provider:open', { url: '${BANK}', returnPaths: ['/back'] }).then((url) => (answer = url))`,
    );
  const answer = () => page.evaluate('answer');
  const typed = (frame: number) => app.inside('webview', 'document.querySelector("input")?.value', frame);

  await expect(app.ask('provider:open', { url: `http://localhost:1/`, returnPaths: [] })).rejects.toThrow('HTTPS');
  await open();
  await expect(page.getByRole('dialog')).toContainText('bank.example.com');
  await expect.poll(() => typed(1)).toBe('');
  // The page's document is there before it is drawn, and until it is drawn a click falls through to ours.
  await expect(async () => {
    await page.locator('webview').click({ position: { x: 30, y: 18 } });
    const focused = () => app.inside('webview', 'document.hasFocus() && document.activeElement.tagName');
    await expect.poll(focused, { timeout: 2000 }).toBe('INPUT');
  }).toPass({ timeout: 20_000 });
  await tapKeys(page, '42429');
  await app.tap(keyboardOf(page).getByRole('button', { name: 'Стереть' }));
  await expect.poll(() => typed(0)).toBe('4242');
  await app.tap(page.getByRole('button', { name: 'Следующее поле' }));
  await expect.poll(() => app.inside('webview', 'document.activeElement.tagName', 1)).toBe('INPUT');
  await app.tap(page.getByRole('button', { name: 'Буквы' }));
  await tapKeys(page, 'Ok');
  await expect.poll(() => typed(1)).toBe('Ok');

  const powers = `localStorage.card = '4242'; [typeof foyer, typeof require, open('${BANK}')]`;
  expect(await app.inside('webview', powers)).toEqual(['undefined', 'undefined', null]);
  await app.tap(page.getByRole('button', { name: 'Отмена' }));
  await expect.poll(answer).toBeNull();

  await open();
  await expect.poll(() => app.inside('webview', 'localStorage.length')).toBe(0);
  await app.inside('webview', 'setTimeout(() => document.querySelector("a").click())');
  await expect.poll(answer).toBe(`${hotel.url}/back?ok=1`);
  await expect(page.getByRole('dialog')).toBeHidden();

  await open();
  await expect.poll(() => app.inside('webview', 'localStorage.card = "4242"')).toBe('4242');
  await app.leaveAlone(200_000);
  await page.getByRole('heading', { name: 'Добро пожаловать' }).waitFor();
  await open();
  await expect.poll(() => app.inside('webview', 'localStorage.length')).toBe(0);
  await app.wipedBy(() => page.getByRole('button', { name: 'Завершить' }).click());
  await expect(page.locator('webview')).toHaveCount(0);
  expect(app.logged('error')).toEqual([]);
});

test("the hotel's extra root counts for a provider's page and its frames, and for nothing else", async ({
  openHotel,
  launch,
}) => {
  test.skip(!hasOpenSsl, 'openssl is not installed');
  const root = issue('Root', AUTHORITY);
  const frame = await secureSite(issue('Frame', THIS_MACHINE, root), [], '<title>3-D Secure</title>');
  const bank = await secureSite(issue('Bank', THIS_MACHINE, root), [], `<iframe src="${frame.url}"></iframe>`);
  const misnamed = await secureSite(issue('Other', 'subjectAltName=DNS:bank.example.com', root));
  const hotel = await openHotel({ settings: { payments: { trustedRoots: root.cert } } });
  const app = await launch(hotel, await enrolledKiosk(hotel));
  const { page } = app;
  const open = (url: string) => page.evaluate(`void foyer.ask('provider:open', { url: '${url}', returnPaths: [] })`);
  await expect.poll(() => app.filesHolding('trusted_roots')).not.toEqual([]);
  await page.getByRole('heading', { name: 'Добро пожаловать' }).waitFor();

  await open(bank.url);
  await expect.poll(() => app.inside('webview', 'document.title', 1)).toBe('3-D Secure');
  await open(misnamed.url);
  await page.getByText('Страница не открылась').waitFor();
  const elsewhere = await app.electron.evaluate(
    ({ session }, url) =>
      Promise.all([session.defaultSession, session.fromPartition('pages')].map((one) => one.fetch(url).catch(String))),
    bank.url,
  );
  expect(elsewhere).toEqual(Array(2).fill(expect.stringContaining('ERR_CERT_AUTHORITY_INVALID')));
  for (const site of [frame, bank, misnamed]) site.close();
});
