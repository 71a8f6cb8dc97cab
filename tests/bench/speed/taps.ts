import type { Locator } from '@playwright/test';
import { keyboardOf, tapInto } from '../../support/browser';
import type { FoyerApp } from '../../support/electron';
import type { TestHotel } from '../../support/hotel';
import { tapSignIn } from '../../support/sign-in-screen';
import { median, percentile, report, reportRatio, rounded } from './figures';
import { SLOWDOWN, SlowKiosk } from './slow-kiosk';
import { type StepTime, timeVisit } from './step-timer';
import { VISITS } from './visits';

/** The browser reports no interaction quicker than this. */
const QUICKEST_REPORTED_MS = 16;
const PAUSE_BETWEEN_KEYS_MS = 400;

/** Times every tap that opens a step, against inserting that step's finished HTML. */
export async function measureSteps(app: FoyerApp, hotel: TestHotel) {
  const times: StepTime[] = [];
  for (const visit of VISITS) {
    const kiosk = await SlowKiosk.from(app);
    times.push(...(await timeVisit(kiosk, (step) => visit(kiosk, step, hotel))));
    await kiosk.restoreSpeed();
  }
  for (const { name, tapMs, insertionMs } of times) {
    const ratio = (tapMs / insertionMs).toFixed(1);
    console.log(`        ${name}: ${rounded(tapMs)} against ${rounded(insertionMs)} ms, ${ratio} times`);
  }
  const sides = [times.map(({ tapMs }) => tapMs), times.map(({ insertionMs }) => insertionMs)];
  const what = `Touch to the next step's content against inserting its HTML, CPU slowed ${SLOWDOWN} times`;
  reportRatio(`${what}, median of ${times.length}`, sides.map(median), 'ms', 2);
  reportRatio(
    `${what}, slowest`,
    sides.map((side) => Math.max(...side)),
    'ms',
    4,
  );
}

/** Times each key as the browser does for Interaction to Next Paint. */
export async function measureKeys(atFullSpeed: FoyerApp) {
  const app = await SlowKiosk.from(atFullSpeed);
  const { page } = app;
  await app.tap(page.getByRole('link', { name: 'Забронировать номер' }));
  for (const name of ['Показать номера', 'Не сейчас', /^Гибкий/]) {
    await app.tap(page.getByRole('button', { name }).first());
  }
  await page.getByLabel('Фамилия').waitFor();
  await page.waitForTimeout(PAUSE_BETWEEN_KEYS_MS);
  await page.evaluate(`window.durations = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().filter((entry) => entry.interactionId).map((entry) => entry.duration)))
      .observe({ type: 'event', durationThreshold: ${QUICKEST_REPORTED_MS} })`);

  const times: number[] = [];
  async function tap(target: Locator) {
    await app.touch(target);
    await page.waitForTimeout(PAUSE_BETWEEN_KEYS_MS);
    times.push(Math.max(QUICKEST_REPORTED_MS, ...(await page.evaluate<number[]>('durations.splice(0)'))));
  }
  const typed = {
    Имя: 'Семён',
    Фамилия: 'Ёлкина-Королёва',
    Телефон: '9001112233',
    'Электронная почта': 'anna@example.com',
  };
  for (const [label, text] of Object.entries(typed)) await tapInto(page.getByLabel(label, { exact: true }), text, tap);

  const p95 = percentile(times, 0.95);
  const figure = `p95 ${p95} ms, median ${median(times)} ms, of ${times.length} taps`;
  report(`Tap to next paint on the keyboard, CPU slowed ${SLOWDOWN} times`, figure, 'p95 under 100 ms', p95 < 100);
}

/** A returning guest books tonight's room. Digits of the phone and the code, and the screen for them, are not counted. */
export async function countTaps(app: FoyerApp, hotel: TestHotel) {
  const { page } = app;
  await hotel.guest();
  const screens = new Set<string | null>();
  let taps = 0;
  async function tap(target: Locator) {
    await target.waitFor();
    const { pathname, searchParams } = new URL(page.url());
    if (pathname.startsWith('/book')) screens.add(searchParams.get('step'));
    if ((await target.and(keyboardOf(page).locator('button')).count()) === 0) taps += 1;
    await app.tap(target);
  }
  await tap(page.getByRole('link', { name: 'Забронировать номер' }));
  for (const name of ['Показать номера', 'Войти и получить скидку']) await tap(page.getByRole('button', { name }));
  await tapSignIn(page, undefined, tap);
  await tap(page.getByRole('button', { name: /^Гибкий/ }).first());
  await tap(page.getByText('Даю согласие на обработку'));
  await tap(page.getByRole('button', { name: 'Забронировать', exact: true }));
  await page.getByRole('heading', { name: 'Номер забронирован' }).waitFor();
  report(
    "A returning guest books tonight's room",
    `${screens.size} screens and ${taps} taps`,
    'at most 3 and 8',
    screens.size <= 3 && taps <= 8,
  );
}
