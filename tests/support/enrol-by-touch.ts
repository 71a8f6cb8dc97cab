import { HEARTBEAT_MS } from '@contract/kiosks';
import { keyboardOf, tapKeys } from './browser';
import { expect, type FoyerApp } from './electron';

// A first run's steps, with nothing but a finger.

export async function typeByTouch(app: FoyerApp, label: string, text: string) {
  await app.tap(app.page.getByLabel(label));
  await tapKeys(app.page, text, (key) => app.tap(key));
}

/** From the first screen to the one that asks for the desk's code, with the PIN typed. */
export async function reachEnrolment(app: FoyerApp, serverUrl: string, pin: string) {
  const { page } = app;
  await typeByTouch(app, 'Адрес сервера', new URL(serverUrl).host);
  await app.tap(keyboardOf(page).getByRole('button', { name: 'Ввод' }));
  await app.tap(page.getByRole('radio', { name: 'Киоск в холле' }));
  await keyboardOf(page).waitFor({ state: 'hidden' });
  await app.tap(page.getByRole('button', { name: 'Далее' }));
  await typeByTouch(app, 'Новый PIN', pin);
  await typeByTouch(app, 'PIN ещё раз', pin);
}

export async function finishEnrolment(app: FoyerApp, code: string) {
  await typeByTouch(app, 'Код со стойки', code);
  await app.reopenedBy(() => app.tap(app.page.getByRole('button', { name: 'Подключить' })).catch(() => undefined));
}

/** Moves the kiosk's clock on by heartbeats until `outcome` holds. */
export function beatUntil(app: FoyerApp, outcome: () => Promise<unknown> | void) {
  return expect(async () => {
    await app.advance(HEARTBEAT_MS);
    await outcome();
  }).toPass();
}
