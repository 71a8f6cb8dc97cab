import { expect, test, vi } from 'vitest';
import { dispatch } from './ipc';

const OWN_PAGE = { isMainFrameOfWindow: true, url: 'app://foyer/booking/index' };
const REQUEST = ['storage:set', { key: 'language', value: 'en' }];

test('a checked request reaches its handler', () => {
  const set = vi.fn();
  dispatch({ 'storage:set': set }, OWN_PAGE, REQUEST);
  expect(set).toHaveBeenCalledWith({ key: 'language', value: 'en' });
});

test.each([
  { isMainFrameOfWindow: false, url: 'app://foyer/' },
  { isMainFrameOfWindow: true, url: 'https://bank.example.com/' },
  { isMainFrameOfWindow: true, url: 'app://foyer.example.com/' },
  { isMainFrameOfWindow: true, url: 'app://cover/' },
])('another sender is refused: %o', (sender) => {
  const set = vi.fn();
  expect(() => dispatch({ 'storage:set': set }, sender, REQUEST)).toThrow('own page');
  expect(set).not.toHaveBeenCalled();
});

test.each([
  ['storage:set', { key: 'pinHash', value: 'x' }],
  ['storage:set', { key: 'token', value: 5 }],
  ['storage:set', { key: 'token', value: 'x'.repeat(1025) }],
  ['storage:set', { key: 'token', value: 'x', mode: 'desktop' }],
  ['storage:set', { key: 'token' }],
  ['storage:set', null],
  [...REQUEST, 'one more'],
  ['staff:unlock', '12'],
  ['staff:unlock', 1234],
  ['idle:pace', 'never'],
  ['provider:open', { url: 'https://bank.example.com', returnPaths: ['back'] }],
])('a wrong input is refused: %s %o', (...request) => {
  const handler = vi.fn();
  expect(() => dispatch({ [request[0] as string]: handler }, OWN_PAGE, request)).toThrow('wrong input');
  expect(handler).not.toHaveBeenCalled();
});

test('an unknown channel is refused, and so is one that this mode does not serve', () => {
  for (const channel of ['constructor', 'quit', 5])
    expect(() => dispatch({}, OWN_PAGE, [channel, null])).toThrow('no such');
  expect(() => dispatch({}, OWN_PAGE, ['link:open', 'https://example.com'])).toThrow('not available');
});
