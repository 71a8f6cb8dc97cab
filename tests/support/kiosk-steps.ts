import type { Page } from '@playwright/test';
import { ANNA } from './bookings';

// A kiosk's screens in the test hotel, by mouse, for tests that are not about touch.

export const attractScreen = (page: Page) => page.getByRole('heading', { name: 'Добро пожаловать' });

/** From the attract screen to a visitor's filled-in booking form, in English. */
export async function reachBookingForm(page: Page) {
  await page.getByRole('button', { name: 'English' }).click();
  await page.getByRole('link', { name: 'Book a room' }).click();
  await page.getByRole('button', { name: 'Show rooms' }).click();
  await page.getByRole('button', { name: 'Not now' }).click();
  await page
    .getByRole('article', { name: 'double' })
    .getByRole('button', { name: /10,000/ })
    .click();
  await page.getByRole('checkbox', { name: /consent/i }).check();
  for (const [name, value] of Object.entries(ANNA)) await page.locator(`[name="guest.${name}"]`).fill(value);
  await page.locator('[name="guest.email"]').blur();
}
