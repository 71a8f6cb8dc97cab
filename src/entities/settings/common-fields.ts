import { addDays, formatDay, WEEKDAYS } from '@contract/dates';
import type { Text } from '@contract/language';
import { dayHasPassed } from './cautions';
import { type Field, field, type Options, say } from './form';
import { asString, groupsAt, textIn } from '@contract/setting-paths';

export const UNITS = {
  minutes: say('мин', 'min'),
  hours: say('ч', 'h'),
  days: say('дн.', 'days'),
  years: say('лет', 'years'),
  megabytes: say('МБ', 'MB'),
};

export const NO_LIMIT = say('без ограничения', 'no limit');
export const usually = (value: number): Text => say(`обычно ${value}`, `usually ${value}`);

const ANY_MONDAY = '2024-01-01';

export const weekdays: Options = ({ language }) =>
  [...WEEKDAYS.slice(1), WEEKDAYS[0]].map((value, at) => ({
    value,
    label: formatDay(addDays(ANY_MONDAY, at), language, { weekday: 'short' }),
  }));

/** The items of another list, by their names. */
export const itemsOf =
  (list: string, nameKey = 'name'): Options =>
  ({ hotel, language }) =>
    groupsAt(hotel, list).map((item) => ({
      value: asString(item.id),
      label: textIn(item[nameKey] ?? item.id, language) || say('Без названия', 'Untitled')[language],
    }));

const NAME = say('Название', 'Name');

export const name = field('text', 'name', NAME, { required: true });
export const title = field('text', 'title', NAME, { required: true });
export const description = field('text', 'description', say('Описание', 'Description'), { size: 'long' });
export const price = field('money', 'price', say('Цена', 'Price'));
export const picture = field('photo', 'picture', say('Фото', 'Photo'), { optional: true });

export const categories = field('choices', 'categories', say('Категории номеров', 'Room categories'), {
  options: itemsOf('categories'),
  optional: say('Все', 'All'),
});

export const minNights = (hint?: Text): Field =>
  field('number', 'minNights', say('Минимум ночей', 'Minimum nights'), {
    initial: 1,
    hint,
    brief: say(
      '{n, plural, =1 { } one {от # ночи} other {от # ночей}}',
      '{n, plural, =1 { } other {# nights or more}}',
    ),
  });

export const FROM = say('с {value}', 'from {value}');
export const UNTIL = say('по {value}', 'until {value}');
export const YEAR_HINT = say(
  'Дата без года, например 01.06, повторяется каждый год.',
  'A date with no year, such as 01.06, comes round every year.',
);

export const seasonDays = (blank: Text): Field[] => [
  field('season', 'from', say('Первый день', 'First day'), { optional: blank, brief: FROM }),
  field('season', 'to', say('Последний день', 'Last day'), { optional: blank, brief: UNTIL, caution: dayHasPassed }),
];

export const phoneFields: Field[] = [
  field('text', 'title', say('Чей телефон', 'Whose phone'), { required: true }),
  field('line', 'number', say('Телефон', 'Phone'), { input: 'phone' }),
  field('text', 'note', say('Примечание', 'Note')),
];
