import Type, { type Static } from 'typebox';
import { WEEKDAYS } from '@contract/dates';
import { ALLERGENS, MAX_PERSONS, MAX_PORTIONS, MIN_SERVING_MINUTES } from '@contract/orders';
import {
  Choice,
  Group,
  Id,
  List,
  Picture,
  repeatedIds,
  Roubles,
  Switch,
  Text,
  TimeOfDay,
  Whole,
  type Problem,
} from './fields';
import type { Hotel } from './schema';

const MINUTES_A_DAY = 24 * 60;
const MAX_LEAD_MINUTES = 7 * MINUTES_A_DAY;

const Period = Group({
  from: TimeOfDay(),
  to: TimeOfDay({ description: 'If it is not after `from`, it falls on the next day' }),
  weekdays: List(Choice(WEEKDAYS), { minItems: 1, default: [...WEEKDAYS] }),
});
export type Period = Static<typeof Period>;

const Hours = (from: string, to: string): ReturnType<typeof List<typeof Period>> =>
  List(Period, { minItems: 1, default: [{ from, to }] });

const sectionKeys = {
  name: Text({ default: '' }),
  intro: Text({ default: '' }),
  cover: Type.Optional(Picture()),
};

const itemKeys = {
  id: Id(),
  name: Text(),
  description: Text({ default: '' }),
  picture: Type.Optional(Picture()),
  available: Switch(true, 'False takes it off the screens'),
};

const Treatment = Group({
  ...itemKeys,
  minutes: Whole(5, MINUTES_A_DAY),
  price: Roubles(),
  capacity: Type.Optional(Whole(1, 1000, { description: 'For what needs no therapist: how many orders at once' })),
});

const Dish = Group({
  ...itemKeys,
  price: Roubles(),
  grams: Type.Optional(Whole(1, 100_000)),
  kcal: Type.Optional(Whole(0, 100_000)),
  allergens: List(Choice(ALLERGENS)),
});

const Extra = Group({
  ...itemKeys,
  price: Roubles(),
  max: Whole(1, MAX_PORTIONS, { default: 1 }),
  hours: Hours('09:00', '21:00'),
  leadMinutes: Whole(0, MAX_LEAD_MINUTES, { default: 60 }),
});

const Place = Group({
  id: Id(),
  name: Text(),
  price: Roubles(),
  needsAddress: Switch(false, 'The guest types an address'),
});
export type Place = Static<typeof Place>;

const Ride = Group({
  ...itemKeys,
  seats: Whole(1, MAX_PERSONS, { default: 4 }),
  places: List(Place, { minItems: 1 }),
  hours: Hours('00:00', '00:00'),
  leadMinutes: Whole(0, MAX_LEAD_MINUTES, { default: 60 }),
});

export const orderSettings = {
  orders: Group(
    {
      freeCancellationHours: Whole(0, 720, { default: 12 }),
      payAtHotel: Switch(true),
      maxUnpaid: Type.Optional(Whole(1, 1000, { description: 'Open orders that one guest may leave unpaid' })),
    },
    { default: {} },
  ),
  spa: Type.Optional(
    Group({
      ...sectionKeys,
      hours: Hours('09:00', '21:00'),
      therapists: Whole(1, 1000, { default: 1 }),
      breakMinutes: Whole(0, 240, { default: 0, description: 'Kept free between two appointments' }),
      stepMinutes: Whole(5, 240, { default: 30 }),
      leadMinutes: Whole(0, MAX_LEAD_MINUTES, { default: 60 }),
      daysAhead: Whole(0, 365, { default: 30 }),
      treatments: List(Treatment, { minItems: 1 }),
    }),
  ),
  restaurant: Type.Optional(
    Group({
      ...sectionKeys,
      hours: Hours('07:00', '23:00'),
      tables: Switch(true, 'Food may be served at a table'),
      roomDelivery: Switch(true, 'Food may be brought to the room'),
      maxPersons: Whole(1, MAX_PERSONS, { default: 12 }),
      stepMinutes: Whole(5, 240, { default: 15 }),
      leadMinutes: Whole(MIN_SERVING_MINUTES, MAX_LEAD_MINUTES, { default: MIN_SERVING_MINUTES }),
      daysAhead: Whole(0, 365, { default: 7 }),
      menu: List(Group({ id: Id(), name: Text(), dishes: List(Dish, { minItems: 1 }) }), { minItems: 1 }),
    }),
  ),
  services: Type.Optional(
    Group({
      ...sectionKeys,
      stepMinutes: Whole(5, 240, { default: 30 }),
      daysAhead: Whole(0, 365, { default: 60 }),
      extras: List(Extra),
      rides: List(Ride),
    }),
  ),
};

/** Orders name items by id alone, so an id may not repeat across the lists of one section. */
function repeatedAcross(lists: { items: readonly { id: string }[]; path: Problem['path'] }[]): Problem[] {
  const all = lists.flatMap(({ items, path }) => items.map(({ id }, index) => ({ id, path: [...path, index, 'id'] })));
  return repeatedIds(all).map((problem) => ({ ...problem, path: all[Number(problem.path[0])]?.path ?? [] }));
}

export function checkOrders({ spa, restaurant, services }: Hotel): Problem[] {
  const [menu, extras, rides] = [restaurant?.menu ?? [], services?.extras ?? [], services?.rides ?? []];
  const servesNowhere = restaurant && !restaurant.tables && !restaurant.roomDelivery;
  return [
    ...repeatedIds(spa?.treatments ?? [], 'spa', 'treatments'),
    ...repeatedIds(menu, 'restaurant', 'menu'),
    ...repeatedAcross(menu.map(({ dishes }, at) => ({ items: dishes, path: ['restaurant', 'menu', at, 'dishes'] }))),
    ...repeatedAcross([
      { items: extras, path: ['services', 'extras'] },
      { items: rides, path: ['services', 'rides'] },
    ]),
    ...rides.flatMap(({ places }, at) => repeatedIds(places, 'services', 'rides', String(at), 'places')),
    ...(servesNowhere
      ? [
          {
            path: ['restaurant', 'tables'],
            message: 'expected true, since roomDelivery is false',
            text: { ru: 'Включите подачу в зале или доставку в номер', en: 'Turn on either tables or room delivery' },
          },
        ]
      : []),
  ];
}
