import type { Locator } from '@playwright/test';
import { ARRIVAL_TIME, CODED, confirmAtDesk, importArrivals } from '../../support/arrivals';
import { keyboardOf, tapInto, tapKeys } from '../../support/browser';
import { enrolledKiosk, expect, test } from '../../support/electron';
import { attractScreen } from '../../support/kiosk-steps';
import { providerBooks } from '../../support/payments';

/** In the order of the form, from the surname on. Nobody has a patronymic. */
const PEOPLE = [
  ['Ёлкина', 'Ия', '', '170590', 'Уфа', '0019123456', '040619', '000001', 'Овд', 'Уфа'],
  ['Жук', 'Ян', '', '020185', 'Уфа', '0018654321', '050618', '000002', 'Овд', 'Уфа'],
];

test('by taps alone, a guest checks in an imported booking for two, gets the code, and later checks out', async ({
  openHotel,
  launch,
}) => {
  test.slow();
  const hotel = await openHotel({ now: ARRIVAL_TIME, settings: CODED });
  const [number] = await importArrivals(hotel, { number: '7001', surname: 'Yolkina' });
  const app = await launch(hotel, await enrolledKiosk(hotel));
  const { page } = app;
  const touch = (target: Locator) => app.tap(target);
  const tap = (name: string | RegExp) => touch(page.getByRole('button', { name, exact: true }));
  const heading = (name: string) => expect(page.getByRole('heading', { name })).toBeVisible();

  async function fill(first: Locator, [text, ...rest]: string[]) {
    await tapInto(first, text!, touch);
    for (const next of rest) {
      await touch(keyboardOf(page).getByLabel('Ввод'));
      await tapKeys(page, next, touch);
    }
    await touch(keyboardOf(page).getByLabel('Скрыть клавиатуру'));
    await expect(keyboardOf(page)).toBeHidden();
  }

  async function finish(...secrets: string[]) {
    const { token_request } = (await app.ask('boot', null)).stored;
    await app.wipedBy(() => touch(page.getByRole('main').getByRole('button', { name: 'Завершить' })));
    await attractScreen(page).waitFor();
    const kept = await page.evaluate(() =>
      JSON.stringify([
        localStorage,
        sessionStorage,
        history.state,
        history.length,
        location.href,
        document.body.innerText,
      ]),
    );
    const traces = ['Ёлкина', '0019123456', '0019 123456', '654321', number!, token_request!, ...secrets];
    for (const trace of traces) expect(kept).not.toContain(trace);
    expect(app.filesHolding(...traces)).toEqual([]);
    const former = hotel.nobody.with({ 'x-token-request': token_request! });
    await expect
      .poll(async () => (await former.send('POST /arrival/view', { number_booking: number })).status)
      .toBe(404);
  }

  await touch(page.getByRole('link', { name: 'Заселиться' }));
  await fill(page.getByLabel('Фамилия'), ['Ёлкина', '7001']);
  await tap('Найти бронь');
  await tap('Заполнить: Гость 1');
  for (const [index, person] of PEOPLE.entries()) {
    await heading(`Гость ${index + 1}`);
    await touch(page.getByRole('radio', { name: index === 0 ? 'Женский' : 'Мужской' }));
    await fill(page.getByLabel('Фамилия'), person);
    await expect(page.getByLabel('Серия и номер')).toHaveCSS('-webkit-text-security', 'disc');
    await tap('Далее');
  }

  await touch(page.getByText('Принимаю правила'));
  await touch(page.getByText('Даю согласие'));
  await touch(page.getByRole('img', { name: 'Поле для подписи' }));
  await tap('Подписать');
  await tap('Провести оплату');
  await tap('Попросить о проверке');
  await expect(page.getByText('Администратор вызван')).toBeVisible();
  await confirmAtDesk(hotel);
  await heading('Ваш номер 101');
  await tap(/Нажмите, чтобы увидеть код/);
  await expect(page.locator('[data-door-code]')).toHaveText(/^\d+$/);
  const code = await page.locator('[data-door-code]').innerText();
  expect(await (await hotel.staff()).call('POST /arrival/code', { number_booking: number!, position: 0 })).toEqual({
    code,
  });
  expect(await providerBooks(hotel)).toEqual([2_000_000]);
  await finish(code);

  hotel.setTime('2027-06-12T07:00:00Z');
  await app.wipedBy(() => app.ask('visit:end', null).catch(() => 'The page is gone'));
  await touch(page.getByRole('link', { name: 'Выехать' }));
  await fill(page.getByLabel('Фамилия'), ['Ёлкина', '7001', '101']);
  await tap('Найти бронь');
  await tap('Выехать');
  await expect.poll(async () => (await hotel.booking(number!)).status).toBe('checked_out');
  await finish(code);
  expect(await hotel.ctx.db.selectFrom('rooms').select('state').where('door', '=', '101').execute()).toEqual([
    { state: 'dirty' },
  ]);
  expect(app.logged('error')).toEqual([]);
});
