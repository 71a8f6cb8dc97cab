import { expect, test } from 'vitest';
import { isOrdinaryLink, isTamperProof, serverOriginOf } from './addresses';
import { browserCommandOf, isForbiddenKey } from './keys';
import { faultOf } from './network-faults';
import { servePage } from './pages';

const stroke = (keys: string) => ({
  code: keys.split('+').at(-1)!,
  control: keys.includes('Ctrl+'),
  alt: keys.includes('Alt+'),
  meta: keys.includes('Meta+'),
  shift: keys.includes('Shift+'),
});
const isForbidden = (keys: string) => isForbiddenKey(stroke(keys));

test.each([
  ['Ctrl+Equal', 'zoomIn', undefined],
  ['Ctrl+Shift+Equal', 'zoomIn', undefined],
  ['Meta+Minus', undefined, 'zoomOut'],
  ['Alt+ArrowLeft', 'back', undefined],
  ['Meta+BracketLeft', undefined, 'back'],
  ['F5', 'reload', 'reload'],
  ['Ctrl+KeyF', 'find', undefined],
  ['Meta+KeyG', undefined, 'findNext'],
  ['Shift+F3', 'findPrevious', 'findPrevious'],
  ['Ctrl+Alt+Digit0', undefined, undefined],
  ['Ctrl+ArrowLeft', undefined, undefined],
  ['Equal', undefined, undefined],
])('an ordinary window takes %s as a browser does', (keys, elsewhere, onMac) => {
  expect([false, true].map((isMac) => browserCommandOf(stroke(keys), isMac))).toEqual([elsewhere, onMac]);
});

test.each([
  ['net::ERR_CERT_AUTHORITY_INVALID', 'bad_certificate'],
  ['net::ERR_CERT_DATE_INVALID', 'bad_certificate'],
  ['net::ERR_SSL_PROTOCOL_ERROR', 'no_https'],
  ['net::ERR_NAME_NOT_RESOLVED', 'unknown_name'],
  ['net::ERR_CONNECTION_REFUSED', 'unreachable'],
])('%s is told as %s', (message, fault) => expect(faultOf(new Error(message))).toBe(fault));

test('a kiosk swallows shortcuts, and lets typing and editing through', () => {
  const escapes = [
    'F5',
    'F11',
    'Alt+F4',
    'Alt+ArrowLeft',
    'Ctrl+KeyR',
    'Ctrl+KeyP',
    'Ctrl+Equal',
    'Ctrl+Shift+KeyC',
    'Meta+KeyQ',
  ];
  expect(escapes.filter((keys) => !isForbidden(keys))).toEqual([]);
  const typing = ['KeyR', 'Shift+Tab', 'Escape', 'Enter', 'Ctrl+KeyA', 'Ctrl+Shift+ArrowLeft', 'Ctrl+Alt+KeyS'];
  expect(typing.filter(isForbidden)).toEqual([]);
});

test.each([
  [' Hotel.Example.com/desk ', 'https://hotel.example.com'],
  ['localhost:4170', 'http://localhost:4170'],
  ['http://192.0.2.5:4170/', 'http://192.0.2.5:4170'],
  ['', null],
  ['my hotel', null],
  ['file:///etc', null],
  ['https://user:secret@example.com', null],
  ['https://example.com;script-src', null],
])('the server typed as %j is %s', (typed, origin) => expect(serverOriginOf(typed)).toBe(origin));

test('only ordinary links leave the app, and updates come only over a protected connection', () => {
  const links = ['https://example.com', 'tel:+79001112233', 'file:///notes.txt', 'smb://example.com', 'nonsense'];
  expect(links.map(isOrdinaryLink)).toEqual([true, true, false, false, false]);
  const servers = [
    'https://example.com',
    'http://127.0.0.1:4170',
    'http://example.com',
    'http://localhost.example.com',
  ];
  expect(servers.map(isTamperProof)).toEqual([true, true, false, false]);
});

test('a route gets the page with its CSP, and nothing outside the bundle is served', async () => {
  const get = (url: string) => servePage('src', url, ['https://hotel.example.com']);
  const page = await get('app://foyer/booking/index?step=2');
  expect(await page.text()).toContain('id="root"');
  expect(page.headers.get('content-security-policy')).toContain("connect-src 'self' https://hotel.example.com wss:");
  expect((await get('app://foyer/assets/room.svg')).headers.get('content-type')).toBe('image/svg+xml');
  for (const url of ['foyer/assets/..%2Fmain.tsx', 'foyer/assets/..%5Cmain.tsx', 'foyer/assets/none.js', 'other/']) {
    expect((await get(`app://${url}`)).status, url).toBe(404);
  }
});
