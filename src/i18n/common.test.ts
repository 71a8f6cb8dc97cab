import { createIntl } from 'react-intl';
import { expect, test } from 'vitest';
import { COUNTS } from './common';

const russian = createIntl({ locale: 'ru', defaultLocale: 'ru' });
const counted = (what: keyof typeof COUNTS) =>
  [1, 2, 5, 11, 12, 21, 22, 111]
    .map((n) => russian.formatMessage({ id: what, defaultMessage: COUNTS[what].ru }, { n }))
    .join(', ');

test('Russian has three plural forms', () => {
  expect(counted('nights')).toBe('1 ночь, 2 ночи, 5 ночей, 11 ночей, 12 ночей, 21 ночь, 22 ночи, 111 ночей');
  expect(counted('guests')).toBe('1 гость, 2 гостя, 5 гостей, 11 гостей, 12 гостей, 21 гость, 22 гостя, 111 гостей');
  expect(counted('points')).toBe('1 балл, 2 балла, 5 баллов, 11 баллов, 12 баллов, 21 балл, 22 балла, 111 баллов');
});
