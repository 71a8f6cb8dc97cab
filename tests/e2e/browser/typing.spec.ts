import type { Locator } from '@playwright/test';
import fc from 'fast-check';
import { LANGUAGE_IDS, LANGUAGES } from '@contract/language';
import { formatMoney } from '@contract/money';
import { formatPhone } from '@contract/phone';
import { writeDay } from '@contract/read-day';
import { button, chooseRoom, declineMembership, field, fillDetails } from '../../support/booking-screens';
import { book } from '../../support/bookings';
import { expect, outcomeIn, tapInto, test, visit } from '../../support/browser';
import { inEnglish } from '../../support/chat';
import { bookingPage } from '../../support/desk';
import { openDesk } from '../../support/desk-screens';
import { givePoints } from '../../support/discounts';
import { COMPANY } from '../../support/payments';
import { days, phones, sums, type Typed } from '../../support/typing';

const ROOMS = '/booking/index?start=2027-06-10&finish=2027-06-12';
const SAMPLES = { seed: 13, numRuns: 14 };

async function retype(box: Locator, text: string) {
  await box.clear();
  await box.pressSequentially(text);
}

/** No key is lost; then the box either says what it understood, or refuses. */
async function expectUnderstood<Value>(
  box: Locator,
  typings: fc.Arbitrary<Typed<Value>>,
  shown: (meant: Value) => string,
) {
  for (const { text, meant, isUnclear } of fc.sample(typings, SAMPLES)) {
    await retype(box, text);
    await expect(box).toHaveValue(text);
    await box.blur();
    await expect(box.and(box.page().locator('[aria-invalid=true]'))).toHaveCount(isUnclear ? 1 : 0);
    await expect(box).toHaveValue(isUnclear ? text : shown(meant));
  }
}

for (const language of LANGUAGES) {
  test(`sums, dates and phones typed key by key become the value meant, or are refused (${language})`, async ({
    page,
    openHotel,
  }) => {
    const hotel = await openHotel({ settings: {} });
    const guest = await hotel.guest();
    const { number_booking } = await book(guest);
    const staff = await hotel.staff();
    await staff.call('POST /lang/changelang', { id_lang: LANGUAGE_IDS[language] });
    const open = (name: RegExp) => page.getByRole('main').getByRole('button', { name }).click();
    const box = (name: string) => page.getByRole('dialog').locator(`[name=${name}]`);

    await visit(page, hotel, `/desk/bookings/${number_booking}`, { as: staff, language });
    await open(/Add a charge|Добавить в счёт/);
    for (const { text, meant } of fc.sample(sums(language), SAMPLES)) {
      await retype(box('amount'), text);
      await expect(box('amount')).toHaveValue(text);
      const sum = formatMoney(meant, language);
      await expect(box('amount')).toHaveAccessibleDescription(sum === text ? '' : sum);
      await expect(outcomeIn(page)).toContainText(formatMoney(1_900_000 + meant, language));
    }
    await page.keyboard.press('Escape');
    await open(/^(Edit|Исправить)$/);
    await expectUnderstood(box('phone'), phones(language), formatPhone);

    await visit(page, hotel, `/desk/guests/${guest.userId}`, { as: staff, language });
    await open(/^(Edit|Исправить)$/);
    await expectUnderstood(box('birthday'), days(language, '1930-01-01', '2027-01-01'), writeDay);
  });
}

test('a price is saved as it was meant, for the nights that were typed, and a slip is asked about', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {}, now: '2026-12-26T09:00:00Z' });
  const desk = await openDesk(page, hotel, '/desk/chart', 'admin');
  const [first, last, price] = ['First night', 'Last night', 'Price per night'].map((label) =>
    desk.dialog.getByLabel(label),
  ) as [Locator, Locator, Locator];
  const prices = async () =>
    (
      await hotel.nobody.call('POST /booking/calendar', {
        start: '2026-12-30',
        finish: '2027-01-04',
        rooms: [{ adults: 2 }],
      })
    ).map((night) => night.price);

  await desk.click(/^double, 26 December/);
  await retype(first, '31.12.26');
  await expect(first).toHaveAccessibleDescription('Thu, 31 December 2026');
  await retype(last, '32.01.27');
  await retype(price, '0');
  await desk.press('Save');
  await expect(last).toHaveValue('32.01.27');
  await expect(last).toHaveAccessibleDescription('There is no such date');
  await expect(price).toHaveAccessibleDescription('At least ₽1');

  await retype(last, '02.01.27');
  await retype(price, '550');
  await desk.press('Save');
  await expect(desk.dialog).toContainText('₽550 is less than half the present ₽10,000');
  await desk.dialog.getByLabel('Yes, this price is right').check();
  await retype(price, '25,000');
  await desk.press('Save');
  await expect(desk.dialog).toContainText('₽25,000 is more than double');
  expect(await prices()).toEqual(Array(5).fill(1_000_000));
  await desk.dialog.getByLabel('Yes, this price is right').check();
  await desk.confirm('Save');
  expect(await prices()).toEqual([1_000_000, 2_500_000, 2_500_000, 2_500_000, 1_000_000]);

  // A wrong price that is out of sight does not stop another action.
  await desk.click(/^double, 30 December/);
  await retype(price, 'none');
  await desk.pick('Close sales');
  const calendar = desk.dialog.getByRole('button', { name: 'Open the calendar' }).last();
  // Escape closes the calendar, and leaves the dialog under it.
  await calendar.click();
  await button(page, '31 December 2026').press('Escape');
  await expect(button(page, '31 December 2026')).toBeHidden();
  await calendar.click();
  await button(page, '31 December 2026').click();
  await desk.confirm('Save');
  expect((await prices()).slice(0, 3)).toEqual([null, null, 2_500_000]);
});

test("at a booking's page a departure, a charge and an emptied email are saved as typed", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {}, now: '2026-12-23T12:00:00Z' });
  const { number_booking } = await book(await hotel.visitor(), { start: '2026-12-23', finish: '2026-12-24' });
  const desk = await openDesk(page, hotel, `/desk/bookings/${number_booking}`);

  await desk.click('Extend');
  const day = desk.dialog.getByLabel('Date', { exact: true });
  await retype(day, '27.13.26');
  await day.blur();
  await expect(day).toHaveAccessibleDescription('There is no such date');
  await expect(desk.dialog.getByRole('button', { name: 'Save' })).toBeDisabled();
  await retype(day, '27.12.26');
  await expect(outcomeIn(page)).toContainText('Left to pay₽40,000');
  await desk.confirm('Save');

  await desk.click('Add a charge');
  await desk.fill('What for', 'Minibar');
  await retype(desk.dialog.getByLabel('Amount'), '1,500');
  await desk.fill('Reason', 'Wine');
  await desk.confirm('Add');
  await desk.click('Edit');
  await desk.fill('Email', '');
  await desk.confirm('Save');
  expect((await bookingPage(await hotel.staff(), number_booking).read()).booking).toMatchObject({
    finish: '2026-12-27',
    charges: 150_000,
    guest: { email: '' },
  });
});

test('a birthday typed short is saved whole, on a kiosk too', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  const guest = await inEnglish(hotel.guest());
  await visit(page, hotel, '/profile/index', { as: guest, kiosk: true });
  for (const [typed, meant] of [
    ['5.3.1990', '1990-03-05'],
    ['01.02.90', '1990-02-01'],
  ] as const) {
    await page
      .getByRole('main')
      .getByRole('button', { name: /Edit|Personal details/ })
      .tap();
    const birthday = page.getByLabel('Date of birth');
    await birthday.clear();
    await tapInto(birthday, typed);
    await button(page, 'Save').tap();
    await expect(page.getByRole('dialog')).toBeHidden();
    expect((await guest.call('GET /user/info')).birthday).toBe(meant);
  }
});

test('a booking takes phones, a surname and a promo code as they are typed', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: { promoCodes: [{ code: 'ЁЛКА', percent: 10 }] } });
  await visit(page, hotel, ROOMS);
  await declineMembership(page);
  await chooseRoom(page);
  await fillDetails(page);
  await retype(field(page, 'Phone'), '8 900 111-22-3');
  await button(page, 'Confirm booking').tap();
  await expect(field(page, 'Phone')).toHaveAccessibleDescription('This phone number is too short');

  await retype(field(page, 'Phone'), '+789001112233');
  await retype(field(page, 'Surname'), 'Петрова–Водкина');
  await page.getByRole('radio', { name: /By invoice/ }).tap();
  for (const [name, value] of Object.entries({ ...COMPANY, inn: '00 0000 0018' }))
    await page.locator(`[name="company.${name}"]`).fill(value);
  await retype(field(page, 'Company phone'), '4951234567');
  await retype(field(page, 'Promo code'), 'ЕЛКА');
  await button(page, 'Confirm booking').tap();
  await expect(page.getByText('The promo code is applied. The total is now ₽18,000')).toBeVisible();
  await expect(outcomeIn(page)).toContainText('To pay by invoice₽18,000');
  expect(await hotel.ctx.db.selectFrom('bookings').select('id').execute()).toEqual([]);

  await button(page, 'Confirm booking').tap();
  await expect(page.getByRole('main')).toContainText('+7 (495) 123-45-67');
  expect(await hotel.ctx.db.selectFrom('bookings').select(['phone', 'surname', 'total']).execute()).toEqual([
    { phone: '+79001112233', surname: 'Петрова-Водкина', total: 1_800_000 },
  ]);

  await button(page, 'Correct the company’s details').tap();
  await page.getByLabel('Company name').fill('Example Ltd');
  await button(page, 'Issue a new invoice').tap();
  await expect(page.getByRole('main')).toContainText(/Example Ltd.*This replaces invoice 1/);
});

test('points stay as typed, beside the number that will be used or the reason why none will', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const guest = await inEnglish(hotel.guest());
  await givePoints(hotel, guest, 2000);
  await visit(page, hotel, ROOMS, { as: guest });
  await chooseRoom(page);
  const points = field(page, 'Pay with points');
  await retype(points, '15 000');
  await expect(points).toHaveValue('15 000');
  await expect(page.getByText('so we will use 2,000 GR')).toBeVisible();
  await expect(outcomeIn(page)).toContainText('₽17,000');
  await retype(points, '15.50');
  await points.blur();
  await expect(page.getByText('Enter a whole number')).toBeVisible();
  await expect(outcomeIn(page)).toContainText('₽19,000');
  await retype(points, '1,500');
  await expect(outcomeIn(page)).toContainText('₽17,500');

  const desk = await openDesk(page, hotel, `/desk/guests/${guest.userId}`, 'admin');
  await desk.click('Adjust the points');
  const adjusted = desk.dialog.getByLabel('Points', { exact: true });
  await retype(adjusted, '-500');
  await desk.fill('Reason', 'A mistake');
  await desk.press('Save');
  await expect(adjusted).toHaveAccessibleDescription(/Enter a whole number/);
  await retype(adjusted, '500,00');
  await desk.pick('Deduct');
  await desk.confirm('Save');
  expect((await guest.call('GET /user/info')).points).toBe(1500);
});
