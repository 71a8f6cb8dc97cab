import Type from 'typebox';
import { Choice, Group, Label, List, noSuchDoor, type Problem, repeatedDoor } from './fields';
import type { Hotel } from './schema';

export const keySettings = {
  locks: Type.Optional(
    Group(
      {
        provider: Choice(['ttlock', 'key-box'], { description: 'What opens the doors that are not listed below' }),
        doors: List(Group({ door: Label(), lock: Label({ description: "The lock's id, or its name in TTLock" }) }), {
          description: 'Doors whose locks are not named after them',
        }),
        keyBoxes: List(Label(), { spelling: 'doors', description: 'Doors whose key is in a box with a code' }),
        ordinary: List(Label(), { spelling: 'doors', description: 'Doors whose key reception hands over' }),
      },
      { description: 'Door codes. Without this, every key is handed over at reception' },
    ),
  ),
};

export function checkKeys({ locks, categories }: Hotel): Problem[] {
  if (!locks) return [];
  const known = categories.flatMap(({ rooms }) => (Array.isArray(rooms) ? rooms : []));
  // A category that has only a count takes any label.
  const takesAny = categories.some(({ rooms }) => !Array.isArray(rooms));
  const named = [
    ...locks.doors.map(({ door }, index) => ({ door, path: ['locks', 'doors', index, 'door'] })),
    ...(['keyBoxes', 'ordinary'] as const).flatMap((list) =>
      locks[list].map((door) => ({ door, path: ['locks', list] })),
    ),
  ];
  const problems: Problem[] = named.flatMap(({ door, path }, index) => {
    if (!takesAny && !known.includes(door))
      return [{ path, message: `expected a door of the hotel; found "${door}"`, text: noSuchDoor(door) }];
    const isRepeated = named.findIndex((other) => other.door === door) < index;
    return isRepeated
      ? [{ path, message: `expected each door once, but "${door}" is already listed`, text: repeatedDoor(door) }]
      : [];
  });
  if (locks.provider !== 'ttlock' && locks.doors.length > 0)
    problems.push({
      path: ['locks', 'doors'],
      message: 'expected only with the provider ttlock',
      text: { ru: 'Этот список нужен только для замков TTLock', en: 'This list is only for TTLock locks' },
    });
  return problems;
}
