import type { ReactNode } from 'react';
import type { Meal } from '@contract/api/hotel';
import type { Kopecks } from '@contract/money';
import { Choices } from '@/components/choices';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';

const TEXTS = {
  meal: { ru: 'Питание', en: 'Meals' },
  noMeal: { ru: 'Без питания', en: 'No meals' },
  included: { ru: 'Входит в тариф', en: 'Included' },
  perGuest: { ru: '+{price} с гостя в сутки', en: '+{price} per guest per night' },
  perChild: {
    ru: '{age, plural, =0 {ребёнок до года} one {ребёнок # года} other {ребёнок # лет}}: {price}',
    en: '{age, plural, =0 {a child under 1} other {a child of #}}: {price}',
  },
  noCharge: { ru: 'без доплаты', en: 'no extra charge' },
} satisfies Texts;

const NONE = '';

function childPrice({ child_prices, price }: Meal, age: number, freeUpToAge: number): Kopecks {
  const own = child_prices?.find(({ from_age, to_age }) => from_age <= age && age <= to_age);
  return own?.price ?? (age > freeUpToAge ? price : 0);
}

interface MealChoiceProps {
  meals: readonly Meal[];
  /** The one that the room's tariff includes. */
  included?: Meal;
  /** Of the room's children. */
  ages?: readonly number[];
  value?: string | null;
  onChange: (meal: string | undefined) => void;
}

/** The meal plans that are fuller than the included one, each with what it adds to the price. */
export function MealChoice({ meals, included, ages, value, onChange }: MealChoiceProps): ReactNode {
  const [t, format, hotel] = [useT(), useFormat(), useHotel()];
  const fuller = meals.filter((meal) => meal !== included && meal.price >= (included?.price ?? 0));
  if (fuller.length === 0) return null;

  function describePrice(meal: Meal): string {
    const forChild = (each: Meal | undefined, age: number): Kopecks =>
      each ? childPrice(each, age, hotel.child_rules.free_up_to_age) : 0;
    const priced = meal.child_prices || included?.child_prices ? [...new Set(ages)] : [];
    const children = priced.map((age) => {
      const step = forChild(meal, age) - forChild(included, age);
      return t(TEXTS.perChild, { age, price: step > 0 ? `+${format.money(step)}` : t(TEXTS.noCharge) });
    });
    return [t(TEXTS.perGuest, { price: format.money(meal.price - (included?.price ?? 0)) }), ...children].join(', ');
  }
  return (
    <Choices
      label={t(TEXTS.meal)}
      value={value && value !== included?.id ? value : NONE}
      onChange={(meal) => onChange(meal || undefined)}
      options={[
        { value: NONE, label: included?.name ?? t(TEXTS.noMeal), hint: included && t(TEXTS.included) },
        ...fuller.map((meal) => ({ value: meal.id, label: meal.name, hint: describePrice(meal) })),
      ]}
    />
  );
}
