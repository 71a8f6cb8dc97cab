import { addDays, wallClock } from '@contract/dates';
import { SHOPS } from '../../../support/orders';

export const ROOMS = { large: 2000, tenth: 200 };
export type Size = keyof typeof ROOMS;

export const CATEGORIES = 30;
const TIMEZONE = 'Europe/Moscow';
export const TODAY = wallClock(Date.now(), TIMEZONE).day;
/** The seeded stays and the dearer weekends end by then, so later nights are free and have one price. */
export const SOLD_DAYS_AHEAD = 70;

export const categoryId = (index: number) => `kind-${index + 1}`;
export const roublesOf = (index: number) => 5000 + 250 * index;

export const roomsOf = (rooms: number) =>
  Array.from({ length: rooms }, (_, n) => ({ n, door: String(1001 + n), kind: Math.floor((n * CATEGORIES) / rooms) }));

export function largeHotel(rooms: number) {
  const all = roomsOf(rooms);
  return {
    name: 'Large Hotel',
    timezone: TIMEZONE,
    email: 'desk@hotel.example',
    ...SHOPS,
    categories: Array.from({ length: CATEGORIES }, (_, index) => ({
      id: categoryId(index),
      rooms: all.filter(({ kind }) => kind === index).map(({ door }) => door),
      adults: 2 + (index % 3),
      children: 1 + (index % 2),
      extraBeds: 1,
      price: roublesOf(index),
    })),
    meals: [{ id: 'breakfast', name: 'Breakfast', price: 900 }],
    tariffs: [
      { id: 'standard' },
      ...[1, 2, 3, 4, 5, 6, 7].map((n) => ({
        id: `rate-${n}`,
        percent: 3 * n - 10,
        ...(n % 2 && { meal: 'breakfast' }),
      })),
    ],
    priceRules: [{ from: TODAY, to: addDays(TODAY, SOLD_DAYS_AHEAD), weekdays: ['fri', 'sat'], percent: 20 }],
  };
}

const STEMS = 'Пример Тест Образц Проб Опыт Замер Сверк Мер Шаблон Черновик'.split(' ');
const SYLLABLES = 'ба ве ги до жу за ки ло му не по ру си ту фа хе цо ша ли ма но ра се то ду бо ви га де ко'.split(
  ' ',
);
const NAMES = ['Анна', 'Борис', 'Вера', 'Глеб', 'Дина', 'Егор', 'Зоя'];

/** Made-up people. The first 9,000 surnames all differ. */
export function personOf(n: number) {
  const [first, second] = [n, Math.floor(n / 30)].map((at) => SYLLABLES[at % SYLLABLES.length]!);
  const stem = STEMS[Math.floor(n / 900) % STEMS.length]!.toLowerCase();
  return { surname: `${first![0]!.toUpperCase()}${first![1]}${second}${stem}ов`, name: NAMES[n % NAMES.length]! };
}
