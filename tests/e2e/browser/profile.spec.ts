import { book } from '../../support/bookings';
import { expect, press, test, visit } from '../../support/browser';
import { givePoints } from '../../support/discounts';
import { hireStaff } from '../../support/sign-in';
import { checkIn, checkOut } from '../../support/stays';

test.use({ timezoneId: 'America/Los_Angeles' });

test('the profile shows the card, follows points live, lists trips, opens a past bill and removes its trip', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const anna = await hotel.guest();
  const past = (await book(anna, { start: '2027-06-02', finish: '2027-06-08' })).number_booking;
  const future = (await book(anna)).number_booking;
  await checkIn(hotel, past);
  await visit(page, hotel, '/', { as: anna, language: 'ru' });
  const panel = (name: string) => page.locator('section', { has: page.getByRole('heading', { name }) });
  await expect(panel('Текущая поездка')).toContainText(past);
  await expect(panel('Будущие поездки')).not.toContainText(past);
  await page.goto(`${hotel.url}/check-in?number=${past}`);
  await press(page.getByRole('banner').getByRole('link', { name: 'Личный кабинет' }));
  await checkOut(hotel, past);

  const card = panel('До платиновой карты — 9 ночей');
  await expect(card).toContainText('Золотая карта');
  await expect(panel('История баллов')).toContainText('Баллов пока нет');
  await givePoints(hotel, anna, 1250);
  await expect(card).toContainText(/1\s250 GR/);
  await expect(panel('История баллов')).toContainText(/\+1\s250 GR/);

  await expect(panel('Будущие поездки').getByRole('link')).toHaveAttribute('href', `/profile/booking/${future}`);
  await expect(panel('Будущие поездки').getByRole('button', { name: /Удалить/ })).toHaveCount(0);
  await press(panel('Прошлые поездки').getByRole('link', { name: /^Счёт за поездку/ }));
  await expect(page.getByRole('heading', { level: 1 })).toContainText(past);
  await expect(page.getByRole('main')).toContainText(/57\s000/);
  const download = page.waitForEvent('download');
  await press(page.getByRole('button', { name: /Скачать/ }));
  expect((await download).suggestedFilename()).toMatch(new RegExp(`${past}.*\\.pdf$`));
  await page.goBack();
  await press(panel('Прошлые поездки').getByRole('button', { name: /Удалить поездку/ }));
  await press(page.getByRole('dialog').getByRole('button', { name: 'Удалить' }));
  await expect(panel('Прошлые поездки')).not.toContainText(past);
  expect((await anna.call('GET /user/trips')).past).toEqual([]);

  await press(card.getByRole('link', { name: 'Как устроен клуб' }));
  await expect(page.getByText('После 5 ночей')).toContainText('Ваш уровень');
  await page.goto(`${hotel.url}/profile/programmEn`);
  await expect(page.getByText('Points can cover up to 20% of the price')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Клуб гостей' })).toHaveAttribute('aria-current', 'page');
});

test('the edit dialog keeps a birthday on its day, locks what is stored, and stays open when invalid', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: { email: 'desk@example.com' } });
  const anna = await hotel.guest(undefined, { name: 'Анна', surname: 'Примерова', email: '' });
  await visit(page, hotel, '/', { as: anna, language: 'ru' });
  const dialog = page.getByRole('dialog', { name: 'Личные данные' });
  const open = async () => {
    await press(page.getByRole('button', { name: /Анна Примерова/ }));
    await press(page.getByRole('menuitem', { name: 'Редактировать профиль' }));
  };
  await open();
  await expect(dialog).toContainText('свяжитесь с отелем: desk@example.com');
  for (const label of ['Имя', 'Фамилия', 'Телефон'])
    await expect(dialog.getByLabel(label, { exact: true })).not.toBeEditable();
  await page.mouse.click(5, 500);

  const [email, birthday] = [dialog.getByLabel('Электронная почта'), dialog.getByLabel('Дата рождения')];
  await email.fill('anna@');
  await birthday.pressSequentially('30021990');
  await expect(dialog).toContainText('Некорректный email');
  await press(dialog.getByRole('button', { name: 'Сохранить' }));
  await expect(page.getByText('Ошибка отправки формы')).toBeVisible();
  await expect(dialog).toContainText('Такой даты нет');

  await email.fill('anna@example.com');
  await birthday.fill('07071990');
  await dialog.getByLabel('Отчество').pressSequentially('Сем2ёновна!');
  await press(dialog.getByText('Хочу получать'));
  await press(dialog.getByRole('button', { name: 'Сохранить' }));
  await expect(dialog).toBeHidden();
  expect(await anna.call('GET /user/info')).toMatchObject({
    birthday: '1990-07-07',
    fathername: 'Семёновна',
    marketing: true,
  });
  await open();
  await expect(birthday).toHaveValue('07.07.1990');
  await expect(email).not.toBeEditable();
});

test('switching role from the menu swaps the token, and keeps the session', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  const { token } = await hotel.nobody.call('POST /login/loginauth', {
    ...(await hireStaff(hotel, 'olga', 'admin')),
    lang: 'ru',
  });
  await visit(page, hotel, '/', { token, language: 'ru' });
  await press(page.getByRole('button', { name: 'olga' }));
  await press(page.getByRole('menuitem', { name: 'Перейти в роль «Администратор стойки»' }));
  const cookie = async () => (await page.context().cookies()).find(({ name }) => name === 'token')?.value ?? '';
  await expect.poll(cookie).not.toBe(token);
  expect(await hotel.nobody.call('GET /user/info', undefined, { 'x-token': await cookie() })).toMatchObject({
    role: 'reception',
  });
  await expect(page.getByText('Вы вошли как сотрудник')).toBeVisible();
});
