import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hotelLink } from '@contract/hotel-link';
import { Device, type DeviceSettings, planFor } from './device';
import { parseFlags } from './flags';
import { isGuestsApp } from './hotel-choice';
import { claimLinks } from './link-scheme';
import { readLink, splitAtLink } from './links';
import { languageAmong } from './system-language';

const app = vi.hoisted(() => ({ isPackaged: false, setAsDefaultProtocolClient: vi.fn(() => true) }));
vi.mock('electron', () => ({ app }));
vi.mock('electron-store', () => ({ default: Object }));

const HOTEL = 'https://hotel.example.com';

test.each([
  [hotelLink(`${HOTEL}/`), HOTEL],
  [hotelLink('http://127.0.0.1:4170'), 'http://127.0.0.1:4170'],
  [hotelLink('https://отель.example'), 'https://xn--e1amhq6c.example'],
  [`FOYER://hotel/?address=${HOTEL}&later=1`, HOTEL],
])('%s names its hotel', (link, origin) => {
  expect(readLink(link)).toBe(origin);
});

test.each([
  'foyer:',
  'foyer://hotel',
  'foyer://hotel?address=',
  `foyer://kiosk?address=${HOTEL}`,
  `foyer://hotel/setup?address=${HOTEL}`,
  `https://hotel?address=${HOTEL}`,
  'foyer://hotel?address=hotel.example.com',
  'foyer://hotel?address=https%3A%2',
  'foyer://hotel?address=file:///notes.txt',
  'foyer://hotel?address=https://hotel.example.com@other.example.com',
  `foyer://hotel?address=${HOTEL}/booking`,
  `foyer://hotel?address=${HOTEL}&address=https://other.example.com`,
  `foyer://hotel?address=${HOTEL}&${'a'.repeat(1000)}`,
])('a malformed link names none: %.70s', (link) => {
  expect(readLink(link)).toBeNull();
});

test('what follows a link is not read as flags', () => {
  const split = splitAtLink(['--supervised', 'foyer://hotel', '--server', HOTEL]);
  expect(split).toEqual({ args: ['--supervised'], link: 'foyer://hotel' });
  expect(splitAtLink(['--server', HOTEL])).toEqual({ args: ['--server', HOTEL] });
});

test.each<[Partial<DeviceSettings>, string[], boolean]>([
  [{}, [], true],
  [{ mode: 'desktop', serverUrl: HOTEL }, [], true],
  [{ mode: 'desk', serverUrl: HOTEL }, [], false],
  [{ mode: 'desk', serverUrl: HOTEL }, ['--mode', 'desktop'], false],
  [{ mode: 'kiosk', serverUrl: HOTEL }, [], false],
  [{ mode: 'kiosk' }, [], false],
  [{}, ['--mode', 'desk'], false],
  [{}, ['--demo'], false],
  [{}, ['--setup'], false],
])('with %j and %j, whether links are taken is %s', (saved, args, isTaken) => {
  const [device, flags] = [new Device({ format: 1, ...saved }), parseFlags(args)];
  expect(isGuestsApp({ device, flags }, planFor(device.settings, flags))).toBe(isTaken);
});

test('a packaged app claims the scheme, and an AppImage first writes its own desktop entry', () => {
  const folder = mkdtempSync(join(tmpdir(), 'foyer-links-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  vi.stubEnv('XDG_DATA_HOME', folder).stubEnv('APPIMAGE', '/apps/My $100% Foyer.AppImage');
  const log = vi.fn();
  claimLinks(log);
  expect(app.setAsDefaultProtocolClient).not.toHaveBeenCalled();

  app.isPackaged = true;
  claimLinks(log);
  expect(app.setAsDefaultProtocolClient).toHaveBeenCalledWith('foyer');
  expect(readFileSync(join(folder, 'applications', 'foyer-app.desktop'), 'utf8').split('\n')).toEqual(
    expect.arrayContaining([
      String.raw`Exec="/apps/My \\$100%% Foyer.AppImage" %u`,
      'MimeType=x-scheme-handler/foyer;',
    ]),
  );
  expect(log).not.toHaveBeenCalled();
});

test.each([
  [['ru-RU', 'en-US'], 'ru'],
  [['en_GB', 'ru'], 'en'],
  [['kk-KZ', 'ru-KZ'], 'ru'],
  [['de-DE'], 'en'],
  [['POSIX'], 'ru'],
  [[], 'ru'],
])('a system in %j gets %s', (preferred, language) => {
  expect(languageAmong(preferred)).toBe(language);
});
