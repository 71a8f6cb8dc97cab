import { expect, type Page } from '@playwright/test';
import { ANNA } from './bookings';

// Steps of the booking in English, for the test hotel.

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export async function declineMembership(page: Page) {
  await button(page, 'Not now').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export function chooseRoom(page: Page, category = 'double') {
  return page
    .getByRole('article', { name: category })
    .getByRole('button', { name: /^Standard/ })
    .tap();
}

export async function fillDetails(page: Page) {
  await field(page, 'First name').fill(ANNA.name);
  await field(page, 'Surname').fill(ANNA.surname);
  await field(page, 'Phone').fill(ANNA.phone);
  await page.getByLabel(/^Email( \(optional\))?$/).fill(ANNA.email);
  await page.getByLabel('I consent to the processing').check();
}
