import type { Page } from '@playwright/test';
import { expect, loseReply, test, visit } from '../../support/browser';
import { sell } from '../../support/desk';
import { openDesk } from '../../support/desk-screens';
import { accessFaults, layoutFaults } from '../../support/page-checks';
import { phonePhoto } from '../../support/pictures';
import { VIEWPORTS } from '../../support/screens';

test.use({ viewport: VIEWPORTS.phone });

const MARKUP = '<img src=x onerror=alert(1)>';

const button = (scope: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });
const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const open = (page: Page, name: RegExp) => page.getByRole('main').getByRole('link', { name }).first().tap();

async function save(page: Page) {
  await button(page, 'Save').tap();
  await expect(button(page, /^Changes: /)).toBeHidden();
}

test('a manager adds a dish on a phone, mends a refusal, meets another admin and goes back', async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel();
  const dialog = page.getByRole('dialog');
  const guest = await browser.newPage();
  const { title } = await openDesk(page, hotel, '/desk/settings', 'admin');

  await test.step('a dish with a photo, through a refusal, a reload and a lost reply', async () => {
    await open(page, /^Restaurant/);
    await page.getByRole('list', { name: 'Menu' }).getByRole('link').first().tap();
    await button(page, 'Add a dish').tap();
    await expect(box(page, 'Name')).toBeFocused();
    await page.keyboard.type(`Уха ${MARKUP}`);
    await button(page, 'Name: add an English version').tap();
    await box(page, 'Name in English').fill(`Fish soup ${MARKUP}`);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'soup.jpg', mimeType: 'image/jpeg', buffer: await phonePhoto() });
    await expect(page.getByRole('img', { name: 'Photo' })).toBeVisible();
    await button(page, 'Save').tap();
    await expect(box(page, 'Price')).toBeFocused();
    await expect(box(page, 'Price')).toHaveAccessibleDescription(/Fill this in/);
    await page.keyboard.type('1 250,50');
    await page.reload();
    await expect(page.getByRole('region', { name: 'What guests will see' })).toContainText(/Fish soup <img.*1,250\.50/);
    expect(await accessFaults(page)).toEqual([]);
    await loseReply(page, '/desk/settings');
    await button(page, 'Save').tap();
    await expect(button(page, /^Changes: /)).toBeHidden();
    expect(await page.getByText('Not saved').count()).toBe(0);

    await visit(guest, hotel, '/roomService/index', { as: await hotel.guest() });
    const card = guest.getByRole('article').filter({ hasText: `Уха ${MARKUP}` });
    await expect(card).toContainText('1 250,50');
    await card.scrollIntoViewIfNeeded();
    await expect(card.locator('img')).toHaveAttribute('src', /uploads/);
    await expect(card.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  });

  await test.step("the server's refusal opens its field, in another section", async () => {
    await open(page, /^Settings/);
    await open(page, /^Rooms/);
    await open(page, /^Single/);
    await box(page, 'Door numbers').fill('101-104, 104');
    await open(page, /^Settings/);
    await open(page, /^The hotel/);
    await box(page, 'Check-in from').fill('15');
    await button(page, 'Save').tap();
    await expect(title).toHaveText('Single');
    await expect(box(page, 'Door numbers')).toHaveAccessibleDescription(/Room 104 is listed twice/);
    await box(page, 'Door numbers').fill('101-104, 501-503');
    await box(page, 'Price for a night').fill('7000');
  });

  await test.step('a category with bookings stays', async () => {
    await open(page, /^Back to the list/);
    await sell(await hotel.staff(), { rooms: [{ category: 'family', tariff: 'standard', adults: 2, children: [] }] });
    await button(page, 'Actions: Family Room').tap();
    await page.getByRole('menuitem', { name: 'Remove' }).tap();
    await button(page, 'Save').tap();
    await expect(page.getByRole('main')).toContainText(/"Family Room" cannot be removed: it has bookings/);
    expect(await layoutFaults(page, 44)).toEqual([]);
    await button(page, 'Put back: Family Room').tap();
    await expect(button(page, 'Changes: 3')).toBeVisible();
  });

  await test.step('another admin saves first, and both keep their edits', async () => {
    const other = await browser.newPage({ hasTouch: true });
    await openDesk(other, hotel, '/desk/settings/rooms?item=categories/single', 'admin', 'pavel');
    await box(other, 'Price for a night').fill('6900');
    await box(other, 'Area').fill('19,5');
    await save(other);

    await button(page, 'Save').tap();
    await expect(dialog).toContainText(
      /pavel saved the settings.*Area: 18 m² → 19\.5 m².*Yours will stay.*6,900.* → .*7,000/i,
    );
    await button(dialog, 'Save both').tap();
    await expect(box(other, 'Price for a night')).toHaveValue('7000');
    expect(hotel.ctx.hotel.checkIn).toBe('15:00');
    expect(hotel.ctx.hotel.categories.map(({ id }) => id)).toEqual(['single', 'double', 'studio', 'family', 'suite']);
    expect(hotel.ctx.hotel.categories[0]).toMatchObject({
      price: 700_000,
      area: 19.5,
      rooms: ['101', '102', '103', '104', '501', '502', '503'],
    });
  });

  await test.step('the history tells it all, and restores the first revision', async () => {
    await open(page, /^Settings/);
    await open(page, /^History/);
    await expect(page.getByRole('main')).toContainText(
      /Revision 4.*olga.*14:00 → 15:00.*Revision 3.*pavel.*Revision 2.*Added: Fish soup <img/i,
    );
    await button(page, 'Restore this revision').last().tap();
    await button(dialog, 'Restore').tap();
    await expect(page.getByRole('main')).toContainText(/Revision 5.*going back to revision 1/);
    await guest.reload();
    await expect(guest.getByRole('article').first()).toBeVisible();
    await expect(guest.getByText(MARKUP)).toBeHidden();
  });

  await test.step('a rate that no code unlocks is pointed out', async () => {
    await page.goto(`${hotel.url}/desk/settings/tariffs?item=tariffs/standard`);
    await page.getByRole('switch', { name: /^Only with a promo code/ }).tap();
    await expect(page.getByText('No code unlocks it yet')).toBeVisible();
  });

  await test.step('the club and the chat are previewed from the draft', async () => {
    const preview = page.getByRole('region', { name: 'What guests will see' });
    await page.goto(`${hotel.url}/desk/settings/loyalty`);
    await page.locator('[data-field="loyalty.memberDiscount"] input').fill('7');
    await expect(preview).toContainText('7% off');
    await page.goto(`${hotel.url}/desk/settings/chat`);
    await page.locator('[data-field="chat.greeting"]').getByRole('textbox').last().fill(MARKUP);
    await expect(preview.getByRole('log')).toContainText(MARKUP);
    expect(await accessFaults(page)).toEqual([]);
  });
});
