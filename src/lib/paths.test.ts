import { expect, test } from 'vitest';
import { isExternal, ownPath } from './paths';

test('a redirect leads only to a path of our own', () => {
  expect(ownPath('/book/index?step=rooms#top')).toBe('/book/index?step=rooms#top');
  const foreign = [
    'https://example.com',
    '//example.com',
    '/\\example.com',
    '/\t/example.com',
    'javascript:alert(1)',
    '',
    null,
  ];
  expect(new Set(foreign.map(ownPath))).toEqual(new Set(['/']));
});

test('links that begin with http, https, mailto or tel are external', () => {
  expect(['http://a.example', 'https://a.example', 'mailto:a@example.com', 'tel:+70005550100'].every(isExternal)).toBe(
    true,
  );
  expect(['/contacts/index', 'javascript:alert(1)', 'file:///a'].some(isExternal)).toBe(false);
});
