import { doorRanges } from '@contract/door-ranges';
import { type HotelDocument, isSame } from '@contract/hotel-document';
import type { Language } from '@contract/language';
import { plainText, type Reading, refused } from '@contract/reading';
import type { Reader } from '@/components/form/readers';
import { COUNTS } from '@/i18n/common';
import { asList, asString, groupsAt } from '@contract/setting-paths';
import { translatorFor } from '@/i18n/translator';

const SHORTEST_RANGE = 3;
/** Looks like a mistyped range, such as `101-10`, and not like the name of a door. */
const FAILED_RANGE = /^\d{3,}-(\d{2,})?$/;

export const doorsOf = (hotel: HotelDocument): string[] =>
  groupsAt(hotel, 'categories').flatMap(({ rooms }) => asList(rooms).map(asString));

function labelsIn(typed: string, known: readonly string[]): string[] {
  return typed
    .split(/[,;\n]/)
    .map((part) => plainText(part).trim())
    .flatMap((part) => {
      if (known.includes(part)) return part;
      const tight = part.replace(/(?<=\d) *(?:-|\.\.) *(?=\d)/g, '-');
      // Spaces separate door numbers, but a name such as "Cottage 2" stays whole.
      return /^(\d[\d-]*\p{L}?( +|$))+$/u.test(tight) ? tight.split(/ +/) : tight;
    })
    .filter(Boolean);
}

function readDoors(typed: string, known: readonly string[]): Reading<string[]> {
  const labels = labelsIn(typed, known);
  const doorsIn = doorRanges([...labels, ...known]);
  const doors = labels.flatMap((label) => (known.includes(label) ? label : (doorsIn(label) ?? label)));
  const failed = doors.find((door) => FAILED_RANGE.test(door) && !known.includes(door));
  if (failed) {
    return refused(
      `Непонятный диапазон «${failed}». Напишите первый и последний номер целиком: 101-110`,
      `"${failed}" is not a range. Write the first and last room numbers in full: 101-110`,
    );
  }
  return doors.length > 0
    ? { value: doors }
    : refused('Укажите номера, например 101-110', 'List the doors, such as 101-110');
}

function inRanges(doors: readonly string[]): string {
  const runs: string[][] = [];
  for (const door of doors) {
    const run = runs.at(-1);
    if (run && /^\d+$/.test(door) && Number(door) === Number(run.at(-1)) + 1) run.push(door);
    else runs.push([door]);
  }
  return runs.flatMap((run) => (run.length < SHORTEST_RANGE ? run : `${run[0]}-${run.at(-1)}`)).join(', ');
}

/** Doors as "101-110, 201". One of the `known` doors is never a range, even if it is named 1-12. */
export function doorsReader(language: Language, known: readonly string[] = []): Reader<string[]> {
  return {
    kind: 'text',
    read: (typed) => readDoors(typed, known),
    write(held) {
      if (typeof held === 'string') return held;
      const short = inRanges(held);
      return isSame(readDoors(short, known).value, held) ? short : held.join(', ');
    },
    echo: ({ length }) => translatorFor(language)(COUNTS.rooms, { n: length }),
  };
}
