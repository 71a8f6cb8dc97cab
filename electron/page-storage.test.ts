import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Mode } from '@contract/protocol';
import { PageStorage, type Disk, type Vault } from './page-storage';

const KEYRING: Vault = { seal: async (text) => btoa(text), unseal: async (sealed) => atob(sealed) };
const NO_KEYRING: Vault = { seal: async () => undefined, unseal: async () => undefined };

async function open(...parts: ConstructorParameters<typeof PageStorage>) {
  const storage = new PageStorage(...parts);
  await storage.opened;
  return storage;
}

test.each<[Mode, Vault, object, object]>([
  ['kiosk', KEYRING, {}, {}],
  ['desk', KEYRING, { language: 'en' }, { language: 'en' }],
  ['desktop', NO_KEYRING, { language: 'en' }, { language: 'en' }],
  ['desktop', KEYRING, { language: 'en', token: btoa('secret') }, { language: 'en', token: 'secret' }],
])('what a %s keeps over a restart', async (mode, vault, onDisk, afterRestart) => {
  const disk: Disk = { saved: {}, save: (values) => (disk.saved = values) };
  const storage = await open(mode, disk, vault);
  storage.set('token', 'secret');
  storage.noteOwner('secret', false);
  storage.set('language', 'en');
  storage.set('size', 'mini');
  storage.set('size', null);
  expect(storage.values).toEqual({ token: 'secret', language: 'en' });
  await setImmediate();
  expect(disk.saved).toEqual(onDisk);
  expect((await open(mode, disk, vault)).values).toEqual(afterRestart);
});

test("a token reaches the disk only once it is known to be a guest's", async () => {
  const disk: Disk = { saved: {}, save: (values) => (disk.saved = values) };
  const storage = await open('desktop', disk, KEYRING);
  storage.set('token', 'guest');
  expect(disk.saved).toEqual({});
  storage.noteOwner('guest', false);
  await setImmediate();
  expect(disk.saved).toEqual({ token: btoa('guest') });

  storage.set('token', 'staff');
  storage.noteOwner('guest', false);
  expect(disk.saved).toEqual({});
  expect(storage.noteOwner('staff', true)).toBe(true);
  storage.set('desk-muted', '1');
  expect(disk.saved).toEqual({ 'desk-muted': '1' });
});

test('a staff token that an earlier version kept is refused and erased', async () => {
  const disk: Disk = { saved: { token: btoa('staff'), language: 'en' }, save: (values) => (disk.saved = values) };
  expect((await open('desktop', disk, KEYRING)).noteOwner('staff', true)).toBe(false);
  expect(disk.saved).toEqual({ language: 'en' });
});

test('a keyring that answers late holds up no setting, and brings back no token after a sign-out', async () => {
  const disk: Disk = { saved: {}, save: (values) => (disk.saved = values) };
  const answers: (() => void)[] = [];
  const seal = (text: string) => new Promise<string>((resolve) => answers.push(() => resolve(btoa(text))));
  const storage = await open('desktop', disk, { ...KEYRING, seal });
  storage.set('token', 'guest');
  storage.noteOwner('guest', false);
  storage.set('language', 'en');
  expect([disk.saved, answers.length]).toEqual([{ language: 'en' }, 1]);
  storage.set('token', null);
  answers[0]!();
  await setImmediate();
  expect(disk.saved).toEqual({ language: 'en' });
});
