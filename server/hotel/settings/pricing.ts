import Type, { type Static, type TObject } from 'typebox';
import { EXTRA_UNITS } from '@contract/api/search';
import { WEEKDAYS } from '@contract/dates';
import { MAX_ADULTS_PER_ROOM, MAX_CHILD_AGE, MAX_CHILDREN_PER_ROOM } from '@contract/limits';
import {
  Choice,
  Day,
  Decimal,
  Group,
  Id,
  Label,
  List,
  Picture,
  type Problem,
  repeatedDoor,
  repeatedIds,
  Roubles,
  Switch,
  Text,
  TimeOfDay,
  unknownId,
  unknownIds,
  Whole,
} from './fields';
import { checkSeason, SeasonDay } from './seasons';

const optionalIds = Type.Optional(List(Id(), { minItems: 1 }));

const guestPrices = Type.Optional(
  List(Group({ guests: Whole(1, MAX_ADULTS_PER_ROOM), price: Roubles() }), {
    minItems: 1,
    description: 'In place of price, when this many guests take the main beds',
  }),
);

const Category = Group({
  id: Id(),
  name: Type.Optional(Text()),
  description: Text({ default: '' }),
  rooms: Type.Unsafe<number | string[]>({
    type: ['integer', 'array'],
    minimum: 0,
    maximum: 10_000,
    items: Label(),
    spelling: 'doors',
    expected: 'a count of rooms, or a list of door numbers and ranges such as 201-215',
  }),
  adults: Whole(1, MAX_ADULTS_PER_ROOM, { default: 2 }),
  children: Whole(0, MAX_CHILDREN_PER_ROOM, { default: 0, description: 'Small children who need no bed of their own' }),
  extraBeds: Whole(0, MAX_ADULTS_PER_ROOM, { default: 0 }),
  price: Roubles({ description: 'For the room, per night' }),
  guestPrices,
  extraBedPrice: Type.Optional(Roubles({ description: "Per night, in place of the hotel's extraBedPrice" })),
  area: Type.Optional(Decimal(1, 10_000)),
  photos: List(Picture()),
  beds: List(Group({ id: Id(), name: Text() })),
  amenities: List(Text()),
  travellineId: Type.Optional(Label({ description: 'The id of its room type in TravelLine' })),
});
export type Category = Static<typeof Category>;

const Tariff = Group({
  id: Id(),
  name: Type.Optional(Text()),
  description: Text({ default: '' }),
  irrevocable: Switch(false, 'Prepaid, and refunds nothing'),
  percent: Decimal(-100, 1000, { default: 0, description: "Added to the night's price; negative for a discount" }),
  price: Type.Optional(Roubles({ description: "Replaces the night's price" })),
  meal: Type.Optional(Id()),
  minNights: Whole(1, 365, { default: 1 }),
  freeCancelHours: Whole(0, 24 * 365, {
    default: 24,
    description: 'Cancelling is free until this long before check-in',
  }),
  penaltyPercent: Type.Optional(Decimal(0, 100, { description: 'Of the room total; without it, the first night' })),
  categories: optionalIds,
  saleFrom: Type.Optional(Day()),
  saleTo: Type.Optional(Day()),
  minDaysAhead: Type.Optional(Whole(1, 730, { description: 'Early booking: sold this many days before arrival' })),
  prepayPercent: Type.Optional(Decimal(1, 100, { description: 'This share of the room total is paid on booking' })),
  prepayNights: Type.Optional(Whole(1, 365, { description: 'This many first nights are paid on booking' })),
  codeOnly: Switch(false, 'Hidden until a promo code that lists it is typed'),
});
export type Tariff = Static<typeof Tariff>;

const ruleScope = {
  from: Type.Optional(SeasonDay),
  to: Type.Optional(SeasonDay),
  weekdays: Type.Optional(List(Choice(WEEKDAYS), { minItems: 1 })),
  categories: optionalIds,
};

const PriceRule = Group({
  ...ruleScope,
  price: Type.Optional(Roubles()),
  guestPrices,
  percent: Decimal(-100, 1000, { default: 0 }),
});
export type PriceRule = Static<typeof PriceRule>;

const StayRule = Group({
  ...ruleScope,
  minNights: Whole(1, 365, { default: 1, description: 'The shortest stay that may include one of these nights' }),
  noArrival: Switch(false, 'No stay may begin on these days'),
});

const Meal = Group({
  id: Id(),
  name: Text(),
  price: Roubles({ description: 'Per adult, per night' }),
  childPrices: Type.Optional(
    List(Group({ fromAge: Whole(0, MAX_CHILD_AGE), toAge: Whole(0, MAX_CHILD_AGE), price: Roubles() }), {
      minItems: 1,
      description: 'Per child of these ages, per night',
    }),
  ),
});

const Extra = Group({
  id: Id(),
  name: Text(),
  description: Text({ default: '' }),
  price: Roubles(),
  per: Choice(EXTRA_UNITS, { default: 'stay' }),
  max: Whole(1, 20, { default: 1 }),
  earlyCheckIn: Type.Optional(
    Type.Boolean({
      expected: 'true or false',
      description: 'Not sold once check-in time has come. By default true if the id begins with "early"',
    }),
  ),
});

export function isEarlyCheckIn({ id, earlyCheckIn }: Static<typeof Extra>): boolean {
  return earlyCheckIn ?? /^(early|ранний)/i.test(id);
}

export const pricingSettings = {
  categories: List(Category, { minItems: 1 }),
  tariffs: List(Tariff, { minItems: 1, default: [{ id: 'standard', name: { ru: 'Стандартный', en: 'Standard' } }] }),
  priceRules: List(PriceRule, { description: 'Seasons and weekdays, applied in order' }),
  stayRules: List(StayRule, { description: 'Minimum stays and days with no arrivals. The strictest holds' }),
  meals: List(Meal),
  extras: List(Extra),
  extraBedPrice: Roubles({ default: 3500 }),
  childRules: Group(
    { freeUpToAge: Whole(0, MAX_CHILD_AGE, { default: 6 }), cotUpToAge: Whole(0, MAX_CHILD_AGE, { default: 3 }) },
    { default: {} },
  ),
  booking: Group(
    {
      maxNights: Whole(1, 365, { default: 90 }),
      yearsAhead: Whole(1, 10, { default: 3 }),
      alternativeDays: Whole(0, 60, { default: 14 }),
      walkInUntil: TimeOfDay({ default: '06:00' }),
      payAtHotel: Switch(true),
      russianCancellationRule: Switch(true, 'Free before the arrival day, then one night at most, whatever the rate'),
    },
    { default: {} },
  ),
};

function repeatedDoors(categories: readonly Category[]): Problem[] {
  const seen = new Set<string>();
  return categories.flatMap(({ rooms }, index) =>
    (Array.isArray(rooms) ? rooms : []).flatMap((door, place) => {
      const isRepeated = seen.has(door);
      seen.add(door);
      return isRepeated
        ? [
            {
              path: ['categories', index, 'rooms', place],
              message: `expected a new door number, but ${door} is already used`,
              text: repeatedDoor(door),
            },
          ]
        : [];
    }),
  );
}

export function checkPricing(hotel: Static<TObject<typeof pricingSettings>>): Problem[] {
  return [
    ...(['categories', 'tariffs', 'meals', 'extras'] as const).flatMap((key) => repeatedIds(hotel[key], key)),
    ...repeatedDoors(hotel.categories),
    ...hotel.tariffs.flatMap((tariff, index) => [
      ...unknownId(tariff.meal, hotel.meals, ['tariffs', index, 'meal']),
      ...unknownIds(tariff.categories, hotel.categories, ['tariffs', index, 'categories']),
    ]),
    ...hotel.priceRules.flatMap((rule, index) => [
      ...checkSeason(rule.from, rule.to, ['priceRules', index, rule.to === undefined ? 'from' : 'to']),
      ...unknownIds(rule.categories, hotel.categories, ['priceRules', index, 'categories']),
    ]),
  ];
}
