import { WEEKDAYS } from '@contract/dates';
import { DEFAULT_LIMITS } from '@contract/default-limits';
import type { Text } from '@contract/language';
import { MIN_SERVING_MINUTES } from '@contract/orders';
import { ALLERGEN_NAMES } from '@/entities/orders/texts';
import { type Block, type Field, field, fixed, say, type Section } from './form';
import { description, usually, name, picture, price, UNITS, weekdays } from './common-fields';

const hours = (key: string, from: string, to: string): Field =>
  field('list', key, say('Часы работы', 'Opening hours'), {
    hint: say(
      'Одинаковое время начала и конца означает «круглосуточно».',
      'For 24 hours, enter the same time in both.',
    ),
    add: say('Добавить часы', 'Add hours'),
    initial: [{ from, to, weekdays: [...WEEKDAYS] }],
    inline: true,
    required: true,
    named: ['from', 'to'],
    blocks: [
      {
        fields: [
          field('time', 'from', say('С', 'From')),
          field('time', 'to', say('До', 'Until'), { brief: say('– {value}', '– {value}') }),
          field('choices', 'weekdays', say('Дни недели', 'Days of the week'), {
            options: weekdays,
            initial: [...WEEKDAYS],
            required: true,
          }),
        ],
      },
    ],
  });

const lead = (key: string, initial: number): Field =>
  field('number', key, say('Заказ не позже чем за', 'Notice needed'), { unit: UNITS.minutes, initial });

const slots = (part: string, stepMinutes: number, daysAhead: number): Field[] => [
  field('number', `${part}.stepMinutes`, say('Шаг выбора времени', 'Interval between time slots'), {
    unit: UNITS.minutes,
    initial: stepMinutes,
  }),
  field('number', `${part}.daysAhead`, say('Можно заказать вперёд на', 'How far ahead it can be ordered'), {
    unit: UNITS.days,
    initial: daysAhead,
  }),
];

const part = (key: string, label: Text): Block => ({
  fields: [
    field('part', key, label, {
      hint: say(
        'Если выключить и сохранить, раздел удалится. Вернуть его можно из истории',
        'If you switch this off and save, the section is removed. You can restore it from the history',
      ),
    }),
  ],
});

const front = (key: string): Block => ({
  title: say('Страница для гостей', 'The guests’ page'),
  fields: [
    field('text', `${key}.name`, say('Заголовок', 'Heading')),
    field('text', `${key}.intro`, say('Вступление', 'Introduction'), { size: 'long' }),
    field('photo', `${key}.cover`, say('Обложка', 'Cover'), { optional: true }),
  ],
});

const available = field('switch', 'available', say('Показывать гостям', 'Shown to guests'), {
  initial: true,
  brief: say('скрыто', 'hidden'),
});

const dish: Block[] = [
  { fields: [name, price, description, picture, available] },
  {
    title: say('Состав', 'Ingredients'),
    fields: [
      field('number', 'grams', say('Вес', 'Weight'), { unit: say('г', 'g'), optional: true }),
      field('number', 'kcal', say('Калорийность', 'Energy'), { unit: say('ккал', 'kcal'), optional: true }),
      field('choices', 'allergens', say('Аллергены', 'Allergens'), { options: fixed(ALLERGEN_NAMES) }),
    ],
  },
];

const dishes = field('list', 'dishes', say('Блюда', 'Dishes'), {
  add: say('Добавить блюдо', 'Add a dish'),
  ids: 'dish',
  required: true,
  named: ['name'],
  facts: ['price', 'grams', 'available'],
  preview: 'dish',
  blocks: dish,
});

export const restaurant: Section = {
  id: 'restaurant',
  title: say('Ресторан', 'Restaurant'),
  about: say('Меню, блюда и доставка в номер', 'The menu, its dishes and room service'),
  blocks: [
    part('restaurant', say('Гости могут заказывать еду', 'Guests can order food')),
    {
      fields: [
        field('list', 'restaurant.menu', say('Меню', 'Menu'), {
          hint: say(
            'Откройте раздел, чтобы добавить или изменить блюдо.',
            'Open a menu section to add or change a dish.',
          ),
          add: say('Добавить раздел меню', 'Add a menu section'),
          ids: 'menu',
          required: true,
          named: ['name'],
          facts: ['dishes'],
          blocks: [{ fields: [{ ...name, label: say('Название раздела', 'Section name') }] }, { fields: [dishes] }],
        }),
      ],
    },
    {
      title: say('Как принимаются заказы', 'How orders are taken'),
      fields: [
        field('switch', 'restaurant.tables', say('Подача в зале', 'Served at a table'), { initial: true }),
        field('switch', 'restaurant.roomDelivery', say('Доставка в номер', 'Brought to the room'), { initial: true }),
        field('number', 'restaurant.maxPersons', say('Максимум персон в заказе', 'Maximum people per order'), {
          initial: 12,
        }),
        lead('restaurant.leadMinutes', MIN_SERVING_MINUTES),
        ...slots('restaurant', 15, 7),
        hours('restaurant.hours', '07:00', '23:00'),
      ],
    },
    front('restaurant'),
  ],
};

export const spa: Section = {
  id: 'spa',
  title: say('Спа', 'Spa'),
  about: say('Процедуры, мастера и часы записи', 'Treatments, therapists and hours'),
  blocks: [
    part('spa', say('Гости могут записываться в спа', 'Guests can book the spa')),
    {
      fields: [
        field('list', 'spa.treatments', say('Процедуры', 'Treatments'), {
          add: say('Добавить процедуру', 'Add a treatment'),
          ids: 'treatment',
          required: true,
          named: ['name'],
          facts: ['price', 'minutes', 'available'],
          preview: 'treatment',
          blocks: [
            {
              fields: [
                name,
                price,
                field('number', 'minutes', say('Длительность', 'Length'), { unit: UNITS.minutes }),
                description,
                picture,
                field('number', 'capacity', say('Записей одновременно', 'Bookings at once'), {
                  optional: say('по числу мастеров', 'one for each therapist'),
                  hint: say(
                    'Для того, что обходится без мастера: баня, бассейн',
                    'For anything that needs no therapist, such as a sauna',
                  ),
                }),
                available,
              ],
            },
          ],
        }),
      ],
    },
    {
      title: say('Как идёт запись', 'How appointments are made'),
      fields: [
        field('number', 'spa.therapists', say('Мастеров одновременно', 'Therapists on duty'), { initial: 1 }),
        field('number', 'spa.breakMinutes', say('Перерыв между процедурами', 'Break between appointments'), {
          unit: UNITS.minutes,
          initial: 0,
        }),
        lead('spa.leadMinutes', 60),
        ...slots('spa', 30, 30),
        hours('spa.hours', '09:00', '21:00'),
      ],
    },
    front('spa'),
  ],
};

const timing = (from: string, to: string): Block => ({
  title: say('Когда можно заказать', 'When it can be ordered'),
  fields: [lead('leadMinutes', 60), hours('hours', from, to)],
});

const places = field('list', 'places', say('Направления', 'Destinations'), {
  add: say('Добавить направление', 'Add a destination'),
  ids: 'place',
  required: true,
  named: ['name'],
  facts: ['price'],
  blocks: [
    {
      fields: [
        name,
        price,
        field('switch', 'needsAddress', say('Гость сам указывает адрес', 'The guest types an address')),
      ],
    },
  ],
});

export const services: Section = {
  id: 'services',
  title: say('Услуги и трансфер', 'Services and rides'),
  about: say('Что ещё можно заказать во время проживания', 'What else can be ordered during a stay'),
  blocks: [
    part('services', say('Гости могут заказывать услуги', 'Guests can order services')),
    {
      fields: [
        field('list', 'services.extras', say('Услуги', 'Services'), {
          add: say('Добавить услугу', 'Add a service'),
          ids: 'service',
          named: ['name'],
          facts: ['price', 'available'],
          preview: 'service',
          blocks: [
            {
              fields: [
                name,
                price,
                field('number', 'max', say('Сколько можно заказать', 'How many may be ordered'), { initial: 1 }),
                description,
                picture,
                available,
              ],
            },
            timing('09:00', '21:00'),
          ],
        }),
      ],
    },
    {
      fields: [
        field('list', 'services.rides', say('Трансфер', 'Rides'), {
          add: say('Добавить машину', 'Add a car'),
          ids: 'ride',
          named: ['name'],
          facts: ['places', 'available'],
          preview: 'ride',
          blocks: [
            {
              fields: [
                name,
                field('number', 'seats', say('Пассажирских мест', 'Seats'), { initial: 4 }),
                description,
                picture,
                available,
              ],
            },
            { fields: [places] },
            timing('00:00', '00:00'),
          ],
        }),
      ],
    },
    { title: say('Как принимаются заказы', 'How orders are taken'), fields: slots('services', 30, 60) },
    front('services'),
  ],
};

export const orders: Section = {
  id: 'orders',
  title: say('Заказы и мини-бар', 'Orders and minibar'),
  about: say('Отмена и оплата заказов, прейскурант стойки', 'Cancelling and paying, and the desk’s price list'),
  blocks: [
    {
      title: say('Заказы в ресторане, спа и услугах', 'Orders of food, spa and services'),
      fields: [
        field('switch', 'orders.payAtHotel', say('Можно оплатить на месте', 'Guests may pay on the spot')),
        field('number', 'orders.freeCancellationHours', say('Бесплатная отмена за', 'Free cancellation until'), {
          unit: UNITS.hours,
          hint: say('До назначенного времени', 'Before the appointed time'),
        }),
        field(
          'number',
          'orders.maxUnpaid',
          say('Неоплаченных заказов у гостя, не больше', 'Maximum unpaid orders per guest'),
          { optional: usually(DEFAULT_LIMITS.unpaidOrders) },
        ),
      ],
    },
    {
      fields: [
        field('list', 'charges', say('Прейскурант стойки', 'The desk’s price list'), {
          hint: say(
            'Мини-бар, прачечная и всё, что администратор добавляет в счёт.',
            'The minibar, the laundry and whatever else reception adds to a bill.',
          ),
          add: say('Добавить позицию', 'Add a line'),
          ids: 'charge',
          named: ['name'],
          facts: ['price'],
          blocks: [
            {
              fields: [
                name,
                price,
                field('choice', 'tax', say('Для чека и НДС это', 'On receipts and for VAT, counts as'), {
                  initial: 'goods',
                  options: fixed({ goods: say('товар', 'goods'), services: say('услуга', 'a service') }),
                }),
              ],
            },
          ],
        }),
      ],
    },
  ],
};
