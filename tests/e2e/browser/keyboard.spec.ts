import type { Page } from '@playwright/test';
import { button, chooseRoom, declineMembership, field } from '../../support/booking-screens';
import { expect, keyboardOf, tapInto, tapKeys, test, visit } from '../../support/browser';
import type { TestHotel } from '../../support/hotel';
import { VIEWPORTS } from '../../support/screens';

async function openDetails(page: Page, hotel: TestHotel) {
  await visit(page, hotel, '/booking/index?step=rooms', { kiosk: true });
  await declineMembership(page);
  await chooseRoom(page);
}

async function expectConfirmLast(page: Page) {
  const [way, consent] = [page.getByRole('radio', { name: /^At the hotel/ }), page.getByLabel('I consent to')];
  const confirm = button(page, 'Confirm booking');
  // Screen readers and the Tab key follow this order.
  expect(await page.getByRole('main').ariaSnapshot()).toMatch(/radio "At the hotel.*checkbox "I consent.*"Confirm/s);
  for (const viewport of Object.values(VIEWPORTS)) {
    await page.setViewportSize(viewport);
    for (const isTyping of [true, false]) {
      await field(page, 'First name').evaluate((name, typing) => (typing ? name.focus() : name.blur()), isTyping);
      await expect(keyboardOf(page)).toBeVisible({ visible: isTyping });
      await page.evaluate(() => scrollTo(0, 0));
      const tops: number[] = [];
      for (const part of [way, consent, confirm]) tops.push((await part.boundingBox())!.y);
      expect(tops).toEqual(tops.toSorted((a, b) => a - b));
    }
  }
  // Playwright's own tap would scroll the page under this floating button first.
  const { x, y, width, height } = (await button(page, 'Continue').boundingBox())!;
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(way).toBeFocused();
  await expect(way).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Continue')).toBeHidden();
  await page.setViewportSize(VIEWPORTS.landscape);
}

test('Confirm follows the way to pay and the consent, keys act at the caret, and a KPP has its digits at hand', async ({
  page,
  openHotel,
}) => {
  await openDetails(page, await openHotel({ settings: {} }));
  await field(page, 'First name').waitFor();
  await expectConfirmLast(page);
  const [phone, email] = [field(page, 'Phone'), field(page, 'Email')];
  const backspace = keyboardOf(page).getByLabel('Backspace');
  const putCaret = (at: number) =>
    page.evaluate((index) => (document.activeElement as HTMLInputElement).setSelectionRange(index, index), at);

  await tapInto(phone, '9123456');
  await expect(keyboardOf(page)).toHaveAttribute('data-page', 'phone');
  await backspace.tap();
  await expect(phone).toHaveValue('912345');
  await putCaret(2);
  await tapKeys(page, '0000');
  await expect(phone).toHaveValue('9100002345');
  await expect(phone).toHaveAccessibleDescription('+7 (910) 000-23-45');

  await email.fill('ana@example.com');
  await expect(keyboardOf(page)).toHaveAttribute('data-page', 'email');
  await putCaret(2);
  await tapKeys(page, 'n');
  await expect(email).toHaveValue('anna@example.com');

  await page.getByRole('radio', { name: /By invoice/ }).tap();
  const kpp = page.getByLabel('KPP');
  await kpp.tap();
  await expect(keyboardOf(page).locator('[data-key="7"]')).toBeVisible();
  await tapKeys(page, '7707ab001');
  await expect(kpp).toHaveValue('7707AB001');
});

test('the wishes lie wholly above the keyboard in every size, and keys stay finger-sized', async ({
  page,
  openHotel,
}) => {
  await openDetails(page, await openHotel({ settings: {} }));
  for (const size of ['Mini', 'Small', 'Medium']) {
    await button(page, 'Display').tap();
    await page.getByRole('radio', { name: size }).tap();
    await button(page, 'Display').tap();
    await expect(keyboardOf(page)).toBeHidden();
    await field(page, 'Special requests').evaluate((wishes) => wishes.scrollIntoView({ block: 'end' }));
    await field(page, 'Special requests').tap();
    const keyboard = (await keyboardOf(page).boundingBox())!;
    const bottomOfWishes = () =>
      field(page, 'Special requests').evaluate((wishes) => wishes.getBoundingClientRect().bottom);
    await expect.poll(bottomOfWishes).toBeLessThanOrEqual(keyboard.y);
    await expect(field(page, 'Special requests')).toBeInViewport({ ratio: 1 });
    const key = (await keyboardOf(page).locator('[data-key=q]').boundingBox())!;
    expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(79);
  }
});

test('typing holds the reset off, and after it there is no keyboard', async ({ page, openHotel }) => {
  await page.clock.install();
  await openDetails(page, await openHotel({ settings: {} }));
  const warning = page.getByRole('dialog', { name: 'Are you still there?' });
  await field(page, 'Surname').tap();
  for (const letter of 'Featherstone') {
    await page.clock.fastForward(10_000);
    await tapKeys(page, letter);
  }
  await expect(field(page, 'Surname')).toHaveValue('Featherstone');
  await expect(warning).toBeHidden();

  await page.clock.fastForward(60_000);
  await button(page, 'Yes, continue').tap();
  await expect(warning).toBeHidden();
  await field(page, 'Phone').tap();
  await page.clock.fastForward(60_000);
  await expect(warning).toBeVisible();
  await page.clock.fastForward(20_000);
  await expect(page.getByRole('heading', { name: 'Добро пожаловать' })).toBeVisible();
  await expect(keyboardOf(page)).toBeHidden();
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe('BODY');

  await page.goBack();
  await expect(page.locator('body')).not.toContainText('Featherstone');
});
