import { ANNA } from '../../support/bookings';
import { keyboardOf, tapKeys } from '../../support/browser';
import { expect, test } from '../../support/electron';
import { providerBooks } from '../../support/payments';

const CARD_NUMBER = '5555555555554444';

test("a guest pays by card on the bank's page with the on-screen keyboard, and the kiosk keeps nothing", async ({
  openHotel,
  launch,
}) => {
  const hotel = await openHotel({ settings: {} });
  const app = await launch(hotel);
  const { page } = app;
  const tap = (name: string | RegExp) => app.tap(page.getByRole('button', { name, exact: true }));
  await app.tap(page.getByRole('link', { name: 'Забронировать номер' }));
  await tap('Показать номера');
  await tap('Не сейчас');
  await app.tap(page.getByRole('article', { name: 'double' }).getByRole('button', { name: /10\s000/ }));
  await page.getByRole('radio', { name: /Онлайн/ }).check();
  await page.getByRole('checkbox', { name: /согласие/ }).check();
  for (const [name, value] of Object.entries(ANNA)) await page.locator(`[name="guest.${name}"]`).fill(value);
  await tap('Забронировать');
  await expect(page.getByLabel('QR-код для оплаты')).toBeVisible();
  await app.tap(page.getByRole('radio', { name: /Картой/ }));

  const openBank = async () => {
    await tap(/^Оплатить 10\s000/);
    await expect.poll(() => app.inside('webview', 'document.title')).toBe('Демо-банк');
  };
  await openBank();
  const bank = page.getByRole('dialog', { name: /Страница банка/ });
  await expect(bank.getByRole('button', { name: 'Завершить' })).toBeInViewport({ ratio: 1 });
  await app.tap(bank.getByRole('button', { name: 'Позвать администратора' }));
  await page.getByRole('dialog', { name: 'Помощь администратора' }).waitFor();
  expect(await (await hotel.staff()).call('GET /desk/calls')).toMatchObject([{ status: 'waiting' }]);
  await tap('Отменить вызов');
  await tap('Отмена');
  await expect(page.locator('webview')).toHaveCount(0);
  await openBank();

  await app.tap(page.locator('webview'));
  await app.inside('webview', 'document.querySelector("#number").focus()');
  const fields = [CARD_NUMBER, 'an', '12', '35', '123'];
  for (const [index, text] of fields.entries()) {
    if (index > 0) await tap('Следующее поле');
    await tap(/\d/.test(text) ? 'Цифры' : 'Буквы');
    await tapKeys(page, text);
    await expect.poll(() => app.inside('webview', `document.forms[0].elements[${index}].value`)).toBe(text);
  }
  await app.tap(keyboardOf(page).locator('[data-key="{next}"]'));

  await expect(page.getByRole('heading', { name: 'Номер забронирован' })).toBeVisible();
  await expect(page.locator('webview')).toHaveCount(0);
  expect(await providerBooks(hotel)).toEqual([1_000_000]);
  await app.leaveAlone();
  await app.close();
  expect(app.filesHolding(CARD_NUMBER, ANNA.email)).toEqual([]);
});
