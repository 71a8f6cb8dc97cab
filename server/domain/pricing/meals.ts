import { plural, type Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import type { Hotel } from '../../hotel/settings/schema';
import { payingGuests } from './occupancy';
import type { Party } from './wish';

type Meal = Hotel['meals'][number];

/** Some of a room's guests, who pay alike for a meal. */
interface Portions {
  item: string;
  title: Text;
  quantity: number;
  price: Kopecks;
}

function forChildren({ ru, en }: Text, fromAge: number, toAge: number): Text {
  const ages = fromAge === toAge ? String(toAge) : `${fromAge}–${toAge}`;
  const years = plural(toAge, 'ru', { one: 'года', other: 'лет' });
  return { ru: `${ru}, дети ${ages} ${years}`, en: `${en}, children aged ${ages}` };
}

/** A child whose age has no price of its own eats free if small, and otherwise as an adult. */
export function portionsOf(hotel: Hotel, meal: Meal, { adults, children = [] }: Party): Portions[] {
  const bands = meal.childPrices ?? [];
  const bandOf = (age: number): (typeof bands)[number] | undefined =>
    bands.find(({ fromAge, toAge }) => fromAge <= age && age <= toAge);
  const asAdults = payingGuests(hotel, { adults, children: children.filter((age) => !bandOf(age)) });
  const asChildren = bands.map((band) => ({
    item: `${meal.id}:${band.fromAge}-${band.toAge}`,
    title: forChildren(meal.name, band.fromAge, band.toAge),
    quantity: children.filter((age) => bandOf(age) === band).length,
    price: band.price,
  }));
  return [
    { item: meal.id, title: meal.name, quantity: asAdults, price: meal.price },
    ...asChildren.filter(({ quantity }) => quantity > 0),
  ];
}
