import { foldText, inLatinTwins } from '@contract/names';
import type { Category } from '../../hotel/settings/pricing';
import type { Hotel } from '../../hotel/settings/schema';
import { invalid } from '../../platform/base/refusal';

export interface Door {
  door: string;
  category: string;
}

export const listedDoors = ({ rooms }: Category): string[] => (Array.isArray(rooms) ? rooms : []);

const DOOR_ORDER = new Intl.Collator('ru', { numeric: true });

/** 9 comes before 10. */
export const compareDoors = (a: string, b: string): number => DOOR_ORDER.compare(a, b);

/** 12а and 12A are one door, whichever keyboard layout typed them. */
function spellingOf(typed: string): string {
  return inLatinTwins(foldText(typed).toUpperCase());
}

/** Finds a door of the hotel file. A category that has only a count takes any other label. */
export function findDoor(hotel: Hotel, typed: string, categoryId: string): Door | undefined {
  const spelling = spellingOf(typed);
  for (const category of hotel.categories) {
    const doors = listedDoors(category);
    const door = doors.find((each) => each === typed) ?? doors.find((each) => spellingOf(each) === spelling);
    if (door !== undefined) return { door, category: category.id };
  }
  const hasList = Array.isArray(hotel.categories.find(({ id }) => id === categoryId)?.rooms);
  return !hasList && spelling !== '' ? { door: spelling, category: categoryId } : undefined;
}

export function resolveDoor(hotel: Hotel, typed: string, categoryId: string, field: string): Door {
  const door = findDoor(hotel, typed, categoryId);
  if (door) return door;
  throw invalid(field, { ru: `в отеле нет номера «${typed}»`, en: `the hotel has no room "${typed}"` }, 'unknown_door');
}
