// What guests do at a kiosk of the demo hotel. Each visit starts on a fresh page. Only its steps are timed.
import type { Page } from '@playwright/test';
import { confirmAtDesk, findAtKiosk, importArrivals, MOTHER } from '../../support/arrivals';
import { keyboardOf } from '../../support/browser';
import type { FoyerApp } from '../../support/electron';
import type { TestHotel } from '../../support/hotel';
import { tapSignIn } from '../../support/sign-in-screen';
import type { Sight, Step } from './step-timer';

type Visit = (app: FoyerApp, step: Step, hotel: TestHotel) => Promise<void>;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).first();
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).first();
const field = (name: string): Sight => [`main [name="${name}"]`];
const SUM = '\\d.₽';

/** Types into the fields with these names, and puts the keyboard away. */
async function fill(page: Page, prefix: string, typed: Record<string, string>) {
  for (const [name, text] of Object.entries(typed)) await page.locator(`[name="${prefix}${name}"]`).fill(text);
  await page.locator('input:focus').blur();
  await keyboardOf(page).waitFor({ state: 'hidden' });
}

const book: Visit = async (app, step) => {
  const { page } = app;
  await step('Booking: the dates', link(page, 'Забронировать номер'), ['td small', '\\d']);
  for (const day of [/^20 июня/, /^23 июня/]) await app.tap(button(page, day));
  await step('Booking: the rooms', button(page, 'Показать номера'), ['article button', SUM], ['[role=dialog] button']);
  await app.tap(button(page, 'Не сейчас'));
  await step(
    'Booking: the details',
    page.getByRole('article', { name: 'Двухместный' }).getByRole('button', { name: /^Гибкий/ }),
    field('guest.name'),
    ['[data-action-bar]', SUM],
    ['main h2', 'Дополнительные услуги'],
  );
  await fill(page, 'guest.', { name: 'Семён', surname: 'Примеров', phone: '+79001112244', email: 'se@example.com' });
  await app.tap(page.getByText('Даю согласие на обработку'));
  await step('Booking: the confirmation', button(page, 'Забронировать'), ['main strong', 'Бронь №'], ['main', SUM]);
};

const PASSPORT = {
  surname: 'Петрова',
  birthday: '17.05.1990',
  birthplace: 'Примерск',
  issued_on: '04.06.2019',
  department: '000-001',
  issued_by: 'ОВД Примерска',
  address: 'Примерск, Тестовая, 1',
};

async function findBooking(page: Page, step: Step, number: string) {
  await step('Check-in: the search', link(page, 'Заселиться'), field('surname'));
  await fill(page, '', { surname: 'Петрова', number });
}

const register: Visit = async (app, step, hotel) => {
  const { page } = app;
  await importArrivals(hotel, { number: '7001', paid: 20_000 });
  await findBooking(page, step, '7001');
  await step('Check-in: the guests', button(page, 'Найти бронь'), ['main button', 'Заполнить']);
  await step('Check-in: a passport', button(page, 'Заполнить: Гость 1'), field('person.address'));
  const next = async (name: string, document_number: string) => {
    await app.tap(page.getByRole('radio', { name: 'Женский' }));
    await fill(page, 'person.', { ...PASSPORT, name, document_number });
    return button(page, 'Далее');
  };
  await step('Check-in: the next passport', await next('Анна', '0019 123457'), ['h1', '2'], field('person.address'));
  await step('Check-in: the signature', await next('Вера', '0019 123458'), ['main canvas']);
  for (const name of ['rules', 'consent']) await app.tap(page.locator(`input[name=${name}]`));
  await app.tap(page.locator('canvas'));
  await step('Check-in: the proof', button(page, 'Подписать'), ['main button', 'Попросить о проверке']);
};

const getKey: Visit = async ({ page }, step, hotel) => {
  await importArrivals(hotel, { number: '7002', paid: 20_000 });
  const earlier = await findAtKiosk(hotel, '7002');
  await earlier.register(MOTHER);
  await earlier.ask();
  const requests = await (await hotel.staff()).call('GET /desk/requests');
  await confirmAtDesk(hotel, Math.max(...requests.map(({ id }) => id)));
  await findBooking(page, step, '7002');
  await step('Check-in: the digits', button(page, 'Найти бронь'), field('digits'));
  await fill(page, '', { digits: MOTHER.document_number!.slice(-4) });
  await step('Check-in: the room', button(page, 'Далее'), ['main h2 b', '\\d']);
};

const order: Visit = async (app, step, hotel) => {
  const { page } = app;
  await hotel.guest('+79001112255');
  await app.tap(link(page, 'Войти'));
  await tapSignIn(page, '+79001112255', (target) => app.tap(target));
  const time: Sight = ['[aria-label="Время"] label', '\\d:\\d'];
  async function checkOut(shop: string, target: ReturnType<typeof button>) {
    await step(`${shop}: the checkout`, target, time, ['[data-action-bar]', SUM]);
    await app.tap(page.getByRole('radiogroup', { name: 'Время', exact: true }).getByRole('radio').first());
    await app.tap(page.getByRole('radio', { name: /^В отеле/ }));
    await step(`${shop}: the order`, button(page, 'Заказать'), ['h1', 'Заказ сохранён'], ['main article', SUM]);
  }
  await step('Food: the menu', link(page, 'Ресторан'), ['main article', `Борщ.*${SUM}`]);
  await app.tap(button(page, /^Добавить: Сырники/));
  await checkOut('Food', button(page, 'Оформить'));
  await step('Spa: the treatments', link(page, 'Спа'), ['main article', `массаж.*${SUM}`]);
  await checkOut('Spa', button(page, 'Классический массаж'));
};

export const VISITS = [book, register, getKey, order];
