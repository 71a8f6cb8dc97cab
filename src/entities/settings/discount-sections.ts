import type { Text } from '@contract/language';
import { dayHasPassed } from './cautions';
import { type Block, field, type Options, say, type Section } from './form';
import { NUMBERED } from './items';
import { asString, groupsAt } from '@contract/setting-paths';
import {
  categories,
  FROM,
  itemsOf,
  minNights,
  NO_LIMIT,
  picture,
  seasonDays,
  title,
  UNTIL,
  YEAR_HINT,
} from './common-fields';

const hiddenTariffs: Options = ({ hotel, language }) =>
  itemsOf('tariffs')({ language, hotel: { tariffs: groupsAt(hotel, 'tariffs').filter(({ codeOnly }) => codeOnly) } });

const promoCodes: Options = ({ hotel }) =>
  groupsAt(hotel, 'promoCodes').map(({ code }) => ({ value: asString(code), label: asString(code) }));

const OFF = say('−{value}', '−{value}');

const promo: Block[] = [
  {
    fields: [
      field('line', 'code', say('Промокод', 'Code'), {
        unique: true,
        hint: say('Регистр и пробелы не важны', 'Case and spaces make no difference'),
      }),
      field('text', 'title', say('Как назвать скидку гостю', 'Name shown to guests'), { optional: true }),
      field('percent', 'percent', say('Скидка в процентах', 'Discount as a percentage'), {
        optional: true,
        brief: OFF,
      }),
      field('money', 'amount', say('Или суммой', 'Or as an amount'), {
        optional: true,
        hint: say('На всю бронь', 'Off the whole booking'),
        brief: OFF,
      }),
      field('choices', 'tariffs', say('Открывает тарифы', 'Unlocks these rates'), {
        options: hiddenTariffs,
        optional: say('Никакие', 'None'),
        hint: say(
          'Здесь появляются тарифы с отметкой «Только по промокоду»',
          'Rates that are marked "Only with a promo code" appear here',
        ),
      }),
    ],
  },
  {
    title: say('Условия', 'Conditions'),
    fields: [
      field('day', 'from', say('Можно ввести с', 'Can be used from'), { optional: NO_LIMIT, brief: FROM }),
      field('day', 'to', say('Можно ввести по', 'Can be used until'), {
        optional: NO_LIMIT,
        brief: UNTIL,
        caution: dayHasPassed,
      }),
      field('season', 'stayFrom', say('Проживание с', 'For stays from'), { optional: NO_LIMIT, hint: YEAR_HINT }),
      field('season', 'stayTo', say('Проживание по', 'For stays until'), { optional: NO_LIMIT, caution: dayHasPassed }),
      categories,
      minNights(),
      field('number', 'maxUses', say('Сколько раз можно применить', 'Total uses'), { optional: NO_LIMIT }),
      field('number', 'usesPerGuest', say('Сколько раз одному гостю', 'Uses for one guest'), {
        optional: NO_LIMIT,
        hint: say('Гостю придётся войти', 'The guest will have to sign in'),
      }),
      field('phone', 'phone', say('Только для гостя с телефоном', 'Only for the guest with this phone'), {
        optional: say('для всех', 'for everyone'),
      }),
    ],
  },
];

export const promos: Section = {
  id: 'promos',
  title: say('Промокоды', 'Promo codes'),
  about: say('Скидки и закрытые тарифы по коду', 'Discounts and hidden rates, by code'),
  blocks: [
    {
      fields: [
        field('list', 'promoCodes', say('Промокоды', 'Promo codes'), {
          add: say('Добавить промокод', 'Add a promo code'),
          named: ['code'],
          facts: ['percent', 'amount', 'tariffs', 'from', 'to', 'minNights', 'title'],
          preview: 'promo',
          blocks: promo,
        }),
      ],
    },
  ],
};

export const offers: Section = {
  id: 'offers',
  title: say('Спецпредложения', 'Special offers'),
  about: say('Акции на портале и на заставке киоска', 'Shown on the portal and the kiosk’s welcome screen'),
  blocks: [
    {
      fields: [
        field('list', 'offers', say('Спецпредложения', 'Special offers'), {
          add: say('Добавить предложение', 'Add an offer'),
          ids: NUMBERED,
          named: ['title'],
          facts: ['badge', 'from', 'to', 'promo'],
          preview: 'offer',
          blocks: [
            {
              fields: [
                title,
                field('text', 'summary', say('Коротко', 'In short'), { size: 'long' }),
                field('text', 'badge', say('Надпись на фото', 'Badge on the photo'), {
                  hint: say('Например, −15%', 'Such as −15%'),
                }),
                picture,
                field('text', 'text', say('Подробности', 'Details'), { size: 'markdown' }),
              ],
            },
            {
              title: say('Срок и скидка', 'Dates and discount'),
              hint: YEAR_HINT,
              fields: [
                ...seasonDays(NO_LIMIT),
                field('choice', 'promo', say('Промокод', 'Promo code'), {
                  options: promoCodes,
                  optional: say('Без скидки', 'No discount'),
                  hint: say(
                    'Применится сам, когда гость нажмёт «Забронировать»',
                    'It is applied when the guest taps "Book now"',
                  ),
                }),
              ],
            },
          ],
        }),
      ],
    },
  ],
};

const level = (key: string, levelName: Text): Block => ({
  title: levelName,
  fields: [
    field('number', `loyalty.${key}.nights`, say('Прожито ночей, от', 'Nights needed'), {
      // The first level always begins at none.
      when: () => key !== 'silver',
    }),
    field('percent', `loyalty.${key}.earn`, say('Возвращается баллами', 'Earned as points')),
    field('photo', `loyalty.${key}.card`, say('Своя картинка для карты', 'Your own picture for the card'), {
      optional: true,
    }),
  ],
});

export const loyalty: Section = {
  id: 'loyalty',
  preview: 'loyalty',
  title: say('Программа лояльности', 'Loyalty'),
  about: say('Скидка участникам, баллы и уровни', 'Members’ discount, points and levels'),
  blocks: [
    {
      hint: say(
        'Участником становится каждый, кто вошёл по телефону. Один балл равен рублю.',
        'Everyone who signs in by phone is a member. A point is a rouble.',
      ),
      fields: [
        field('percent', 'loyalty.memberDiscount', say('Скидка участникам', 'Members’ discount'), {
          hint: say('0 — без скидки', '0 for none'),
        }),
        field('percent', 'loyalty.maxPointsShare', say('Баллами можно оплатить до', 'Points can cover up to')),
      ],
    },
    level('silver', say('Серебряный уровень', 'Silver')),
    level('gold', say('Золотой уровень', 'Gold')),
    level('platinum', say('Платиновый уровень', 'Platinum')),
  ],
};
