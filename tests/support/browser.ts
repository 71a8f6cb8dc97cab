import { setTimeout } from 'node:timers/promises';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { HEADERS } from '@contract/protocol';
import type { StoredValues } from '@contract/storage';
import { findChromium } from '../../build/scripts/programs.mjs';
import type { Client } from './client';
import { TestHotel, type HotelOptions } from './hotel';

export { expect };

/** `openHotel()` starts a real server: the demo hotel on 1 June 2027, with its outbox running, unless told otherwise. */
export const hotelTest = base.extend<{ openHotel: (options?: HotelOptions) => Promise<TestHotel> }>({
  openHotel: async ({}, use) => {
    const hotels: TestHotel[] = [];
    await use(async (options) => {
      const hotel = await TestHotel.open({ settings: 'demo', background: true, ...options });
      hotels.push(hotel);
      return hotel;
    });
    await Promise.all(hotels.map((hotel) => hotel.close()));
  },
});

/** A test in Chromium. */
export const test = hotelTest.extend<{ needsChromium: void }>({
  needsChromium: [
    async ({}, use, info) => {
      info.skip(!findChromium(), 'Chromium is not installed');
      await use();
    },
    { auto: true },
  ],
});

export interface VisitOptions extends StoredValues {
  /** Arrives with this client's tokens. */
  as?: Client;
  kiosk?: boolean;
}

/** Opens a page, in English unless `language` says otherwise. The rest of the options are stored values too. */
export async function visit(
  page: Page,
  hotel: { url: string },
  path: string,
  { as, kiosk, ...values }: VisitOptions = {},
) {
  const tokens = { token: as?.headers[HEADERS.account], token_request: as?.headers[HEADERS.visitor] };
  const stored = Object.entries({ language: 'en', ...tokens, ...values }).flatMap(([name, value]) =>
    value ? [{ name, value }] : [],
  );
  if (kiosk) {
    // A kiosk's storage belongs to its tab, so it is filled from another page of the same origin.
    await page.goto(`${hotel.url}/api/health`);
    await page.evaluate((items) => {
      sessionStorage.clear();
      for (const { name, value } of [...items, { name: 'kiosk', value: '1' }]) sessionStorage.setItem(name, value);
    }, stored);
  } else {
    await page.context().clearCookies({ name: /^token/ });
    await page.context().addCookies(stored.map((cookie) => ({ ...cookie, url: hotel.url })));
  }
  await page.goto(hotel.url + path);
}

export function keyboardOf(page: Page) {
  return page.getByRole('group', { name: /On-screen keyboard|Экранная клавиатура/ });
}

/** A touch where the page has a touchscreen, and a click elsewhere. */
export async function press(target: Locator) {
  await target
    .tap()
    .catch((error: Error) => (error.message.includes('hasTouch') ? target.click() : Promise.reject(error)));
}

export type Tap = (target: Locator) => Promise<void>;

/** Types with the on-screen keyboard alone, switching alphabet and case as a guest would. */
export async function tapKeys(page: Page, text: string, tap: Tap = press) {
  const keyboard = keyboardOf(page);
  const key = (name: string) => keyboard.locator(`[data-key=${JSON.stringify(name)}]`).first();
  await keyboard.waitFor();
  for (const character of text) {
    const lower = character === ' ' ? '{space}' : character.toLowerCase();
    const way = /[а-яё]/.test(lower)
      ? ['{letters}', '{ru}']
      : /[a-z]/.test(lower)
        ? ['{letters}', '{en}']
        : ['{symbols}'];
    for (const step of way) {
      if (await key(lower).count()) break;
      if (await key(step).count()) await tap(key(step));
    }
    if (/\p{L}/u.test(character) && (await key(lower).textContent()) !== character) await tap(key('{shift}'));
    await tap(key(lower));
  }
}

export async function tapInto(field: Locator, text: string, tap: Tap = press) {
  await tap(field);
  await expect(field).toBeFocused();
  await tapKeys(field.page(), text, tap);
}

/** Moves within the app, as a link would, without loading the page again. */
export async function goWithin(page: Page, path: string) {
  await page.evaluate((to) => {
    history.pushState({ idx: (history.state?.idx ?? 0) + 1, key: String(Math.random()) }, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

const DOUBLE_TAP_GAP_MS = 150;

/** Two touches on one spot, as an impatient finger makes them. The second lands on whatever is there by then. */
export async function doubleTap(target: Locator) {
  await target.tap({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  const screen = await target.page().context().newCDPSession(target.page());
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const touch = () =>
    Promise.all([
      screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints }),
      screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ]);
  // A finger does not wait for the page to have handled the first touch.
  await Promise.all([touch(), setTimeout(DOUBLE_TAP_GAP_MS).then(touch)]);
  await screen.detach();
}

/** Lets the next call to `path` through, and cuts its reply. */
export function loseReply(page: Page, path: string) {
  return page.route(`**/api${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

/** The summary that stands beside a button which moves money. */
export const outcomeIn = (scope: Page | Locator) => scope.locator('[data-outcome]');
