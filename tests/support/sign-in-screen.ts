import { expect, type Locator, type Page } from '@playwright/test';
import { keyboardOf, press } from './browser';

type Tap = (target: Locator) => Promise<void>;

export const codeField = (page: Page) => page.getByLabel(/4-digit code|Код из 4 цифр/);
export const phoneField = (page: Page) => page.locator('input[name=login]');

/** Types on the kiosk's number pad, and elsewhere on the real keyboard. The field already has the focus. */
export async function typeDigits(field: Locator, digits: string, tap: Tap = press) {
  const page = field.page();
  await expect(field).toBeFocused();
  if ((await field.getAttribute('inputmode')) !== 'none') return page.keyboard.type(digits);
  for (const digit of digits) await tap(keyboardOf(page).locator(`[data-key="${digit}"]`));
}

/** The last 4 digits of the demo call on the screen. */
export async function shownCode(page: Page) {
  const call = page.getByRole('status', { name: /Incoming call|Входящий звонок/ });
  await expect(call).toContainText(/\d\d-\d\d/);
  return (await call.innerText()).replace(/\D/g, '').slice(-4);
}

/** Ticks the consent and asks for the call. */
export async function askForCall(page: Page, tap: Tap = press) {
  const form = page.locator('form', { has: phoneField(page) });
  await tap(form.getByText(/I consent|Даю согласие/));
  await tap(form.getByRole('button', { name: /Call me|Позвонить мне/ }));
}

/**
 * Signs in on a page or in a dialog that shows the sign-in by call: two taps besides the digits. It needs the sandbox.
 * In Electron, pass `(target) => app.tap(target)`.
 */
export async function tapSignIn(page: Page, phone = '+79001112233', tap: Tap = press) {
  await typeDigits(phoneField(page), phone.replace(/^\+7/, ''), tap);
  await askForCall(page, tap);
  await typeDigits(codeField(page), await shownCode(page), tap);
  await expect(codeField(page)).toBeHidden();
}
