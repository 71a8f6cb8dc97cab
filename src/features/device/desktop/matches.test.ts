import { expect, test } from 'vitest';
import { findMatches } from './matches';

const places = (pieces: string[], query: string) =>
  findMatches(pieces, query).map(({ from, to }) => `${from.piece}:${from.offset}-${to.piece}:${to.offset}`);

test.each<[string[], string, string[]]>([
  [['Ёлка и ЕЛКА'], 'елка', ['0:0-0:4', '0:7-0:11']],
  [['12\u00a0000\u202f₽'], '12 000 ₽', ['0:0-0:8']],
  [['Room ', '', '1', '01', ' Room'], 'room 101', ['0:0-3:2']],
  [['ab', 'ab'], 'ab', ['0:0-0:2', '1:0-1:2']],
  [['aaa'], 'aa', ['0:0-0:2']],
  [['İstanbul spa'], 'spa', ['0:9-0:12']],
  [['the hotel’s (a+b)'], "'s (a+", ['0:9-0:15']],
  [['a b'], ' ', []],
  [['a b'], '', []],
])('in %j, %j is found', (pieces, query, expected) => {
  expect(places(pieces, query)).toEqual(expected);
});
