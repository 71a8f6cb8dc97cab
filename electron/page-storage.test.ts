import { expect, test } from 'vitest';
import type { Mode } from '@contract/protocol';
import { PageStorage, type Disk, type Vault } from './page-storage';

const KEYRING: Vault = { seal: (text) => btoa(text), unseal: (sealed) => atob(sealed) };
const NO_KEYRING: Vault = { seal: () => undefined, unseal: () => undefined };

test.each<[Mode, Vault, object, object]>([
  ['kiosk', KEYRING, {}, {}],
  ['desk', KEYRING, { language: 'en' }, { language: 'en' }],
  ['desktop', NO_KEYRING, { language: 'en' }, { language: 'en' }],
  ['desktop', KEYRING, { language: 'en', token: btoa('secret') }, { language: 'en', token: 'secret' }],
])('what a %s keeps over a restart', (mode, vault, onDisk, afterRestart) => {
  const disk: Disk = { saved: {}, save: (values) => (disk.saved = values) };
  const storage = new PageStorage(mode, disk, vault);
  storage.set('token', 'secret');
  storage.set('language', 'en');
  storage.set('size', 'mini');
  storage.set('size', null);
  expect(storage.values).toEqual({ token: 'secret', language: 'en' });
  expect(disk.saved).toEqual(onDisk);
  expect(new PageStorage(mode, disk, vault).values).toEqual(afterRestart);
});
