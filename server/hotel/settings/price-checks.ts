import { type Problem, unknownIds } from './fields';
import type { PriceRule, Tariff } from './pricing';
import type { Hotel } from './schema';
import { checkSeason } from './seasons';

// What the schema cannot say about prices by guests, stay rules, prepayments and children's meals.

function checkGuestPrices(
  { guestPrices = [] }: Pick<PriceRule, 'guestPrices'>,
  beds: number,
  path: Problem['path'],
): Problem[] {
  return guestPrices.flatMap(({ guests }, index) => {
    const at = [...path, 'guestPrices', index, 'guests'];
    if (guests > beds) {
      const text = {
        ru: `Основных мест в номере: ${beds}. За остальных гостей платят как за дополнительную кровать`,
        en: `The room has main beds for ${beds}. Further guests pay for an extra bed`,
      };
      return [{ path: at, message: `expected at most ${beds}, the main beds; further guests pay extraBedPrice`, text }];
    }
    if (guestPrices.findIndex((other) => other.guests === guests) === index) return [];
    const text = { ru: 'Для такого числа гостей цена уже указана', en: 'This number of guests already has a price' };
    return [{ path: at, message: `expected another number of guests, but ${guests} already has a price`, text }];
  });
}

function checkPrepayment({ irrevocable, prepayPercent, prepayNights }: Tariff, index: number): Problem[] {
  const ways = [irrevocable, prepayPercent !== undefined, prepayNights !== undefined].filter(Boolean);
  if (ways.length < 2) return [];
  return [
    {
      path: ['tariffs', index, prepayNights === undefined ? 'prepayPercent' : 'prepayNights'],
      message: 'expected only one of irrevocable, prepayPercent and prepayNights',
      text: irrevocable
        ? {
            ru: 'Невозвратный тариф оплачивают целиком, частичная предоплата ему не нужна',
            en: 'A non-refundable rate is paid in full, so it takes no part prepayment',
          }
        : {
            ru: 'Укажите предоплату либо в процентах, либо в ночах',
            en: 'Give the prepayment either as a percentage or in nights',
          },
    },
  ];
}

function checkOneIsPublic(tariffs: readonly Tariff[]): Problem[] {
  if (tariffs.some(({ codeOnly }) => !codeOnly)) return [];
  const text = {
    ru: 'Хотя бы один тариф должен продаваться без промокода',
    en: 'At least one rate must be sold without a code',
  };
  return [{ path: ['tariffs', 0, 'codeOnly'], message: 'expected at least one tariff that needs no code', text }];
}

function checkStayRule(
  { categories, booking: { maxNights } }: Hotel,
  rule: Hotel['stayRules'][number],
  index: number,
): Problem[] {
  const at = (key: string): Problem['path'] => ['stayRules', index, key];
  const problems = [
    ...checkSeason(rule.from, rule.to, at(rule.to === undefined ? 'from' : 'to')),
    ...unknownIds(rule.categories, categories, at('categories')),
  ];
  if (rule.minNights === 1 && !rule.noArrival) {
    const text = {
      ru: 'Укажите срок от двух ночей или запретите заезд',
      en: 'Ask for two nights or more, or close arrivals',
    };
    problems.push({ path: at('minNights'), message: 'expected a minNights above 1, or noArrival', text });
  }
  if (rule.minNights > maxNights) {
    const text = {
      ru: `Это больше самого долгого проживания (ночей: ${maxNights})`,
      en: `That is more than the longest stay, ${maxNights} nights`,
    };
    problems.push({ path: at('minNights'), message: `expected at most booking.maxNights, ${maxNights}`, text });
  }
  return problems;
}

function checkChildPrices({ childPrices = [] }: Hotel['meals'][number], meal: number): Problem[] {
  return childPrices.flatMap(({ fromAge, toAge }, index) => {
    const at = (key: string): Problem['path'] => ['meals', meal, 'childPrices', index, key];
    if (toAge < fromAge) {
      const text = {
        ru: 'Возраст «до» не может быть меньше возраста «от»',
        en: 'The last age cannot be below the first',
      };
      return [{ path: at('toAge'), message: `expected an age of ${fromAge} or more`, text }];
    }
    const other = childPrices.slice(0, index).find((band) => band.fromAge <= toAge && fromAge <= band.toAge);
    if (!other) return [];
    const ages = `${other.fromAge}–${other.toAge}`;
    const text = { ru: `Для возраста ${ages} цена уже указана`, en: `Ages ${ages} already have a price` };
    return [{ path: at('fromAge'), message: `expected other ages, but ${ages} already have a price`, text }];
  });
}

export function checkPriceRules(hotel: Hotel): Problem[] {
  const bedsUnder = (rule: PriceRule): number => {
    const covered = hotel.categories.filter(({ id }) => rule.categories?.includes(id) ?? true);
    return covered.length > 0 ? Math.max(...covered.map(({ adults }) => adults)) : Infinity;
  };
  return [
    ...hotel.categories.flatMap((category, index) =>
      checkGuestPrices(category, category.adults, ['categories', index]),
    ),
    ...hotel.priceRules.flatMap((rule, index) => checkGuestPrices(rule, bedsUnder(rule), ['priceRules', index])),
    ...hotel.tariffs.flatMap(checkPrepayment),
    ...checkOneIsPublic(hotel.tariffs),
    ...hotel.stayRules.flatMap((rule, index) => checkStayRule(hotel, rule, index)),
    ...hotel.meals.flatMap(checkChildPrices),
  ];
}
