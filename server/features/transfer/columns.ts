import type { BookingStatus } from '@contract/api/bookings';
import type { Text } from '@contract/language';
import { foldText } from '@contract/names';

/** What an export writes, and the other spellings that an import knows, separated by commas. */
interface Term extends Text {
  also?: string;
}

export const COLUMNS = {
  number: {
    ru: 'Номер брони',
    en: 'Booking number',
    also: 'номер бронирования, no брони, no бронирования, бронь, код брони, id брони, внешний номер, booking, booking id, booking no, reservation, reservation number, reservation id, external number, external id, confirmation number, number booking',
  },
  position: { ru: 'Позиция', en: 'Position' },
  status: {
    ru: 'Статус',
    en: 'Status',
    also: 'статус брони, статус бронирования, состояние, booking status, reservation status',
  },
  start: {
    ru: 'Заезд',
    en: 'Arrival',
    also: 'дата заезда, прибытие, дата прибытия, arrival date, check in, check in date, start',
  },
  finish: {
    ru: 'Выезд',
    en: 'Departure',
    also: 'дата выезда, отъезд, дата отъезда, departure date, check out, check out date, finish, end',
  },
  nights: { ru: 'Ночей', en: 'Nights', also: 'ночи, количество ночей, кол-во ночей' },
  category: { ru: 'Категория', en: 'Category', also: 'категория номера, тип номера, room type, room category' },
  tariff: { ru: 'Тариф', en: 'Tariff', also: 'тарифный план, rate plan' },
  door: { ru: 'Комната', en: 'Door', also: 'номер комнаты, no комнаты, room number, room no' },
  adults: { ru: 'Взрослых', en: 'Adults', also: 'взрослые, количество взрослых, кол-во взрослых' },
  children: { ru: 'Детей', en: 'Children', also: 'дети, количество детей, кол-во детей' },
  ages: { ru: 'Возраст детей', en: 'Ages of children', also: 'children ages, child ages, ages' },
  surname: { ru: 'Фамилия', en: 'Surname', also: 'фамилия гостя, last name, family name' },
  name: { ru: 'Имя', en: 'Name', also: 'имя гостя, first name, given name' },
  surnameFirst: { ru: 'ФИО', en: 'Surname and name', also: 'фио гостя, гость, фамилия и имя' },
  surnameLast: { ru: 'Имя и фамилия', en: 'Full name', also: 'guest, guest name' },
  phone: { ru: 'Телефон', en: 'Phone', also: 'тел, номер телефона, телефон гостя, phone number, telephone, mobile' },
  email: { ru: 'Эл. почта', en: 'Email', also: 'почта, электронная почта, email address' },
  language: { ru: 'Язык', en: 'Language' },
  total: {
    ru: 'Сумма',
    en: 'Total',
    also: 'итого, стоимость, общая стоимость, сумма брони, amount, total amount, total price',
  },
  penalty: { ru: 'Штраф', en: 'Penalty' },
  charges: { ru: 'Услуги на счёте', en: 'Charges' },
  paid: { ru: 'Оплачено', en: 'Paid', also: 'предоплата, внесено, сумма оплаты, amount paid, paid amount, prepaid' },
  wishes: { ru: 'Пожелания', en: 'Wishes', also: 'комментарий, примечание, comment, comments, notes' },
  bookedOn: { ru: 'Дата бронирования', en: 'Booked on', also: 'дата брони, дата создания, booking date, created' },
  ownNumber: { ru: 'Номер в Foyer', en: 'Foyer number' },
  earned: { ru: 'Выручка', en: 'Earned' },
} satisfies Record<string, Term>;
export type Column = keyof typeof COLUMNS;

/** These may as well mean a door or a row's count, so they stand for the booking's number only if nothing else does. */
const VAGUE_NUMBERS = ['номер', 'number', 'id', 'no'];

export const STATUSES: Record<BookingStatus, Term> = {
  held: { ru: 'Ожидает оплаты', en: 'Held' },
  confirmed: {
    ru: 'Подтверждено',
    en: 'Confirmed',
    also: 'подтверждена, подтвержден, забронировано, активна, новая, booked, reserved',
  },
  checked_in: { ru: 'Проживает', en: 'Checked in', also: 'заселен, заселена, заехал, check in, in house' },
  checked_out: { ru: 'Выехал', en: 'Checked out', also: 'выехала, выселен, завершено, завершена, check out, departed' },
  cancelled: {
    ru: 'Отменено',
    en: 'Cancelled',
    also: 'отменена, отменен, отмена, аннулировано, аннулирована, canceled',
  },
  expired: { ru: 'Истекло', en: 'Expired', also: 'истекла' },
  no_show: { ru: 'Незаезд', en: 'No-show', also: 'неявка, не заехал' },
};

/** Letter case, spacing, punctuation and a note such as "(руб.)" make no difference. */
function bare(text: string): string {
  return foldText(text.normalize('NFKC'))
    .replace(/\([^()]*\)|, ?(руб|rub).*/g, '')
    .replace(/[^\p{L}\d]/gu, '');
}

function finderOf<Key extends string>(terms: Record<Key, Term>): (text: string) => Key | undefined {
  const spellings = (Object.entries(terms) as [Key, Term][]).flatMap(([key, { ru, en, also }]) =>
    [ru, en, ...(also?.split(',') ?? [])].map((spelling) => [bare(spelling), key] as const),
  );
  const keys = new Map(spellings);
  return (text) => keys.get(bare(text.slice(0, 100)));
}

export const statusNamed = finderOf(STATUSES);
const columnNamed = finderOf(COLUMNS);

export function columnsNamed(headings: readonly string[]): (Column | undefined)[] {
  const columns = headings.map(columnNamed);
  if (columns.includes('number')) return columns;
  const vague = VAGUE_NUMBERS.map((name) => headings.findIndex((heading) => bare(heading.slice(0, 100)) === name));
  const place = vague.find((index) => index >= 0);
  return place === undefined ? columns : columns.with(place, 'number');
}
