import type { Dish } from '@contract/api/orders-catalog';
import type { Texts, Translate } from '@/i18n/translate';
import { ALLERGEN_NAMES } from './texts';

const TEXTS = {
  grams: { ru: '{n} г', en: '{n} g' },
  kcal: { ru: '{n} ккал', en: '{n} kcal' },
  allergens: { ru: 'Аллергены: {list}', en: 'Allergens: {list}' },
} satisfies Texts;

/** A line for the weight and the energy, and one for the allergens. */
export function dishFacts({ grams, kcal, allergens }: Dish, t: Translate): string {
  const measures = [grams !== null && t(TEXTS.grams, { n: grams }), kcal !== null && t(TEXTS.kcal, { n: kcal })];
  const list = allergens.map((allergen) => t(ALLERGEN_NAMES[allergen])).join(', ');
  return [measures.filter(Boolean).join(' · '), list && t(TEXTS.allergens, { list })].filter(Boolean).join('\n');
}
