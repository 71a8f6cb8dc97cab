import { LEGAL_DOCUMENTS } from '@contract/legal';
import { LEGAL_TITLES } from '@/entities/legal/documents';
import { field, say, type Section } from './form';
import { asString } from '@contract/setting-paths';
import { timeZones } from './time-zones';
import { phoneFields, picture, title } from './common-fields';

export const hotel: Section = {
  id: 'hotel',
  title: say('Об отеле', 'The hotel'),
  about: say('Название, адрес, время заезда и выезда', 'Name, address, check-in and check-out times'),
  preview: 'welcome',
  blocks: [
    {
      fields: [
        field('text', 'name', say('Название отеля', 'The hotel’s name'), { required: true }),
        field('text', 'tagline', say('Девиз', 'Tagline'), {
          hint: say('Одна строка под приветствием', 'One line under the welcome'),
        }),
        field('text', 'address', say('Адрес', 'Address')),
        field('line', 'phone', say('Телефон стойки', 'Reception’s phone'), { input: 'phone', optional: true }),
        field('line', 'email', say('Электронная почта', 'Email'), { input: 'email', optional: true }),
      ],
    },
    {
      title: say('Время', 'Times'),
      fields: [
        field('time', 'checkIn', say('Заезд с', 'Check-in from')),
        field('time', 'checkOut', say('Выезд до', 'Check-out by')),
        field('choice', 'timezone', say('Часовой пояс', 'Time zone'), {
          wide: true,
          options: (wording) => timeZones(wording.language, asString(wording.hotel.timezone)),
        }),
      ],
    },
    {
      title: say('В интернете', 'On the internet'),
      fields: [
        field('line', 'website', say('Сайт отеля', 'The hotel’s website'), {
          input: 'email',
          optional: true,
          wide: true,
        }),
        field('line', 'publicUrl', say('Адрес этого портала', 'This portal’s address'), {
          input: 'email',
          optional: true,
          wide: true,
          hint: say(
            'По нему гости открывают портал со своих телефонов. Нужен для QR-кодов, ссылок в письмах и оплаты',
            'Where guests open the portal on their own phones. QR codes, links in emails and payments need it',
          ),
        }),
      ],
    },
  ],
};

export const look: Section = {
  id: 'look',
  title: say('Оформление', 'Appearance'),
  about: say('Логотип, фирменный цвет и заставка', 'Logo, brand colour and cover'),
  preview: 'welcome',
  blocks: [
    {
      fields: [
        field('colour', 'brand.color', say('Фирменный цвет', 'Brand colour'), {
          hint: say(
            'Слишком светлый цвет станет темнее, чтобы читался текст',
            'A pale colour is darkened, so that text can be read',
          ),
        }),
        field('photo', 'brand.logo', say('Логотип', 'Logo'), { optional: true }),
      ],
    },
    {
      title: say('Заставка', 'Cover'),
      hint: say('Её показывает киоск, пока ждёт гостя.', 'A kiosk shows it between guests.'),
      fields: [
        field('photo', 'brand.cover', say('Для горизонтального экрана', 'For a wide screen'), { optional: true }),
        field('photo', 'brand.coverPortrait', say('Для вертикального экрана', 'For an upright screen'), {
          optional: true,
        }),
      ],
    },
  ],
};

export const contacts: Section = {
  id: 'contacts',
  title: say('Контакты', 'Contacts'),
  about: say('Телефоны служб, часы работы, как добраться', 'Phones, opening hours and directions'),
  preview: 'contacts',
  blocks: [
    {
      fields: [
        field('list', 'contacts.phones', say('Телефоны', 'Phones'), {
          add: say('Добавить телефон', 'Add a phone'),
          named: ['title'],
          facts: ['number', 'note'],
          blocks: [{ fields: phoneFields }],
        }),
        field('list', 'contacts.emails', say('Электронная почта', 'Email addresses'), {
          add: say('Добавить адрес', 'Add an address'),
          named: ['title'],
          facts: ['address'],
          blocks: [
            { fields: [title, field('line', 'address', say('Адрес почты', 'Email address'), { input: 'email' })] },
          ],
        }),
        field('list', 'contacts.hours', say('Часы работы', 'Opening hours'), {
          add: say('Добавить часы работы', 'Add opening hours'),
          named: ['title'],
          facts: ['time'],
          blocks: [
            { fields: [title, field('text', 'time', say('Когда работает', 'When it is open'), { required: true })] },
          ],
        }),
        field('list', 'contacts.links', say('Соцсети и ссылки', 'Social networks and links'), {
          add: say('Добавить ссылку', 'Add a link'),
          named: ['title'],
          facts: ['url'],
          blocks: [{ fields: [title, field('line', 'url', say('Ссылка', 'Link'), { input: 'email', wide: true })] }],
        }),
      ],
    },
    {
      title: say('Как добраться', 'Getting here'),
      fields: [
        field('text', 'contacts.directions', say('Описание дороги', 'Directions'), { size: 'markdown' }),
        field('line', 'contacts.directionsUrl', say('Ссылка на отель в онлайн-картах', 'The hotel on an online map'), {
          input: 'email',
          optional: true,
          wide: true,
        }),
        field('photo', 'contacts.map', say('Схема проезда', 'Map'), { optional: true }),
      ],
    },
  ],
};

export const guide: Section = {
  id: 'guide',
  title: say('Путеводитель', 'Guide'),
  about: say('Статьи об отеле и окрестностях, такси', 'Articles about the hotel and the area, and taxis'),
  blocks: [
    {
      fields: [
        field('list', 'guide.articles', say('Статьи', 'Articles'), {
          hint: say('Их может прочитать любой, без входа.', 'Anyone can read them, with no sign-in.'),
          add: say('Добавить статью', 'Add an article'),
          named: ['title'],
          preview: 'article',
          blocks: [
            {
              fields: [
                title,
                field('text', 'text', say('Текст', 'Text'), { size: 'markdown', required: true }),
                picture,
              ],
            },
          ],
        }),
      ],
    },
    {
      fields: [
        field('list', 'guide.taxi', say('Такси', 'Taxis'), {
          add: say('Добавить такси', 'Add a taxi'),
          named: ['title'],
          facts: ['number', 'note'],
          blocks: [{ fields: phoneFields }],
        }),
      ],
    },
  ],
};

export const legal: Section = {
  id: 'legal',
  title: say('Правовые документы', 'Legal texts'),
  about: say('Правила проживания, условия, персональные данные', 'House rules, terms and personal data'),
  blocks: [
    {
      hint: say(
        'Пока вы не замените текст своим, гости видят шаблон с пометкой об этом. Покажите документы юристу.',
        'Until you put in your own text, guests see a template that is marked as one. Show the texts to a lawyer.',
      ),
      fields: LEGAL_DOCUMENTS.map((document) =>
        field('legal', `legal.${document}`, LEGAL_TITLES[document], { document }),
      ),
    },
  ],
};
