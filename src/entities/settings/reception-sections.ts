import { DEFAULT_LIMITS } from '@contract/default-limits';
import type { Text } from '@contract/language';
import { DEFAULT_CALL_LIMITS } from '@contract/sign-in';
import { DEFAULT_UNPAID_CAPS } from '@contract/unpaid-caps';
import { AREAS } from '@/entities/feedback/labels';
import { type Block, type Field, field, fixed, say, type Section } from './form';
import { asGroup, asList } from '@contract/setting-paths';
import { usually, itemsOf, UNITS } from './common-fields';

export const checkIn: Section = {
  id: 'check-in',
  title: say('Заселение и киоски', 'Check-in and kiosks'),
  about: say('Самостоятельное заселение, Wi-Fi, ключи и замки', 'Self check-in, Wi-Fi, keys and locks'),
  blocks: [
    {
      title: say('Самостоятельное заселение', 'Self check-in'),
      fields: [
        field(
          'switch',
          'selfCheckIn.enabled',
          say('Гости могут заселяться и выезжать сами', 'Guests can check in and out by themselves'),
        ),
        field(
          'switch',
          'selfCheckIn.unattended',
          say('Выдавать ключ без проверки документа сотрудником', 'Give the key without staff confirming the document'),
        ),
        field(
          'switch',
          'selfCheckIn.letter',
          say('Накануне заезда отправлять приглашение по почте', 'Email an invitation the day before'),
        ),
        field('phone', 'selfCheckIn.dutyPhone', say('Телефон дежурного', 'Duty phone'), {
          optional: true,
          hint: say(
            'Получит SMS, если стойка минуту не отвечает гостю',
            'Gets an SMS when the desk leaves a guest unanswered for a minute',
          ),
        }),
        field(
          'number',
          'selfCheckIn.keepRegisterDays',
          say('Хранить анкеты после выезда', 'Keep the register after departure'),
          { unit: UNITS.days },
        ),
      ],
    },
    {
      title: say('Что узнаёт гость', 'What a guest is told'),
      fields: [
        field('text', 'keyPickup', say('Где получить ключ', 'Where to collect the key'), { size: 'long' }),
        field('part', 'selfCheckIn.wifi', say('Сообщать данные Wi-Fi', 'Tell guests about the Wi-Fi')),
        field('line', 'selfCheckIn.wifi.network', say('Название сети', 'Network name')),
        field('line', 'selfCheckIn.wifi.password', say('Пароль Wi-Fi', 'Wi-Fi password'), {
          optional: say('без пароля', 'none'),
        }),
        field('list', 'selfCheckIn.directions', say('Как пройти в номер', 'Directions to the rooms'), {
          add: say('Добавить маршрут', 'Add directions'),
          named: ['doors'],
          untitled: say('Остальные номера', 'All other rooms'),
          facts: ['text'],
          blocks: [
            {
              fields: [
                field('doors', 'doors', say('Номера', 'Rooms'), {
                  hint: say('Оставьте пустым для всех остальных', 'Leave it empty for all the others'),
                }),
                field('text', 'text', say('Как пройти', 'Directions'), { size: 'long', required: true }),
              ],
            },
          ],
        }),
      ],
    },
    {
      title: say('Замки', 'Locks'),
      fields: [
        field('part', 'locks', say('Двери открываются по коду', 'Doors open with a code'), {
          hint: say('Иначе все ключи выдаёт стойка', 'Otherwise reception hands over every key'),
        }),
        field('choice', 'locks.provider', say('Что стоит на большинстве дверей', 'Usual type of lock'), {
          wide: true,
          options: fixed({
            ttlock: say('Электронные замки TTLock', 'TTLock locks'),
            'key-box': say('Ключницы с кодом', 'Key boxes with a code'),
          }),
        }),
        field('doors', 'locks.keyBoxes', say('Номера с ключом в ключнице', 'Rooms whose key is in a box')),
        field(
          'doors',
          'locks.ordinary',
          say('Номера, ключ от которых выдаёт стойка', 'Rooms whose key reception hands over'),
        ),
        field(
          'list',
          'locks.doors',
          say('Замки, названные не по номеру', 'Locks that are not named after their doors'),
          {
            add: say('Добавить замок', 'Add a lock'),
            when: ({ locks }) => asGroup(locks).provider === 'ttlock' || asList(asGroup(locks).doors).length > 0,
            inline: true,
            named: ['door'],
            blocks: [
              {
                fields: [
                  field('line', 'door', say('Номер', 'Room'), { unique: true }),
                  field('line', 'lock', say('Имя или код в TTLock', 'Name or id in TTLock'), { unique: true }),
                ],
              },
            ],
          },
        ),
      ],
    },
    {
      title: say('Киоски', 'Kiosks'),
      fields: [
        field(
          'switch',
          'kiosk.nightlyRestart',
          say('Перезапускать и обновлять каждую ночь', 'Restart and update each night'),
        ),
        field('time', 'kiosk.restartAt', say('Время перезапуска', 'Restart at'), {
          when: ({ kiosk }) => asGroup(kiosk).nightlyRestart === true,
        }),
        field(
          'number',
          'kiosk.idleSeconds',
          say('Спросить «Вы ещё здесь?» через', 'Ask "Are you still there?" after'),
          { unit: say('с', 's') },
        ),
      ],
    },
  ],
};

const answer: Block = {
  fields: [
    field('text', 'text', say('Надпись', 'Label'), { required: true }),
    field('choice', 'type', say('Что делает гость', 'What the guest does'), {
      initial: 'list',
      drops: ['link', 'into'],
      options: fixed({
        list: say('нажимает кнопку', 'taps a button'),
        number: say('вводит число', 'types a number'),
        date: say('выбирает дату заезда', 'picks the arrival date'),
        text: say('пишет администратору', 'writes to reception'),
        link: say('открывает ссылку', 'opens a link'),
      }),
    }),
    field('choice', 'next', say('Следующий шаг', 'Next step'), {
      options: itemsOf('chat.robot', 'say'),
      optional: say('Не выбран', 'None'),
      when: ({ type }) => type !== 'link',
    }),
    field('choice', 'into', say('Что означает число', 'What the number means'), {
      optional: say('Ничего для поиска', 'Not used in the search'),
      when: ({ type }) => type === 'number',
      options: fixed({ nights: say('Сколько ночей', 'Nights'), adults: say('Сколько взрослых', 'Adults') }),
    }),
    field('line', 'link', say('Ссылка', 'Link'), {
      input: 'email',
      optional: true,
      when: ({ type }) => type === 'link',
    }),
  ],
};

const robot = field('list', 'chat.robot', say('Сценарий робота', 'The chatbot’s dialogue'), {
  hint: say(
    'Разговор начинается с первого шага. Пока шагов нет, работает встроенный сценарий.',
    'It begins at the first step. With no steps, the built-in dialogue is used.',
  ),
  add: say('Добавить шаг', 'Add a step'),
  ids: 'step',
  named: ['say'],
  facts: ['do', 'answers'],
  preview: 'robotStep',
  blocks: [
    {
      fields: [
        field('text', 'say', say('Что говорит робот', 'What the chatbot says'), { size: 'long', required: true }),
        field('choice', 'do', say('Что он делает', 'What it does'), {
          optional: say('Ничего', 'Nothing'),
          options: fixed({
            availability: say('Показывает свободные номера', 'Shows available rooms'),
            operator: say('Зовёт администратора', 'Calls reception'),
          }),
        }),
        field('list', 'answers', say('Ответы гостя', 'The guest’s answers'), {
          add: say('Добавить ответ', 'Add an answer'),
          inline: true,
          named: ['text'],
          blocks: [answer],
        }),
      ],
    },
  ],
});

const areaNames = Object.fromEntries(Object.entries(AREAS).map(([area, { name }]) => [area, name]));

export const chat: Section = {
  id: 'chat',
  preview: 'chat',
  title: say('Чат и отзывы', 'Chat and feedback'),
  about: say('Приветствие, робот, быстрые ответы', 'The greeting, the chatbot and quick replies'),
  blocks: [
    {
      title: say('Чат', 'Chat'),
      fields: [
        field('switch', 'chat.enabled', say('Гости могут писать в чат', 'Guests can write in the chat')),
        field('text', 'chat.greeting', say('Приветствие', 'Greeting')),
        field('text', 'chat.manager.name', say('Как подписаны ответы', 'Name on replies'), { required: true }),
        field('time', 'chat.manager.from', say('В сети с', 'Online from')),
        field('time', 'chat.manager.to', say('В сети до', 'Online until')),
        field('photo', 'chat.manager.photo', say('Фото администратора', 'Reception’s photo'), { optional: true }),
      ],
    },
    {
      fields: [
        field('texts', 'chat.quickReplies', say('Быстрые ответы', 'Quick replies'), {
          hint: say('Администратор вставляет их одним нажатием.', 'Reception inserts them with a tap.'),
          add: say('Добавить ответ', 'Add a reply'),
        }),
      ],
    },
    { fields: [robot] },
    {
      title: say('Отзывы', 'Feedback'),
      fields: [
        field('switch', 'feedback.enabled', say('Гости могут оставлять отзывы', 'Guests can leave feedback')),
        field('choices', 'feedback.areas', say('Что они оценивают', 'What they rate'), { options: fixed(areaNames) }),
      ],
    },
    {
      title: say('Хранение переписки', 'Keeping chats'),
      folded: true,
      fields: [
        field('number', 'chat.keepDays', say('Хранить после последнего сообщения', 'Keep after the last message'), {
          unit: UNITS.days,
        }),
        field('number', 'chat.storageMb', say('Место для файлов всех чатов', 'File storage for all chats'), {
          unit: UNITS.megabytes,
        }),
        field('number', 'chat.storagePerChatMb', say('Место для файлов одного чата', 'File storage per chat'), {
          unit: UNITS.megabytes,
        }),
        field('line', 'chat.url', say('Адрес отдельного сервера чата', 'Address of a separate chat server'), {
          input: 'email',
          optional: say('этот же сервер', 'this same server'),
          wide: true,
          hint: say(
            'Только ваш собственный сервер Foyer: он получает доступ к данным гостей',
            'Only a Foyer server of your own: it gets access to guests’ data',
          ),
        }),
      ],
    },
  ],
};

const limit = (key: string, label: Text, usual: number): Field =>
  field('number', key, label, { optional: usually(usual) });

const cap = (name: keyof typeof DEFAULT_UNPAID_CAPS, label: Text): Field =>
  limit(`unpaidBookings.${name}`, label, DEFAULT_UNPAID_CAPS[name]);

export const limits: Section = {
  id: 'limits',
  title: say('Защита от злоупотреблений', 'Abuse protection'),
  about: say('Лимиты на брони без оплаты, звонки и сообщения', 'Limits on unpaid bookings, calls and messages'),
  blocks: [
    {
      title: say('Неоплаченные брони', 'Unpaid bookings'),
      hint: say(
        'Обычные значения подходят большинству отелей: поля можно оставить пустыми.',
        'The usual values suit most hotels, so these can stay empty.',
      ),
      fields: [
        cap('perPhone', say('На один телефон', 'For one phone')),
        cap('perAddress', say('С одного IP-адреса', 'From one IP address')),
        cap('perKiosk', say('С одного киоска', 'From one kiosk')),
        field('percent', 'unpaidBookings.percentOfRooms', say('Доля всех номеров', 'Share of all rooms'), {
          optional: usually(DEFAULT_UNPAID_CAPS.percentOfRooms),
        }),
        field(
          'percent',
          'unpaidBookings.percentForOne',
          say('Доля номеров в одни руки', 'Share of rooms for one guest'),
          {
            optional: usually(DEFAULT_UNPAID_CAPS.percentForOne),
          },
        ),
      ],
    },
    {
      title: say('Звонки для входа, в сутки', 'Sign-in calls in a day'),
      fields: [
        limit('signIn.callsPerPhone', say('На один телефон', 'To one phone'), DEFAULT_CALL_LIMITS.perPhone),
        limit(
          'signIn.callsPerAddress',
          say('С одного IP-адреса или киоска', 'From one IP address or kiosk'),
          DEFAULT_CALL_LIMITS.perAddress,
        ),
        limit('signIn.callsPerDay', say('На весь отель', 'For the whole hotel'), DEFAULT_CALL_LIMITS.perHotel),
      ],
    },
    {
      title: say('С одного IP-адреса или киоска', 'From one IP address or kiosk'),
      fields: [
        cap('newPerHour', say('Новых броней в час', 'New bookings an hour')),
        cap('lettersPerDay', say('Писем на один ящик в сутки', 'Emails to one address a day')),
        limit('chat.newChatsPerHour', say('Новых чатов в час', 'New chats an hour'), DEFAULT_LIMITS.newChatsPerHour),
        limit(
          'chat.messagesPerHour',
          say('Сообщений в одном чате в час', 'Messages in one chat an hour'),
          DEFAULT_LIMITS.chatMessagesPerHour,
        ),
        limit('chat.uploadsPerDay', say('Файлов в сутки', 'Files a day'), DEFAULT_LIMITS.chatUploadsPerDay),
        limit('feedback.perHour', say('Отзывов в час', 'Reviews an hour'), DEFAULT_LIMITS.reviewsPerHour),
        limit(
          'requestsPerMinute',
          say('Запросов к серверу в минуту', 'Requests a minute'),
          DEFAULT_LIMITS.requestsPerMinute,
        ),
        limit(
          'socketsPerAddress',
          say('Открытых страниц сразу', 'Pages open at once'),
          DEFAULT_LIMITS.socketsPerAddress,
        ),
      ],
    },
  ],
};
