import type { FormValues } from '@contract/api';
import { type HotelDocument, isGroup } from '@contract/hotel-document';
import { DEFAULT_LANGUAGE, type Text } from '@contract/language';
import { KOPECKS_PER_ROUBLE } from '@contract/money';
import { formatPhone } from '@contract/phone';
import { doorsReader } from '@/entities/settings/doors';
import { newId } from '@/entities/settings/items';

export type HotelValues = FormValues<'firstHotel'>;
export type RoomValues = FormValues<'firstRooms'>;
export type TypedCategory = RoomValues['categories'][number];

/** In a form, the doors may still be a text that could not be read. */
type Unchecked = { name?: string; rooms?: string[] | string };

export const doorsIn = (categories: readonly Unchecked[]): string[] =>
  categories.flatMap(({ rooms }) => (Array.isArray(rooms) ? rooms : []));

function doorsProblem({ rooms = [] }: Unchecked, earlier: readonly string[]): Text | undefined {
  if (typeof rooms === 'string') return doorsReader(DEFAULT_LANGUAGE).read(rooms).problem;
  const repeated = rooms.find((door, at) => rooms.indexOf(door) < at || earlier.includes(door));
  return repeated ? { ru: `Номер ${repeated} указан дважды`, en: `The door ${repeated} is listed twice` } : undefined;
}

const nameKey = ({ name = '' }: Unchecked): string => name.trim().toLowerCase();

/** What a schema cannot see, by field. */
export function roomProblems({ categories }: { categories: readonly Unchecked[] }): Record<string, Text> {
  const problems: Record<string, Text> = {};
  for (const [at, category] of categories.entries()) {
    const earlier = categories.slice(0, at);
    const problem = doorsProblem(category, doorsIn(earlier));
    if (problem) problems[`categories[${at}].rooms`] = problem;
    if (nameKey(category) && earlier.map(nameKey).includes(nameKey(category)))
      problems[`categories[${at}].name`] = { ru: 'Такая категория уже есть', en: 'Another category has this name' };
  }
  return problems;
}

/** The guide's answers, laid over the defaults. */
export function newHotel(blank: HotelDocument, hotel: HotelValues, { categories }: RoomValues): HotelDocument {
  const { name, address = '', phone, cover, ...asTyped } = hotel;
  return {
    ...blank,
    ...asTyped,
    name: name.trim(),
    address: address.trim(),
    phone: phone && formatPhone(phone),
    brand: { ...(isGroup(blank.brand) && blank.brand), cover },
    categories: categories.map((category) => ({
      ...category,
      id: newId('room'),
      name: category.name.trim(),
      description: category.description?.trim(),
      price: category.price / KOPECKS_PER_ROUBLE,
    })),
  };
}
