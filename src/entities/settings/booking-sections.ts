import type { Text } from '@contract/language';
import { asString } from '@contract/setting-paths';
import { noWayToPay } from './cautions';
import { type Block, type Field, field, fixed, say, type Section } from './form';
import { description, name, price, UNITS } from './common-fields';

const meal: Block = {
  fields: [
    name,
    field('money', 'price', say('За взрослого в сутки', 'Per adult, per night')),
    field('list', 'childPrices', say('Цены для детей', 'Children’s prices'), {
      hint: say(
        'Дети другого возраста едят бесплатно, если бесплатно живут, а иначе платят как взрослые.',
        'A child of another age eats free if they stay free, and otherwise pays as an adult.',
      ),
      add: say('Добавить возраст', 'Add an age group'),
      optional: true,
      inline: true,
      named: ['fromAge', 'toAge', 'price'],
      blocks: [
        {
          fields: [
            field('number', 'fromAge', say('От', 'From'), { unit: UNITS.years, brief: say('от {n}', 'from {n}') }),
            field('number', 'toAge', say('До, включительно', 'To, inclusive'), {
              unit: UNITS.years,
              brief: say('до {n} лет', 'to {n} years'),
            }),
            field('money', 'price', say('В сутки', 'A night'), { brief: say('— {value}', 'at {value}') }),
          ],
        },
      ],
    }),
  ],
};

const extra: Block = {
  fields: [
    name,
    description,
    price,
    field('choice', 'per', say('Как считается', 'Charged'), {
      initial: 'stay',
      options: fixed({
        stay: say('за всё проживание', 'per stay'),
        night: say('за каждую ночь', 'per night'),
        guest: say('за каждого гостя', 'per guest'),
        guest_night: say('за гостя за ночь', 'per guest, per night'),
      }),
    }),
    field('number', 'max', say('Сколько можно заказать', 'How many may be ordered'), { initial: 1 }),
    field('switch', 'earlyCheckIn', say('Это ранний заезд', 'This is an early check-in'), {
      optional: true,
      hint: say('Не продаётся, когда время заезда уже наступило', 'It is not sold once check-in time has come'),
      assumed: ({ id }) => /^(early|ранний)/i.test(asString(id)),
    }),
  ],
};

export const extras: Section = {
  id: 'extras',
  title: say('Питание и допуслуги', 'Meals and extras'),
  about: say('Что гость добавляет к номеру при бронировании', 'What a guest adds to a room while booking'),
  blocks: [
    {
      fields: [
        field('list', 'meals', say('Питание', 'Meals'), {
          hint: say(
            'Завтрак, полупансион. Питание можно включить и в тариф.',
            'Breakfast or half board. A rate can include one too.',
          ),
          add: say('Добавить питание', 'Add a meal plan'),
          ids: 'meal',
          named: ['name'],
          facts: ['price', 'childPrices'],
          preview: 'meal',
          blocks: [meal],
        }),
      ],
    },
    {
      fields: [
        field('list', 'extras', say('Дополнительные услуги', 'Extras'), {
          hint: say('Парковка, питомец, цветы в номер.', 'Parking, a pet, flowers in the room.'),
          add: say('Добавить услугу', 'Add an extra'),
          ids: 'extra',
          named: ['name'],
          facts: ['price', 'per'],
          preview: 'extra',
          blocks: [extra],
        }),
      ],
    },
  ],
};

const perHour = (key: string, label: Text): Field =>
  field('money', `stayTimes.${key}.perHour`, label, { optional: say('половина суток', 'half a night') });

export const booking: Section = {
  id: 'booking',
  title: say('Правила бронирования', 'Booking rules'),
  about: say('Сроки, оплата на месте, ранний заезд и поздний выезд', 'Limits, paying on arrival, early and late times'),
  blocks: [
    {
      fields: [
        field('switch', 'booking.payAtHotel', say('Можно оплатить в отеле', 'Guests may pay at the hotel'), {
          hint: say('Если тариф не требует предоплаты', 'Unless the rate needs a prepayment'),
          caution: noWayToPay,
        }),
        field(
          'switch',
          'booking.russianCancellationRule',
          say('Отмена по российским правилам', 'Russian cancellation rule'),
          {
            hint: say(
              'Бесплатно до дня заезда, позже — не больше одной ночи, при любом тарифе',
              'Free before the arrival day, then one night at most, whatever the rate',
            ),
          },
        ),
        field('number', 'booking.maxNights', say('Максимум ночей в одной брони', 'Maximum nights per booking')),
        field('number', 'booking.yearsAhead', say('На сколько лет вперёд открыта продажа', 'Booking window, in years')),
        field(
          'number',
          'booking.alternativeDays',
          say('Искать другие даты в пределах', 'Look for other dates within'),
          { unit: UNITS.days, hint: say('Когда на выбранные мест нет', 'When the chosen ones are sold out') },
        ),
        field('time', 'booking.walkInUntil', say('Текущая ночь продаётся до', 'Tonight stays on sale until'), {
          hint: say('Для тех, кто приехал после полуночи', 'For guests who arrive after midnight'),
        }),
      ],
    },
    {
      title: say('Ранний заезд и поздний выезд', 'Early check-in and late check-out'),
      hint: say(
        'Без почасовой цены до 12 часов стоят половину суток, а больше — целые сутки.',
        'With no hourly price, up to 12 hours costs half a night, and anything longer a full night.',
      ),
      fields: [
        perHour('early', say('Час раннего заезда', 'Early check-in, per hour')),
        perHour('late', say('Час позднего выезда', 'Late check-out, per hour')),
        field('number', 'stayTimes.cleaningMinutes', say('Уборка между гостями', 'Cleaning between guests'), {
          unit: UNITS.minutes,
        }),
      ],
    },
  ],
};
