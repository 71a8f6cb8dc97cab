import type { Locator } from '@playwright/test';
import { keyboardOf, tapInto } from '../../support/browser';
import type { FoyerApp } from '../../support/electron';
import { tapSignIn } from '../../support/sign-in-screen';
import { median, percentile, report } from './figures';

const SLOWDOWN = 4;
/** The browser reports no interaction quicker than this. */
const QUICKEST_REPORTED_MS = 16;
const PAUSE_BETWEEN_TAPS_MS = 400;

/** Times each tap as the browser does for Interaction to Next Paint. */
export async function measureTaps(app: FoyerApp) {
  const { page } = app;
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).first();
  await page.getByRole('link', { name: 'Забронировать номер' }).waitFor();
  await page.waitForTimeout(2000);
  await page.evaluate(`window.durations = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().filter((entry) => entry.interactionId).map((entry) => entry.duration)))
      .observe({ type: 'event', durationThreshold: ${QUICKEST_REPORTED_MS} })`);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const timed = (times: number[]) => async (target: Locator) => {
    await target.scrollIntoViewIfNeeded();
    await page.waitForTimeout(PAUSE_BETWEEN_TAPS_MS);
    await app.tap(target);
    await page.waitForTimeout(PAUSE_BETWEEN_TAPS_MS);
    times.push(Math.max(QUICKEST_REPORTED_MS, ...(await page.evaluate<number[]>('durations.splice(0)'))));
    if (process.env.SHOW_TAPS) console.log(times.at(-1), String(target));
  };
  const taps = { 'in booking': [] as number[], 'on the keyboard': [] as number[] };
  const tap = timed(taps['in booking']);
  await tap(page.getByRole('link', { name: 'Забронировать номер' }));
  for (const round of [0, 1]) {
    const days = [10, 13, 15, 18].map((day) => new RegExp(`^${day + round} июня 2027`));
    for (const name of [
      ...days,
      'Следующий месяц',
      'Предыдущий месяц',
      'Взрослые: меньше',
      'Взрослые: больше',
      'Показать номера',
    ]) {
      await tap(button(name));
    }
    if (round === 0) await tap(button('Не сейчас'));
    for (const name of [/следующее фото/, /^Гибкий/, 'Поздний выезд: больше', 'Поздний выезд: меньше'])
      await tap(button(name));
    for (const name of [/^Две раздельные/, /^Завтрак и ужин/, /^18:00/]) await tap(page.getByRole('radio', { name }));
    await tap(page.getByText('Даю согласие на обработку'));
    if (round === 0) await tap(button('Даты'));
  }
  const typed = {
    Имя: 'Семён',
    Фамилия: 'Ёлкина-Королёва',
    Телефон: '9001112233',
    'Электронная почта': 'anna@example.com',
  };
  for (const [label, text] of Object.entries(typed)) {
    await tapInto(page.getByLabel(label, { exact: true }), text, timed(taps['on the keyboard']));
  }

  for (const [where, times] of Object.entries(taps)) {
    const p95 = percentile(times, 0.95);
    const figure = `p95 ${p95} ms, median ${median(times)} ms, of ${times.length} taps`;
    report(`Tap to next paint ${where}, CPU slowed ${SLOWDOWN} times`, figure, 'p95 under 100 ms', p95 < 100);
  }
}

/** A returning guest books tonight's room. Digits of the phone and the code, and the screen for them, are not counted. */
export async function countTaps(app: FoyerApp) {
  const { page } = app;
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
