import type { Locator, Page } from '@playwright/test';
import { book } from '../../support/bookings';
import { expect, keyboardOf, tapInto, test, visit } from '../../support/browser';
import type { TestHotel } from '../../support/hotel';
import { INTERNAL_PASSPORT, zoneOf } from '../../support/passports';
import { scan } from '../../support/scanner';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const box = (page: Page, field: string) => page.locator(`[name="person.${field}"]`);
const maskOf = (field: Locator) =>
  field.evaluate((input) => getComputedStyle(input).getPropertyValue('-webkit-text-security'));

async function sentBy(page: Page, name: string, path: string) {
  const [reply] = await Promise.all([page.waitForResponse(`**${path}`), button(page, name).tap()]);
  expect(reply.status()).toBe(200);
  return reply.request().postDataJSON();
}

async function openForm(page: Page, hotel: TestHotel) {
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor);
  await visit(page, hotel, `/check-in?number=${number_booking}&guests=0`, { as: visitor, kiosk: true });
}

test('a passport is scanned into a masked form, a foreigner types, and both are signed for', async ({
  page,
  openHotel,
}) => {
  await openForm(page, await openHotel({ settings: {} }));
  await box(page, 'birthplace').fill('Примерск');
  await scan(page, INTERNAL_PASSPORT.replace('9005178', '9005179'), { layout: 'ru' });
  await expect(page.getByText('could not be read')).toBeVisible();
  await expect(box(page, 'birthplace')).toHaveValue('Примерск');
  await expect(box(page, 'birthplace')).toBeFocused();
  await scan(page, INTERNAL_PASSPORT, { layout: 'ru' });
  await expect(page.getByText('Still to fill in: issued by, home address.')).toBeVisible();
  await expect(box(page, 'surname')).toHaveValue('Чайкина');
  await expect(page.getByText('17 May 1990')).toBeHidden();
  expect(await maskOf(box(page, 'document_number'))).toBe('disc');
  await button(page, 'Next').tap();
  await expect(box(page, 'issued_by')).toBeFocused();
  expect(await maskOf(box(page, 'issued_by'))).toBe('none');
  await box(page, 'issued_by').fill('ОВД Примерска');
  await box(page, 'address').fill('Примерск, Озёрная, 1');
  expect((await sentBy(page, 'Next', '/arrival/person')).person).toMatchObject({
    birthplace: 'Примерск',
    document_number: '4519 123456',
  });

  await expect(box(page, 'surname')).toHaveValue('');
  await box(page, 'department').fill('7');
  await box(page, 'birthday').fill('01.02.20');
  await tapInto(page.getByPlaceholder('IV-АБ 000000'), 'IV-К');
  await expect(box(page, 'document_number')).toHaveValue('IV-К');
  await keyboardOf(page).getByLabel('Hide the keyboard').tap();
  await button(page, 'Citizenship: Russia').tap();
  await page.getByLabel('Find a country').fill('бела');
  const keyboard = (await keyboardOf(page).boundingBox())!;
  const bottomOfDialog = () => page.getByRole('dialog').evaluate((dialog) => dialog.getBoundingClientRect().bottom);
  await expect.poll(bottomOfDialog).toBeLessThanOrEqual(keyboard.y);
  // The list of countries takes its height from this variable, which elements get only where base.css passes it on.
  await expect(button(page, 'Belarus')).toHaveCSS('--keyboard-height', `${Math.round(keyboard.height)}px`);
  await button(page, 'Belarus').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(box(page, 'entered_on')).toBeVisible();
  await expect(box(page, 'migration_card')).toBeHidden();
  await scan(page, zoneOf({ until: '200101' }));
  await expect(page.getByText('reception will check it')).toBeVisible();
  await button(page, 'Next').tap();
  await expect(box(page, 'birthplace')).toBeFocused();
  const typed = {
    birthplace: 'Exampleton',
    issued_on: '020110',
    entered_on: '01.05.27',
    migration_card: '46171234567',
  };
  for (const [field, text] of Object.entries(typed)) await box(page, field).fill(text);
  for (const choice of ['Tourism', 'No visa needed']) await page.getByLabel(choice).check();
  const { person } = await sentBy(page, 'Next', '/arrival/person');
  expect(person).toMatchObject({ citizenship: 'DE', issued_on: '2010-01-02', migration_card: '4617 1234567' });
  expect(person).not.toHaveProperty('department');

  const pad = page.getByLabel('Signature box');
  async function draw(from: number, to: number) {
    await pad.hover();
    const { x, y, width, height } = (await pad.boundingBox())!;
    await page.mouse.move(x + width * from, y + height / 3);
    await page.mouse.down();
    await page.mouse.move(x + width * to, y + (height * 2) / 3, { steps: 4 });
    await page.mouse.up();
  }
  await draw(0.7, 0.9);
  await button(page, 'Clear').tap();
  await draw(0.1, 0.5);
  await page.setViewportSize({ width: 390, height: 844 });
  await draw(0.5, 1.05);
  for (const tick of await page.getByLabel(/^I (accept|consent)/).all()) await tick.check();
  const { signature }: { signature: number[][] } = await sentBy(page, 'Sign', '/arrival/sign');
  const tenths = signature.map((stroke) => [stroke[0]!, stroke.at(-2)!].map((x) => Math.round(x / 90)));
  expect(tenths).toEqual([
    [1, 5],
    [5, 10],
  ]);
});

test('the guide shows prices with no sign-in, and ordering asks for one', async ({ page, openHotel }) => {
  await visit(page, await openHotel(), '/guide', { kiosk: true });
  await expect(page.getByRole('heading', { name: 'A walk around the lake' })).toBeVisible();
  await page.getByRole('link', { name: 'Taxi' }).tap();
  await expect(page.getByText('Primersk Airport').locator('..')).toContainText('3,400');
  await expect(button(page, /Primersk Cabs/)).toBeVisible();
  await page.getByRole('link', { name: 'Sign in to order' }).tap();
  await expect(page).toHaveURL(/login\?redirect=%2Fservices/);
});
