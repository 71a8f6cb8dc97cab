import { COUNTS } from '@/i18n/common';
import { type Block, field, say, type Section } from './form';
import { description, itemsOf, name, UNITS } from './common-fields';
import { guestPrices } from './price-sections';

const category: Block[] = [
  {
    fields: [
      name,
      field('rooms', 'rooms', say('Номера', 'Rooms'), { unique: true, brief: COUNTS.rooms }),
      field('money', 'price', say('Цена за ночь', 'Price for a night'), {
        hint: say('За весь номер', 'For the whole room'),
      }),
      field('number', 'area', say('Площадь', 'Area'), { unit: say('м²', 'm²'), optional: true }),
      description,
      field('photos', 'photos', say('Фотографии', 'Photos')),
    ],
  },
  {
    title: say('Сколько гостей', 'Capacity'),
    fields: [
      field('number', 'adults', say('Основных мест', 'Main beds'), { initial: 2, brief: COUNTS.guests }),
      field('number', 'children', say('Малышей без отдельного места', 'Small children with no bed'), { initial: 0 }),
      field('number', 'extraBeds', say('Дополнительных кроватей', 'Extra beds'), { initial: 0 }),
      field('money', 'extraBedPrice', say('Дополнительная кровать за ночь', 'Extra bed, per night'), {
        optional: say('как во всём отеле', 'the hotel’s usual price'),
        when: ({ extraBeds }) => extraBeds !== 0,
      }),
      guestPrices,
    ],
  },
  {
    fields: [
      field('texts', 'amenities', say('Удобства', 'Amenities'), { add: say('Добавить удобство', 'Add an amenity') }),
      field('list', 'beds', say('Кровати на выбор', 'A choice of beds'), {
        hint: say('Например, одна большая или две раздельные.', 'Such as one large bed or two single ones.'),
        add: say('Добавить вариант', 'Add a choice'),
        ids: 'bed',
        inline: true,
        named: ['name'],
        blocks: [{ fields: [{ ...name, label: say('Вариант', 'Choice') }] }],
      }),
    ],
  },
  {
    title: say('Связь с TravelLine', 'Link to TravelLine'),
    folded: true,
    fields: [
      field('line', 'travellineId', say('Код категории в TravelLine', 'The room type’s id in TravelLine'), {
        optional: true,
        unique: true,
        hint: say('Только если отель продаёт номера через TravelLine', 'Only if the hotel sells through TravelLine'),
      }),
    ],
  },
];

export const rooms: Section = {
  id: 'rooms',
  title: say('Номера', 'Rooms'),
  about: say('Категории, цены, фотографии и вместимость', 'Categories, prices, photos and beds'),
  blocks: [
    {
      fields: [
        field('list', 'categories', say('Категории номеров', 'Room categories'), {
          add: say('Добавить категорию', 'Add a category'),
          ids: 'room',
          required: true,
          named: ['name'],
          facts: ['price', 'rooms', 'adults'],
          preview: 'room',
          blocks: category,
        }),
      ],
    },
    {
      title: say('Дети и дополнительные кровати', 'Children and extra beds'),
      fields: [
        field('number', 'childRules.freeUpToAge', say('Дети живут бесплатно до', 'Children stay free up to'), {
          unit: UNITS.years,
          hint: say('Включительно', 'Inclusive'),
        }),
        field('number', 'childRules.cotUpToAge', say('Детская кроватка до', 'A cot is offered up to'), {
          unit: UNITS.years,
          hint: say('Включительно', 'Inclusive'),
        }),
        field('money', 'extraBedPrice', say('Дополнительная кровать за ночь', 'Extra bed, per night')),
      ],
    },
  ],
};

export const channels: Section = {
  id: 'channels',
  title: say('Календари площадок', 'Channel calendars'),
  about: say('Обмен календарями с сайтами бронирования', 'Share availability with booking sites'),
  blocks: [
    {
      fields: [
        field('list', 'channels', say('Площадки', 'Travel sites'), {
          hint: say(
            'Сайты, где продаются те же номера. После сохранения ссылки для них появятся на стойке, в разделе «Площадки».',
            'Sites that sell the same rooms. Once saved, the links to give them are at the desk, under Channels.',
          ),
          add: say('Добавить площадку', 'Add a site'),
          named: ['name'],
          facts: ['listings'],
          blocks: [
            {
              fields: [
                name,
                field('list', 'listings', say('Объявления', 'Listings'), {
                  hint: say(
                    'По одному на каждый номер, который там продаётся.',
                    'One for each room that is sold there.',
                  ),
                  add: say('Добавить объявление', 'Add a listing'),
                  brief: say(
                    '{n, plural, one {# объявление} few {# объявления} other {# объявлений}}',
                    '{n, plural, one {# listing} other {# listings}}',
                  ),
                  ids: 'listing',
                  inline: true,
                  required: true,
                  named: ['category'],
                  blocks: [
                    {
                      fields: [
                        field('choice', 'category', say('Категория', 'Category'), {
                          options: itemsOf('categories'),
                          wide: true,
                        }),
                        field(
                          'secret',
                          'url',
                          say('Ссылка на календарь площадки (iCal)', 'The site’s calendar address (iCal)'),
                          { optional: true, unique: true },
                        ),
                      ],
                    },
                  ],
                }),
              ],
            },
          ],
        }),
      ],
    },
  ],
};
