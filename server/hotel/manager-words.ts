import type { ErrorObject } from 'ajv';
import type { Text } from '@contract/language';
import type { Described } from './settings/fields';

const REQUIRED: Text = { ru: 'Заполните это поле', en: 'Fill this in' };
const WRONG: Text = { ru: 'Это значение не подходит', en: 'This value is not valid' };

const BY_KIND: Record<string, Text> = {
  roubles: {
    ru: 'Введите сумму от 0 до 100 000 000 ₽, например 3500 или 3500,50',
    en: 'Enter an amount from 0 to 100,000,000 ₽, such as 3500 or 3500.50',
  },
  day: { ru: 'Введите существующую дату, например 30.06.2027', en: 'Enter a date that exists, such as 30.06.2027' },
  time: { ru: 'Введите время, например 14:00', en: 'Enter a time, such as 14:00' },
  path: { ru: 'Этого файла больше нет. Добавьте его ещё раз', en: 'This file is no longer here. Add it again' },
  doors: {
    ru: 'Укажите номера комнат, например 101-110, или их количество',
    en: 'List the door numbers, such as 101-110, or give their count',
  },
  label: { ru: 'Введите текст', en: 'Enter some text' },
  email: {
    ru: 'Введите адрес почты, например hotel@example.com',
    en: 'Enter an email address, such as hotel@example.com',
  },
  timezone: { ru: 'Выберите часовой пояс из списка', en: 'Choose a time zone from the list' },
};

function rangeOf({ type, minimum, maximum }: Described): Text {
  return type === 'integer'
    ? {
        ru: `Введите целое число от ${minimum} до ${maximum}`,
        en: `Enter a whole number from ${minimum} to ${maximum}`,
      }
    : { ru: `Введите число от ${minimum} до ${maximum}`, en: `Enter a number from ${minimum} to ${maximum}` };
}

/** What is wrong, for someone who sees a form and not a file. */
export function managerWords({ keyword, parentSchema, data }: ErrorObject): Text {
  const schema = parentSchema as Described;
  if (keyword === 'additionalProperties') return { ru: 'Такой настройки нет', en: 'There is no such setting' };
  if (keyword === 'required' || keyword === 'minProperties' || data === '' || data === null) return REQUIRED;
  if (keyword === 'minItems') return { ru: 'Список не может быть пустым', en: 'This list cannot be empty' };
  const byKind = BY_KIND[schema.spelling ?? schema.format ?? ''];
  if (schema.enum) return { ru: 'Выберите один из вариантов', en: 'Choose one of the options' };
  return schema.advice ?? byKind ?? (schema.maximum === undefined ? WRONG : rangeOf(schema));
}
