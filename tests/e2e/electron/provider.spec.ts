import { keyboardOf, tapKeys } from '../../support/browser';
import { expect, test } from '../../support/electron';

const BANK = 'https://bank.example.com/pay';

test("our keyboard types into a provider's page and its frames, and Cancel forgets it", async ({ openHotel, launch }) => {
  const hotel = await openHotel();
  const app = await launch(hotel);
  const { page } = app;
  await page.getByRole('heading', { name: 'Добро пожаловать' }).waitFor();
  // A bank whose second field is in a frame of another site, as 3-D Secure is. Nothing reaches the network.
  await app.electron.evaluate(({ session }, portal) => {
    const bank = `<input autofocus><iframe src="https://secure.example.org/"></iframe><a href="${portal}/back?ok=1">Back</a>`;
    session.fromPartition('provider').protocol.handle('https', ({ url }) => {
      return new Response(url.includes('bank') ? bank : '<input>', { headers: { 'content-type': 'text/html' } });
    });
  }, hotel.url);
  const open = () => app.ask('provider:open', { url: BANK, returnPaths: ['/back'] });
  const typed = (frame: number) => app.inside('webview', 'document.querySelector("input")?.value', frame);

  await expect(app.ask('provider:open', { url: `http://localhost:1/`, returnPaths: [] })).rejects.toThrow('HTTPS');
  const cancelled = open();
  await expect(page.getByRole('dialog')).toContainText('bank.example.com');
  await expect.poll(() => typed(1)).toBe('');
  await tapKeys(page, '42429');
  await app.tap(keyboardOf(page).getByRole('button', { name: 'Стереть' }));
  await expect.poll(() => typed(0)).toBe('4242');
  await app.tap(page.getByRole('button', { name: 'Следующее поле' }));
  await expect.poll(() => app.inside('webview', 'document.activeElement.tagName', 1)).toBe('INPUT');
  await app.tap(page.getByRole('button', { name: 'Буквы' }));
  await tapKeys(page, 'Ok');
  await expect.poll(() => typed(1)).toBe('Ok');

  const powers = `localStorage.card = '4242'; [typeof foyer, typeof require, open('${BANK}'), String(print)]`;
  expect(await app.inside('webview', powers)).toEqual(['undefined', 'undefined', null, '() => {}']);
  expect(await app.inside('webview', 'String(print)', 1)).toBe('() => {}');
  await app.tap(page.getByRole('button', { name: 'Отмена' }));
  expect(await cancelled).toBeNull();

  const returned = open();
  await expect.poll(() => app.inside('webview', 'localStorage.length')).toBe(0);
  await app.inside('webview', 'setTimeout(() => document.querySelector("a").click())');
  expect(await returned).toBe(`${hotel.url}/back?ok=1`);
  await expect(page.getByRole('dialog')).toBeHidden();

  const abandoned = open().catch(() => null);
  await expect.poll(() => app.inside('webview', 'localStorage.card = "4242"')).toBe('4242');
  await app.leaveAlone(200_000);
  await abandoned;
  await page.getByRole('heading', { name: 'Добро пожаловать' }).waitFor();
  void open().catch(() => null);
  await expect.poll(() => app.inside('webview', 'localStorage.length')).toBe(0);
  expect(app.logged('error')).toEqual([]);
});
