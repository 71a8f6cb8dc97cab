import type { Text } from './language';

export const MAX_IMPORT_BYTES = 50 * 1024 * 1024;

export const FILE_TOO_LARGE: Text = {
  ru: 'Файл больше 50 МБ. Разделите его на части.',
  en: 'The file is larger than 50 MB. Split it.',
};

/** The columns of Foyer's own export, in its order. */
export const EXPORTED_COLUMNS = {
  number: { ru: 'Номер брони', en: 'Booking number' },
  position: { ru: 'Позиция', en: 'Position' },
  status: { ru: 'Статус', en: 'Status' },
  start: { ru: 'Заезд', en: 'Arrival' },
  finish: { ru: 'Выезд', en: 'Departure' },
  nights: { ru: 'Ночей', en: 'Nights' },
  category: { ru: 'Категория', en: 'Category' },
  tariff: { ru: 'Тариф', en: 'Tariff' },
  door: { ru: 'Комната', en: 'Door' },
  adults: { ru: 'Взрослых', en: 'Adults' },
  children: { ru: 'Детей', en: 'Children' },
  ages: { ru: 'Возраст детей', en: 'Ages of children' },
  surname: { ru: 'Фамилия', en: 'Surname' },
  name: { ru: 'Имя', en: 'Name' },
  phone: { ru: 'Телефон', en: 'Phone' },
  email: { ru: 'Эл. почта', en: 'Email' },
  language: { ru: 'Язык', en: 'Language' },
  total: { ru: 'Сумма', en: 'Total' },
  penalty: { ru: 'Штраф', en: 'Penalty' },
  charges: { ru: 'Услуги на счёте', en: 'Charges' },
  paid: { ru: 'Оплачено', en: 'Paid' },
  wishes: { ru: 'Пожелания', en: 'Wishes' },
  bookedOn: { ru: 'Дата бронирования', en: 'Booked on' },
  ownNumber: { ru: 'Номер в Foyer', en: 'Foyer number' },
  earned: { ru: 'Выручка', en: 'Earned' },
  source: { ru: 'Источник', en: 'Source' },
  arrivalTime: { ru: 'Ожидается в', en: 'Expected at' },
  earlyTime: { ru: 'Ранний заезд с', en: 'Early check-in from' },
  earlyPrice: { ru: 'В т. ч. ранний заезд', en: 'Of which early check-in' },
  lateTime: { ru: 'Поздний выезд до', en: 'Late check-out until' },
  latePrice: { ru: 'В т. ч. поздний выезд', en: 'Of which late check-out' },
  company: { ru: 'Компания', en: 'Company' },
  inn: { ru: 'ИНН компании', en: 'Company INN' },
  kpp: { ru: 'КПП компании', en: 'Company KPP' },
  companyPhone: { ru: 'Телефон компании', en: 'Company phone' },
  companyAddress: { ru: 'Адрес компании', en: 'Company address' },
} satisfies Record<string, Text>;

/** All that a column of an imported file can mean. */
export const COLUMNS = {
  ...EXPORTED_COLUMNS,
  surnameFirst: { ru: 'ФИО', en: 'Surname and name' },
  surnameLast: { ru: 'Имя и фамилия', en: 'Full name' },
  guests: { ru: 'Имена гостей', en: 'Guest names' },
  mobile: { ru: 'Мобильный телефон', en: 'Mobile' },
  contact: { ru: 'Телефон или почта', en: 'Phone or email' },
  rooms: { ru: 'Количество номеров', en: 'Number of rooms' },
  givenCategory: { ru: 'Предоставленная категория', en: 'Assigned category' },
  infants: { ru: 'Младенцев', en: 'Infants' },
  nightPrice: { ru: 'Цена за ночь', en: 'Price per night' },
  due: { ru: 'Остаток к оплате', en: 'Balance due' },
  currency: { ru: 'Валюта', en: 'Currency' },
} satisfies Record<string, Text>;
export type Column = keyof typeof COLUMNS;
export const COLUMN_IDS = Object.keys(COLUMNS) as Column[];

/** The meaning of a column, a status or a category that is to be left out. No category's id has a star. */
export const SKIP = '*skip';

/**
 * What an import does with one booking. `differs` would be changed if updating were asked for, `kept` is never changed,
 * and `missing` came in an earlier file but is not in this one.
 */
export const IMPORT_OUTCOMES = ['add', 'change', 'cancel', 'differs', 'kept', 'missing', 'same'] as const;
export type ImportOutcome = (typeof IMPORT_OUTCOMES)[number];
