import Type, { type Static } from 'typebox';
import { inLatinTwins } from '@contract/names';
import { normalizePhone } from '@contract/phone';
import {
  A_PHONE,
  Day,
  Decimal,
  endsBefore,
  Group,
  Id,
  Label,
  List,
  Pattern,
  type Problem,
  Roubles,
  Text,
  unknownIds,
  Whole,
} from './fields';
import type { Hotel } from './schema';
import { checkSeason, SeasonDay } from './seasons';

const PromoCode = Group({
  code: Label(),
  title: Type.Optional(Text()),
  percent: Type.Optional(Decimal(0.01, 100)),
  amount: Type.Optional(Roubles({ description: 'Off the whole booking' })),
  tariffs: Type.Optional(List(Id(), { minItems: 1, description: 'The codeOnly tariffs that it opens' })),
  from: Type.Optional(Day({ description: 'The first day on which it can be used' })),
  to: Type.Optional(Day({ description: 'The last day on which it can be used' })),
  stayFrom: Type.Optional(SeasonDay),
  stayTo: Type.Optional(SeasonDay),
  minNights: Whole(1, 365, { default: 1 }),
  categories: Type.Optional(List(Id(), { minItems: 1 })),
  maxUses: Type.Optional(Whole(1, 1_000_000)),
  usesPerGuest: Type.Optional(Whole(1, 1000, { description: 'The guest must be signed in' })),
  phone: Type.Optional(Label({ description: 'Only for the guest who signs in with this phone' })),
});
export type PromoCode = Static<typeof PromoCode>;

export const promoSettings = {
  promoCodes: List(PromoCode),
  currencies: Type.Optional(
    List(
      Pattern(/^[A-Z]{3}$/, 'a currency code, such as USD', {
        advice: { ru: 'Введите код валюты, например USD', en: 'Enter a currency code, such as USD' },
      }),
      {
        minItems: 1,
        description: "Prices can also be shown in these, at the Central Bank's rate",
      },
    ),
  ),
};

/** Codes are read off posters and typed on either layout, so case, spaces and look-alike letters make no difference. */
export function foldCode(code: string): string {
  return inLatinTwins(code.toUpperCase().replace(/\s/g, ''));
}

const LOOK_ALIKES = { from: 'УЗOIL', to: 'Y3011' };

/** For matching what a guest typed. Beyond `foldCode`, it reads Ё as Е and О as 0, and ignores punctuation. */
function looseCode(code: string): string {
  return foldCode(code.normalize('NFKD').replace(/[\p{M}\p{Cf}\p{P}]/gu, '')).replace(
    /./gu,
    (letter) => LOOK_ALIKES.to[LOOK_ALIKES.from.indexOf(letter)] ?? letter,
  );
}

/** The code that was typed, or else the only one that looks like it. */
export function findPromo({ promoCodes }: Hotel, typed: string): PromoCode | undefined {
  const alike = promoCodes.filter(({ code }) => looseCode(code) === looseCode(typed));
  return alike.length === 1 ? alike[0] : alike.find(({ code }) => foldCode(code) === foldCode(typed));
}

export function checkPromos({ promoCodes, categories, tariffs }: Hotel): Problem[] {
  return promoCodes.flatMap((promo, index) => {
    const at = (key: string): Problem['path'] => ['promoCodes', index, key];
    const unless = (isRight: boolean, key: string, words: Omit<Problem, 'path'>): Problem[] =>
      isRight ? [] : [{ path: at(key), ...words }];
    const discounts = [promo.percent, promo.amount].filter((given) => given !== undefined).length;
    const alreadyOpen = tariffs.find(({ id, codeOnly }) => !codeOnly && promo.tariffs?.includes(id));
    const openName = alreadyOpen?.name ?? { ru: alreadyOpen?.id, en: alreadyOpen?.id };
    const first = promoCodes.findIndex(({ code }) => foldCode(code) === foldCode(promo.code));
    return [
      ...unless(first === index, 'code', {
        message: `expected a new code, but "${promo.code}" is already used`,
        text: { ru: 'Такой промокод уже есть', en: 'This code already exists' },
      }),
      ...unless(discounts === 1 || (discounts === 0 && promo.tariffs !== undefined), 'code', {
        message: 'expected either percent or amount',
        text: {
          ru: 'Укажите скидку: либо в процентах, либо суммой',
          en: 'Give the discount either as a percentage or as an amount',
        },
      }),
      ...unless(!promo.from || !promo.to || promo.from <= promo.to, 'to', endsBefore(promo.from)),
      ...unless(!promo.phone || normalizePhone(promo.phone) !== null, 'phone', {
        message: 'expected a phone, such as "+79001112233"',
        text: A_PHONE,
      }),
      ...checkSeason(promo.stayFrom, promo.stayTo, at(promo.stayTo === undefined ? 'stayFrom' : 'stayTo')),
      ...unknownIds(promo.categories, categories, at('categories')),
      ...unknownIds(promo.tariffs, tariffs, at('tariffs')),
      ...unless(!alreadyOpen, 'tariffs', {
        message: `expected codeOnly tariffs, but "${alreadyOpen?.id}" is sold to everyone`,
        text: {
          ru: `Тариф «${openName.ru}» продаётся всем. Уберите его отсюда или сделайте доступным только по промокоду`,
          en: `The rate “${openName.en}” is sold to everyone. Take it off here, or make it one that only a code unlocks`,
        },
      }),
    ];
  });
}
