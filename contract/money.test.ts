import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allocate, formatMoney, percentOf, sum, toKopecks } from './money';

test('shares add up exactly, and each is within a kopeck of its proportion', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1e9 }), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e12 }), weights, (amount, parts) => {
      const shares = allocate(amount, parts);
      expect(sum(shares)).toBe(amount);
      shares.forEach((share, index) =>
        expect(Math.abs(share - amount * (parts[index]! / sum(parts)))).toBeLessThan(1.01),
      );
    }),
    { seed: 1 },
  );
});

test('floating point loses no kopeck', () => {
  expect([toKopecks(19.99), toKopecks(10_000.01), percentOf(1_000_001, 50), percentOf(1005, 10)]).toEqual([
    1999, 1_000_001, 500_001, 101,
  ]);
});

test('kopecks are shown only when there are some', () => {
  expect([formatMoney(350_000, 'ru'), formatMoney(350_050, 'ru')]).toEqual([
    '3\u00a0500\u00a0₽',
    '3\u00a0500,50\u00a0₽',
  ]);
  expect(formatMoney(350_000, 'en')).toBe('₽3,500');
});
