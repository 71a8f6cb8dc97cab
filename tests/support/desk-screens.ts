import { expect, type Locator, type Page } from '@playwright/test';
import { HEADERS } from '@contract/protocol';
import { visit } from './browser';
import type { TestHotel } from './hotel';
import { hireStaff } from './sign-in';

/** The desk's window in English, as a receptionist with a mouse uses it. */
export function deskOf(page: Page) {
  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog');
  const buttonIn = (scope: Locator, name: string | RegExp) => scope.getByRole('button', { name, exact: true });
  return {
    page,
    main,
    dialog,
    title: main.getByRole('heading', { level: 1 }),
    menu: (name: string | RegExp) => page.getByRole('navigation').getByRole('link', { name, exact: true }),
    panel: (name: string) => main.locator('section', { has: page.getByRole('heading', { name, exact: true }) }),
    click: (name: string | RegExp) => buttonIn(main, name).click(),
    /** Runs a command from a "…" menu. */
    async choose(menu: string, command: string) {
      await buttonIn(main, menu).click();
      await page.getByRole('menuitem', { name: command, exact: true }).click();
    },
    fill: (label: string, text: string) => dialog.getByLabel(label, { exact: true }).fill(text),
    pick: (name: string | RegExp) => dialog.getByRole('radio', { name, exact: true }).check(),
    press: (name: string) => buttonIn(dialog, name).click(),
    /** Presses a dialog's button and waits for the dialog to go. */
    async confirm(name: string) {
      await buttonIn(dialog, name).click();
      await expect(dialog).toBeHidden();
    },
  };
}

/** Counts the notes that the page's bell plays. Call it before the page opens. */
export async function listenForBell(page: Page) {
  let notes = 0;
  await page.exposeFunction('notePlayed', () => void (notes += 1));
  await page.addInitScript(`{
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { notePlayed(); start.call(this, when); };
  }`);
  return () => notes;
}

/** Signs in as a member of staff, and opens a page of the desk in English. */
export async function openDesk(
  page: Page,
  hotel: TestHotel,
  path: string,
  role: 'reception' | 'admin' = 'reception',
  login = 'olga',
) {
  const { token } = await hotel.nobody.call('POST /login/loginauth', {
    ...(await hireStaff(hotel, login, role)),
    lang: 'en',
  });
  await visit(page, hotel, path, { as: hotel.nobody.with({ [HEADERS.account]: token }) });
  return deskOf(page);
}
