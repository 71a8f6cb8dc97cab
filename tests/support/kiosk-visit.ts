import { expect, type Page } from '@playwright/test';
import { HEADERS } from '@contract/protocol';
import { keyboardOf, tapInto, tapKeys, type Tap } from './browser';
import type { TestHotel } from './hotel';

const GUEST = { name: 'Семён', surname: 'Ёлкина-Королёва', phone: '+79001112233', email: 'se@ex.ru' };

interface Kiosk {
  page: Page;
  tap: Tap;
  /** Lets time pass with nobody at the screen. */
  wait: (ms: number) => Promise<unknown>;
  /** Lets the countdown run out, and waits for the next guest's page. */
  waitForWipe: () => Promise<unknown>;
}

async function reachDetails({ page, tap }: Kiosk) {
  await tap(page.getByRole('link', { name: 'Забронировать номер' }));
  await expect(page.getByText('1 ночь · 2 взрослых')).toBeVisible();
  await tap(page.getByRole('button', { name: 'Показать номера' }));
  await tap(page.getByRole('button', { name: 'Не сейчас' }));
  await expect(page.getByRole('dialog')).toBeHidden();
  await tap(page.getByRole('article', { name: 'Двухместный' }).getByRole('button', { name: /^Гибкий/ }));
}

/** A guest books tonight by taps alone and walks away, and the next one finds nothing. For Chromium and Electron. */
export async function bookAndWalkAway(kiosk: Kiosk, hotel: TestHotel) {
  const { page, tap } = kiosk;
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const enter = () => tap(keyboardOf(page).getByLabel('Ввод'));
  await reachDetails(kiosk);
  await tapInto(field('Имя'), GUEST.name, tap);
  for (const text of [GUEST.surname, GUEST.phone.slice(2), GUEST.email]) {
    await enter();
    await tapKeys(page, text, tap);
  }
  await tap(keyboardOf(page).getByLabel('Скрыть клавиатуру'));
  await expect(keyboardOf(page)).toBeHidden();
  await tap(page.getByText('Даю согласие на обработку'));
  const sent = page.waitForRequest((request) => request.url().endsWith('/newbooking') && request.method() === 'POST');
  await tap(page.getByRole('button', { name: 'Забронировать', exact: true }));
  const token = (await sent).headers()[HEADERS.visitor]!;

  await expect(page.getByRole('heading', { name: 'Номер забронирован' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Заселиться сейчас' })).toBeVisible();
  const number_booking = new URL(page.url()).searchParams.get('booked')!;
  await expect(page.getByText(number_booking).first()).toBeVisible();
  const staff = await hotel.staff();
  const stored = { status: 'confirmed', start: '2027-06-01', finish: '2027-06-02', total: 1_200_000, guest: GUEST };
  expect(await staff.call('POST /booking/mybooking', { number_booking })).toMatchObject(stored);

  await kiosk.wait(20_000);
  await expect(page.getByRole('dialog', { name: 'Вы ещё здесь?' })).toBeVisible();
  await kiosk.waitForWipe();
  await expect(page.getByRole('heading', { name: 'Добро пожаловать' })).toBeVisible();

  const kept = await page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, history.state, location.href, document.body.innerHTML]),
  );
  for (const secret of [...Object.values(GUEST), token, number_booking]) expect(kept).not.toContain(secret);
  const formerGuest = hotel.nobody.with({ [HEADERS.visitor]: token });
  await expect.poll(async () => (await formerGuest.send('GET /booking/list')).status).toBe(401);
  expect(await staff.call('POST /booking/mybooking', { number_booking })).toMatchObject(stored);

  await reachDetails(kiosk);
  await tapInto(field('Фамилия'), 'П', tap);
  await expect(field('Фамилия')).toHaveValue('П');
  for (const label of ['Имя', 'Телефон', 'Электронная почта']) await expect(field(label)).toHaveValue('');
  return { ...GUEST, token };
}
