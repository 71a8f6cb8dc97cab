import { isDay } from './dates';
import { isInn, isKpp } from './inn';
import type { Text } from './language';
import { isName } from './names';
import { normalizePhone } from './phone';

const EMAIL =
  /^[\p{L}\d!#$%&'*+/=?^_`{|}~-]+(\.[\p{L}\d!#$%&'*+/=?^_`{|}~-]+)*@([\p{L}\d][\p{L}\d-]*\.)+\p{L}[\p{L}\d-]+$/u;

/** The string formats that schemas may name. The server and the forms check them with the same functions. */
export const formats = {
  date: isDay,
  time: (text: string): boolean => /^([01]\d|2[0-3]):[0-5]\d$/.test(text),
  email: (text: string): boolean => text.length <= 254 && EMAIL.test(text),
  phone: (text: string): boolean => normalizePhone(text) !== null,
  name: isName,
  inn: isInn,
  kpp: isKpp,
  'not-blank': (text: string): boolean => text.trim() !== '',
};

export type Format = keyof typeof formats;

export const formatProblems: Record<Format, Text> = {
  date: { ru: 'Такой даты нет', en: 'There is no such date' },
  time: { ru: 'Нужно время в виде 14:00', en: 'Enter a time such as 14:00' },
  email: { ru: 'Некорректный email', en: 'Enter a valid email address' },
  phone: { ru: 'Некорректный телефон', en: 'Enter a valid phone number' },
  name: { ru: 'Только буквы, без цифр и символов', en: 'Letters only, with no digits or symbols' },
  inn: { ru: 'Некорректный ИНН: проверьте цифры', en: 'Incorrect INN: check the digits' },
  kpp: { ru: 'Некорректный КПП: в нём 9 знаков', en: 'Incorrect KPP: it has 9 characters' },
  'not-blank': { ru: 'Обязательное поле', en: 'Required field' },
};
