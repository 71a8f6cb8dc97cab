import { expect, test } from 'vitest';
import { roomProblems } from './new-hotel';

test('a door or a name that is repeated, and a range that is unclear, are named at their fields', () => {
  const problems = roomProblems({
    categories: [
      { name: 'Люкс', rooms: ['101', '102'] },
      { name: ' люкс', rooms: ['201', '102'] },
      { rooms: '301-12' },
      { rooms: ['401', '401'] },
    ],
  });
  expect(Object.entries(problems).map(([field, { en }]) => `${field}: ${en}`)).toEqual([
    'categories[1].rooms: The door 102 is listed twice',
    'categories[1].name: Another category has this name',
    expect.stringMatching(/^categories\[2].rooms: .*301-12/),
    'categories[3].rooms: The door 401 is listed twice',
  ]);
});
