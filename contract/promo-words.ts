import type { Language } from './language';
import { formatMoney, type Kopecks } from './money';

interface Promo {
  title?: string;
  percent?: number;
  amount?: Kopecks;
  /** The names of the tariffs that it opens. */
  tariffs: readonly string[];
}

function describeDiscount({ title, percent, amount = 0 }: Promo, language: Language): string {
  const size = percent === undefined ? formatMoney(amount, language) : `${percent.toLocaleString(language)}%`;
  return title
    ? { ru: `${title}: скидка ${size}`, en: `${title}: ${size} off` }[language]
    : { ru: `Скидка ${size}`, en: `${size} off` }[language];
}

function describeOpening(names: readonly string[], language: Language): string {
  const [ru, en] =
    names.length > 1
      ? ['Вам доступны тарифы', 'This code unlocks the rates']
      : ['Вам доступен тариф', 'This code unlocks the rate'];
  return {
    ru: `${ru} ${names.map((name) => `«${name}»`).join(', ')}`,
    en: `${en} ${names.map((name) => `“${name}”`).join(', ')}`,
  }[language];
}

/** What a guest is told that a promo code gives. */
export function describePromo(promo: Promo, language: Language): string {
  if (promo.tariffs.length === 0) return describeDiscount(promo, language);
  const lead = (promo.percent ?? promo.amount) === undefined ? promo.title : describeDiscount(promo, language);
  return [lead, describeOpening(promo.tariffs, language)].filter(Boolean).join('. ');
}
