import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MINUTE_MS } from '@contract/dates';
import { expect, keyboardOf, test, visit } from '../../support/browser';
import type { TestHotel } from '../../support/hotel';
import { attractScreen } from '../../support/kiosk-steps';

const PLAIN = { settings: {} };

async function englishStaff(hotel: TestHotel) {
  const staff = await hotel.staff();
  await hotel.ctx.db.updateTable('users').set({ language: 'en' }).execute();
  return staff;
}

test('the desk enrols a kiosk, sees it fall silent, and revokes it', async ({ page, openHotel }) => {
  const hotel = await openHotel(PLAIN);
  await visit(page, hotel, '/desk/kiosks', { as: await englishStaff(hotel) });
  await page.getByText('No kiosks yet').waitFor();
  await page.getByRole('button', { name: 'Add a kiosk' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Terrace');
  await dialog.getByRole('button', { name: 'Get a code' }).click();
  const code = await dialog.getByText(/^\d{4} \d{4}$/).innerText();
  await hotel.nobody.call('POST /kiosk/enrol', { code, version: '1.2.3' });
  await expect(dialog).toContainText('“Terrace” is enrolled');

  hotel.advance(2 * MINUTE_MS);
  await page.reload();
  await expect(page.getByRole('main')).toContainText(/Terrace\s*Not responding.*1\.2\.3/);
  await page.getByRole('main').getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Revoke' }).click();
  await dialog.getByRole('button', { name: 'Revoke' }).click();
  await page.getByText('No kiosks yet').waitFor();
});

test('on a portrait screen the access mode keeps every control in the lower half, and waits longer', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel(PLAIN);
  await page.setViewportSize({ width: 1080, height: 1920 });
  await page.clock.install();
  await visit(page, hotel, '/', { kiosk: true });
  const highestControl = () =>
    page
      .locator('a:visible, button:visible')
      .evaluateAll((all) => Math.min(...all.map((one) => one.getBoundingClientRect().top)));

  await page.getByRole('button', { name: 'Accessible mode' }).tap();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'contrast');
  await expect(page.locator('html')).toHaveAttribute('data-size', 'large');
  expect(await highestControl()).toBeGreaterThanOrEqual(960);
  await page.getByRole('link', { name: 'Sign in' }).tap();
  await keyboardOf(page).waitFor();
  expect(await page.getByRole('banner').boundingBox()).toMatchObject({ y: 960 });

  const warning = page.getByRole('dialog', { name: 'Are you still there?' });
  await page.clock.fastForward(2 * MINUTE_MS);
  await expect(warning).toBeHidden();
  await page.clock.fastForward(8 * MINUTE_MS);
  await warning.waitFor();
  expect((await warning.boundingBox())!.y).toBeGreaterThanOrEqual(960);
  await warning.getByRole('button', { name: 'Finish' }).tap();
  await attractScreen(page).waitFor();
  await expect(page.locator('html')).not.toHaveAttribute('data-reach');
});

test('the download page gives the installer that the hotel has published', async ({ page, openHotel }) => {
  const hotel = await openHotel(PLAIN);
  mkdirSync(join(hotel.dataDir, 'downloads'));
  writeFileSync(join(hotel.dataDir, 'downloads', 'Foyer-1.0.0-x64.exe'), 'installer');
  await visit(page, hotel, '/download');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: /x64\.exe/ }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('Foyer-1.0.0-x64.exe');
  await expect(page.getByRole('link', { name: /Open in the app|Открыть в приложении/ })).toHaveAttribute(
    'href',
    `foyer://hotel?address=${encodeURIComponent(hotel.url)}`,
  );
});
