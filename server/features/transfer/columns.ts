import type { BookingStatus } from '@contract/api/bookings';
import { type Column, COLUMNS } from '@contract/imports';
import type { Text } from '@contract/language';
import { foldText } from '@contract/names';
import type { DateOrder } from '@contract/read-day';

/** Spellings beside a column's own two names, separated by commas. */
const OTHER_HEADINGS: Partial<Record<Column, string>> = {
  number: `номер бронирования, no брони, no бронирования, бронь, код брони, код бронирования, id брони, id бронирования,
    внешний номер, фолио, фолио no, no фолио, номер фолио, номер подтверждения, код подтверждения, booking, booking id,
    booking no, booking reference, book number, reservation, reservation number, reservation no, reservation id,
    external number, external id, confirmation number, confirmation code, number booking, folio no, folio number`,
  status: 'статус брони, статус бронирования, состояние, booking status, reservation status',
  start: `дата заезда, дата и время заезда, прибытие, дата прибытия, дата начала, arrival date, check in, check in date,
    start, start date`,
  finish: `дата выезда, дата и время выезда, отъезд, дата отъезда, дата окончания, departure date, check out,
    check out date, finish, end, end date`,
  nights: `ночи, количество ночей, кол-во ночей, длительность ночей, продолжительность ночей, no of nights,
    number of nights, duration nights`,
  rooms: 'номеров, кол-во номеров, no of rooms, room count',
  category: `категория номера, категории номеров, тип номера, запрошенная категория, room type, room types, room category,
    unit type, requested category, listing, объявление`,
  givenCategory: 'фактическая категория, space category, assigned room type',
  tariff: 'тарифный план, rate plan, rate name',
  door: 'номер комнаты, no комнаты, room number, room numbers, room no, space number',
  adults: 'взрослые, количество взрослых, кол-во взрослых, no of adults, number of adults',
  children: 'дети, количество детей, кол-во детей, no of children, number of children',
  infants: 'младенцы, количество младенцев, no of infants, number of infants',
  ages: "children ages, children's ages, child ages, ages",
  surname: 'фамилия гостя, last name, family name',
  name: 'имя гостя, first name, given name',
  surnameFirst: 'фио гостя, гость, фамилия и имя, гость фио, фамилия имя отчество',
  surnameLast: 'guest, guest name',
  phone: 'тел, номер телефона, телефон гостя, контактный телефон, phone number, telephone',
  mobile: 'мобильный, моб телефон, телефон моб, сотовый, mobile phone, mobile number, phone mobile',
  contact: 'контакт, контакты, contact',
  email: 'почта, электронная почта, email address',
  total: `итого, стоимость, общая стоимость, сумма брони, стоимость брони, стоимость проживания, стоимость всего,
    сумма с ндс, стоимость с ндс, amount, total amount, total price, grand total`,
  nightPrice: `стоимость за ночь, сумма за ночь, цена за сутки, стоимость за сутки, сумма за сутки, цена ночи,
    стоимость ночи, nightly rate, rate per night, amount per night, total per night, daily rate, adr`,
  paid: 'предоплата, внесено, сумма оплаты, amount paid, paid amount, prepaid',
  due: 'долг, задолженность, amount due',
  wishes: 'комментарий, примечание, примечания, comment, comments, notes, remarks',
  bookedOn: 'дата брони, дата создания, booking date, booked, reservation date, created',
  source: 'источник брони, источник бронирования, канал, канал продаж, площадка, booking source, channel',
  company: 'организация, компания-плательщик, название компании, company name',
  inn: 'инн, inn',
  kpp: 'кпп, kpp',
};

/** What an export writes, and the other spellings that an import knows. */
export const STATUSES: Record<BookingStatus, Text & { also?: string }> = {
  held: { ru: 'Ожидает оплаты', en: 'Held' },
  confirmed: {
    ru: 'Подтверждено',
    en: 'Confirmed',
    also: `подтверждена, подтвержден, забронировано, активна, новая, новое, новый, проверено, проверена, проверен, booked,
      reserved, ok, new, verified, arriving today, arriving tomorrow, arriving in days, trip change requested`,
  },
  checked_in: {
    ru: 'Проживает',
    en: 'Checked in',
    also: 'заселен, заселена, заселено, заехал, check in, in house, currently hosting, checking out today, checking out tomorrow',
  },
  checked_out: {
    ru: 'Выехал',
    en: 'Checked out',
    also: 'выехала, выселен, завершено, завершена, check out, departed, past guest, review guest, awaiting guest review',
  },
  cancelled: {
    ru: 'Отменено',
    en: 'Cancelled',
    also: `отменена, отменен, отмена, аннулировано, аннулирована, отменено гостем, отменено отелем, canceled,
      cancelled by guest, canceled by guest, cancelled by hotel, cancelled by host, canceled by host, cancelled by you,
      canceled by you, cancelled by airbnb, canceled by airbnb`,
  },
  expired: { ru: 'Истекло', en: 'Expired', also: 'истекла' },
  no_show: { ru: 'Незаезд', en: 'No-show', also: 'неявка, не заехал' },
};

const MAX_HEADING_LENGTH = 100;
const folded = (text: string): string => foldText(text.slice(0, MAX_HEADING_LENGTH).normalize('NFKC'));

/** Letter case, spacing and punctuation make no difference. Every word does, and so does a per cent or a currency sign. */
export function bare(text: string): string {
  return folded(text)
    .replaceAll('#', 'no')
    .replace(/[^\p{L}\p{Sc}\d%]/gu, '');
}

export function finderOf<Key>(spellings: readonly (readonly [Key, string])[]): (text: string) => Key | undefined {
  const keys = new Map(spellings.flatMap(([key, list]) => list.split(',').map((each) => [bare(each), key] as const)));
  return (text) => keys.get(bare(text));
}

const knownStatus = finderOf(
  (Object.keys(STATUSES) as BookingStatus[]).map((status) => [status, Object.values(STATUSES[status]).join()]),
);

export const statusNamed = (text: string): BookingStatus | undefined =>
  knownStatus(text.replace(/^(arriving in) \d+/i, '$1'));

const knownColumn = finderOf(
  (Object.keys(COLUMNS) as Column[]).map((column) => [
    column,
    [COLUMNS[column].ru, COLUMNS[column].en, OTHER_HEADINGS[column] ?? []].flat().join(),
  ]),
);

/** Notes that change nothing: roubles, heads and pieces. */
const PLAIN_UNIT = /[(,]\s*((в|in) )?(руб(лях|ли|лей)?|р|ru[br]|ro?ubles|₽|чел|шт|лет)\.?\s*\)?$|\s*₽$| (руб\.?|rub)$/;
const DATE_PATTERN = /\(\s*(дд|dd|мм|mm|гггг|yyyy)[./-](дд|dd|мм|mm)[./-](дд|dd|г{2,4}|y{2,4})\s*\)$/;

const withoutPlainNote = (heading: string): string => folded(heading).replace(PLAIN_UNIT, '').replace(DATE_PATTERN, '');

/** The heading without a note that changes nothing, in the form in which headings are compared. */
export const essenceOf = (heading: string): string => bare(withoutPlainNote(heading));

/** Only if every word of the heading is understood. */
export const columnNamed = (heading: string): Column | undefined => knownColumn(withoutPlainNote(heading));

/** The column that it would be without its note, as in "Total (before tax)". */
export function columnResembled(heading: string): Column | undefined {
  return knownColumn(heading.replace(/\([^()]*\)/g, '')) ?? knownColumn(heading.replace(/[(,].*/s, ''));
}

/** For a heading such as "Arrival (mm/dd/yyyy)". */
export function orderNamedBy(heading: string): DateOrder | undefined {
  const first = DATE_PATTERN.exec(folded(heading))?.[1] ?? '';
  return /^[дd]/.test(first) ? 'dmy' : /^[мm]/.test(first) ? 'mdy' : undefined;
}
