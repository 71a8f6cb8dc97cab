import { COUNTS } from '@/i18n/common';
import { dayHasPassed, hiddenWithoutPayments, noCodeOpens } from './cautions';
import { type Block, type Field, field, say, type Section } from './form';
import {
  categories,
  description,
  FROM,
  itemsOf,
  minNights,
  name,
  NO_LIMIT,
  seasonDays,
  UNITS,
  UNTIL,
  weekdays,
  YEAR_HINT,
} from './common-fields';

export const guestPrices = field('list', 'guestPrices', say('Цена по числу гостей', 'Prices by number of guests'), {
  hint: say(
    'Например, дешевле для одного. Для остальных действует цена за номер.',
    'For example, a lower price for one guest. Otherwise the room price applies.',
  ),
  add: say('Добавить цену', 'Add a price'),
  optional: true,
  inline: true,
  named: ['guests', 'price'],
  blocks: [
    {
      fields: [
        field('number', 'guests', say('Гостей', 'Guests'), { initial: 1, brief: COUNTS.guests }),
        field('money', 'price', say('За ночь', 'A night'), { brief: say('— {value}', 'at {value}') }),
      ],
    },
  ],
});

const change = field('change', 'percent', say('Скидка или наценка', 'Discount or surcharge'));
const isRefundable: Field['when'] = ({ irrevocable }) => !irrevocable;

const tariff: Block[] = [
  { fields: [name, description] },
  {
    title: say('Цена', 'Price'),
    fields: [
      change,
      field('money', 'price', say('Своя цена за ночь', 'Fixed price per night'), {
        optional: say('цена категории', 'the category’s price'),
        hint: say('Заменяет цену категории и сезона', 'Replaces the price of the category and the season'),
      }),
      field('choice', 'meal', say('Питание в цене', 'Meals included'), {
        options: itemsOf('meals'),
        optional: say('Без питания', 'None'),
      }),
    ],
  },
  {
    title: say('Предоплата и отмена', 'Prepayment and cancellation'),
    hint: say(
      'Пока в «Правилах бронирования» включена отмена по российским правилам, она действует вместо этих условий отмены.',
      'While the Russian rule is on under Booking rules, it applies in place of these cancellation terms.',
    ),
    fields: [
      field('switch', 'irrevocable', say('Невозвратный', 'Non-refundable'), {
        drops: ['prepayPercent', 'prepayNights'],
        caution: hiddenWithoutPayments,
        hint: say(
          'Гость платит всё сразу, и при отмене деньги не возвращаются',
          'The guest pays in full when booking, and gets no refund on cancellation',
        ),
      }),
      field('number', 'freeCancelHours', say('Бесплатная отмена за', 'Free cancellation until'), {
        initial: 24,
        unit: UNITS.hours,
        hint: say('До времени заезда', 'Before check-in time'),
        when: isRefundable,
      }),
      field('percent', 'penaltyPercent', say('Штраф за позднюю отмену', 'Penalty for late cancellation'), {
        optional: say('первая ночь', 'the first night'),
        when: isRefundable,
      }),
      field('percent', 'prepayPercent', say('Предоплата: доля стоимости', 'Prepayment: a percentage of the total'), {
        optional: say('нет', 'none'),
        when: isRefundable,
        brief: say('предоплата {value}', '{value} prepaid'),
        caution: hiddenWithoutPayments,
      }),
      field('number', 'prepayNights', say('Или предоплата первых ночей', 'Or this many first nights'), {
        optional: say('нет', 'none'),
        when: isRefundable,
        brief: say('ночей по предоплате: {n}', 'nights prepaid: {n}'),
        caution: hiddenWithoutPayments,
      }),
    ],
  },
  {
    title: say('Кому и когда продаётся', 'Who can book it, and when'),
    fields: [
      categories,
      minNights(),
      field('number', 'minDaysAhead', say('Раннее бронирование: не позже чем за', 'Early booking: at least'), {
        unit: UNITS.days,
        optional: NO_LIMIT,
        hint: say('До дня заезда', 'Before arrival'),
        brief: say('за {value} до заезда', '{value} ahead'),
      }),
      field('day', 'saleFrom', say('Продаётся с', 'On sale from'), { optional: NO_LIMIT, brief: FROM }),
      field('day', 'saleTo', say('Продаётся по', 'On sale until'), {
        optional: NO_LIMIT,
        brief: UNTIL,
        caution: dayHasPassed,
      }),
      field('switch', 'codeOnly', say('Только по промокоду', 'Only with a promo code'), {
        caution: noCodeOpens,
        hint: say(
          'Тариф скрыт, пока гость не введёт промокод, в котором он отмечен',
          'It is hidden until a guest types a code that names it',
        ),
      }),
    ],
  },
];

export const tariffs: Section = {
  id: 'tariffs',
  title: say('Тарифы', 'Rates'),
  about: say('Условия отмены, предоплата, раннее бронирование', 'Cancellation, prepayment and early booking'),
  blocks: [
    {
      fields: [
        field('list', 'tariffs', say('Тарифы', 'Rates'), {
          hint: say('Гость выбирает номер, а затем один из тарифов.', 'A guest chooses a room, and then one of these.'),
          add: say('Добавить тариф', 'Add a rate plan'),
          ids: 'tariff',
          required: true,
          named: ['name'],
          facts: [
            'price',
            'percent',
            'meal',
            'irrevocable',
            'prepayPercent',
            'prepayNights',
            'minNights',
            'minDaysAhead',
            'codeOnly',
          ],
          preview: 'prices',
          blocks: tariff,
        }),
      ],
    },
  ],
};

const ALL_YEAR = say('Круглый год', 'All year');

const scope: Block = {
  title: say('Когда действует', 'When it applies'),
  hint: YEAR_HINT,
  fields: [
    ...seasonDays(say('круглый год', 'all year')),
    field('choices', 'weekdays', say('Дни недели', 'Days of the week'), {
      options: weekdays,
      optional: say('Все', 'All'),
    }),
    categories,
  ],
};

export const seasons: Section = {
  id: 'seasons',
  preview: 'prices',
  title: say('Сезоны и ограничения', 'Seasons and restrictions'),
  about: say('Цены по датам и дням недели, минимальный срок', 'Prices by date and weekday, and minimum stays'),
  blocks: [
    {
      fields: [
        field('list', 'priceRules', say('Сезонные цены', 'Seasonal prices'), {
          hint: say(
            'Правила применяются по очереди, сверху вниз. Цену на отдельную дату проще поставить в шахматке.',
            'The rules apply in order, from the top. To price a single date, use the room chart.',
          ),
          add: say('Добавить сезон', 'Add a season'),
          named: ['from', 'to'],
          untitled: ALL_YEAR,
          facts: ['price', 'percent', 'weekdays', 'categories'],
          preview: 'prices',
          blocks: [
            scope,
            {
              title: say('Как меняется цена', 'What happens to the price'),
              fields: [
                change,
                field('money', 'price', say('Своя цена за ночь', 'Fixed price per night'), {
                  optional: say('цена категории', 'the category’s price'),
                }),
                guestPrices,
              ],
            },
          ],
        }),
      ],
    },
    {
      fields: [
        field('list', 'stayRules', say('Ограничения', 'Restrictions'), {
          hint: say(
            'Если на дату приходится несколько, действует самое строгое.',
            'If several cover a date, the strictest applies.',
          ),
          add: say('Добавить ограничение', 'Add a restriction'),
          named: ['from', 'to'],
          untitled: ALL_YEAR,
          facts: ['minNights', 'noArrival', 'weekdays', 'categories'],
          preview: 'prices',
          blocks: [
            scope,
            {
              title: say('Что ограничено', 'What is restricted'),
              fields: [
                minNights(
                  say(
                    'Для брони, в которую входит хотя бы одна из этих ночей',
                    'For a stay that includes any of these nights',
                  ),
                ),
                field('switch', 'noArrival', say('Заезд закрыт', 'No arrivals'), {
                  hint: say(
                    'В эти дни можно жить и выезжать, но не заезжать',
                    'Guests may stay or leave on these days, but not arrive',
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
