import { expect, test } from 'vitest';
import { isInn, isKpp } from './inn';
import { filterName, foldText, isName } from './names';
import { formatPhone, normalizePhone } from './phone';
import { redact } from './redact';

test('a phone of any country has one spelling', () => {
  expect(['8 926 123-45-67', '+44 20 7946 0000', '+7 926', 'call me'].map(normalizePhone)).toEqual([
    '+79261234567',
    '+442079460000',
    null,
    null,
  ]);
  expect(['+79123456789', '+442079460000'].map(formatPhone)).toEqual(['+7 (912) 345-67-89', '+442079460000']);
});

test('names keep every alphabet and lose digits and symbols', () => {
  expect(['Семён', 'Ёлкина-Королёва', 'O’Neil', '李', '--', 'R2'].map(isName)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
  ]);
  expect(filterName('An<n>a1')).toBe('Anna');
  expect(['Петрова–Водкина', 'Петрова—Водкина', 'O`Neil'].map(filterName)).toEqual([
    'Петрова-Водкина',
    'Петрова-Водкина',
    'O’Neil',
  ]);
  expect(foldText(' ЁЛКИН  Семён')).toBe('елкин семен');
});

test('an INN needs its check digits', () => {
  expect(['7707083893', '500100732259'].every(isInn)).toBe(true);
  expect(['7707083894', '500100732258', '0000000000', '77070'].some(isInn)).toBe(false);
  expect(['7707AB001', '77070100'].map(isKpp)).toEqual([true, false]);
});

test('logs keep no phone, address, card, token or query', () => {
  expect(redact('call to +71234567890 failed')).toBe('call to +7***90 failed');
  const secrets = [
    '/pay?key=k9',
    '/setup#k9',
    'a@example.com',
    'k'.repeat(40),
    '4111-1111-1111-1111',
    '8 (123) 456-78-90',
  ];
  expect(secrets.filter((secret) => redact(secret) === secret)).toEqual([]);
  const logged = JSON.stringify(
    redact({ password: '0042', note: 'anna@example.com paid by 4111 1111 1111 1111 at /pay?key=k9' }),
  );
  expect(logged).not.toMatch(/0042|anna|4111|k9/);
});
