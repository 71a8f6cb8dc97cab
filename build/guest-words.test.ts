import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const STAFF_WORDS = /сервер|сто[йе]к|киоск|\b(server|desk|kiosk)s?\b/i;
const TEXT = /\b(?:ru|en):\s+(['"`])(?:\\.|(?!\1).)*\1/gs;

/** Where the texts live that a guest can meet, at home or in the lobby. */
const GUESTS = new RegExp(
  [
    'src/(lib|i18n|components|features/guest|features/device/desktop)/',
    'src/features/device/(call-reception/|gate/(away-notice|out-of-service|provider-page))',
    'src/app/(broken-page|error-pages|not-open|server-away)',
    'src/entities/(booking-|chat-|feedback|legal|offers|orders|payments|prices|stay-|travellers)',
    'server/platform/http/errors',
    'server/services/mailer/(queue|render|send)',
    'server/features/(arrival|letters|sign-in)/',
  ].join('|'),
);
/** Shown only to signed-in staff. */
const FOR_STAFF = /^\s*(staffHint|toDesk): \{[^}]*\}/gm;

test('no text for a guest speaks of a server, a desk or a kiosk', () => {
  const texts = ['src', 'server']
    .flatMap((root) => readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) => `${root}/${file}`))
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => GUESTS.test(file) && /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) =>
      [...readFileSync(file, 'utf8').replace(FOR_STAFF, '').matchAll(TEXT)].map(([text]) => ({ file, text })),
    );
  expect(texts.length).toBeGreaterThan(1000);
  expect(texts.filter(({ text }) => STAFF_WORDS.test(text))).toEqual([]);
});
