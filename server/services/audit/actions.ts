import { type Day, formatDay, formatDayRange, type TimeOfDay } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { type LedgerMethod, METHOD_NAMES } from '@contract/ledger';
import { formatMoney, type Kopecks } from '@contract/money';
import { groupBy } from '../../platform/db/batches';
import { ADMIN_ACTIONS } from './admin-actions';
import { FEED_ACTIONS } from './feed-actions';
import { IMPORT_ACTIONS } from './import-actions';
import { KEY_ACTIONS } from './key-actions';
import { KIOSK_ACTIONS } from './kiosk-actions';
import { LINK_ACTIONS } from './link-actions';
import { REGISTER_ACTIONS } from './register-actions';
import { fixed, same, says, type Words } from './words';

// Every action of the audit, and how its facts are put into words. Rows outlive releases, so a code and the shape of
// its facts never change. Facts outlive an erased guest too, so they name nobody.

/** What a booking has become. `sale` is null once it has fallen through. */
export interface BookingFacts {
  sale: { start: Day; finish: Day; rooms: Text[]; total: Kopecks } | null;
  penalty: Kopecks;
}

/** A few rooms are each named, and a group's are counted. */
function listRooms(names: readonly string[]): string {
  return [...groupBy(names, (name) => name)]
    .flatMap(([name, alike]) => (alike.length > 2 ? [`${name} × ${alike.length}`] : alike))
    .join(' + ');
}

function aboutBooking(ru: string, en: string): Words<BookingFacts> {
  return ({ sale, penalty }, language) => {
    const parts = [
      sale && formatDayRange(sale.start, sale.finish, language),
      sale && listRooms(sale.rooms.map((name) => name[language])),
      sale && formatMoney(sale.total, language),
      penalty > 0 && `${{ ru: 'штраф', en: 'penalty' }[language]} ${formatMoney(penalty, language)}`,
    ];
    return same([{ ru, en }[language], parts.filter(Boolean).join(', ')].filter(Boolean).join(': '));
  };
}

function aboutSum(ru: string, en: string): Words<{ amount: Kopecks; method?: LedgerMethod; title?: Text }> {
  return ({ amount, method, title }, language) => {
    const how = method ? ` (${METHOD_NAMES[method][language].toLowerCase()})` : '';
    return same(
      `${{ ru, en }[language]}${how}: ${formatMoney(amount, language)}${title ? `. ${title[language]}` : ''}`,
    );
  };
}

function aboutDoors(ru: string, en: string, between = ', '): Words<{ doors: string[] }> {
  return ({ doors }, language) => same([{ ru, en }[language], doors.join(between)].filter(Boolean).join(': '));
}

/** A category that has only a count may have no door to name. */
interface RoomFacts {
  door: string | null;
  category: Text;
}

function roomName({ door, category }: RoomFacts): Text {
  return door === null
    ? { ru: `Номер категории «${category.ru}»`, en: `A "${category.en}" room` }
    : { ru: `Номер ${door}`, en: `Room ${door}` };
}

function aboutRoom(ru: string, en: string): Words<RoomFacts & { from?: Day; to?: Day }> {
  return ({ from, to, ...room }, language) => {
    const nights = from && to ? `: ${formatDayRange(from, to, language, true)}` : '';
    return same(`${roomName(room)[language]} ${{ ru, en }[language]}${nights}`);
  };
}

function aboutOrder(ru: string, en: string): Words<{ order: Text }> {
  return ({ order }) => ({ ru: `${order.ru}: ${ru}`, en: `${order.en}: ${en}` });
}

const SETTLED = {
  cash: { ru: 'наличными', en: 'in cash' },
  terminal: { ru: 'картой', en: 'by card' },
  room: { ru: 'на счёт номера', en: 'to the room' },
};

export const CORRECTED_FIELDS = {
  surname: { ru: 'фамилия', en: 'surname' },
  name: { ru: 'имя', en: 'name' },
  fathername: { ru: 'отчество', en: 'patronymic' },
  phone: { ru: 'телефон', en: 'phone' },
  email: { ru: 'email', en: 'email' },
  birthday: { ru: 'дата рождения', en: 'birthday' },
};
export type CorrectedField = keyof typeof CORRECTED_FIELDS;

interface RateFacts {
  categories: Text[];
  from: Day;
  to: Day;
  /** One night for each weekday, if only some were chosen. */
  weekdays?: Day[];
  price?: Kopecks | null;
  closed?: boolean;
}

function describeRates({ categories, from, to, weekdays, price, closed }: RateFacts, language: Language): Text {
  const sum = formatMoney(price ?? 0, language);
  const deeds = [
    price === null && { ru: 'Возвращена обычная цена', en: 'Usual price restored' },
    typeof price === 'number' && { ru: `Цена ${sum}`, en: `Price ${sum}` },
    closed === true && { ru: 'Продажи закрыты', en: 'Sales closed' },
    closed === false && { ru: 'Продажи открыты', en: 'Sales opened' },
  ].flatMap((deed) => (deed ? deed[language] : []));
  const days = [...new Set(weekdays?.map((night) => formatDay(night, language, { weekday: 'short' })))].join(', ');
  const names = categories.map((name) => name[language]).join(', ');
  return same(`${deeds.join('. ')}: ${names}; ${formatDayRange(from, to, language, true)}${days && ` (${days})`}`);
}

const ACTIONS = {
  /** A row from before actions had codes, in the words that it was stored with. */
  worded: says((text: Text) => text),

  'booking.created': aboutBooking('Бронь создана', 'Booked'),
  'booking.confirmed': fixed('Бронь подтверждена', 'Confirmed'),
  'booking.changed': aboutBooking('Бронь изменена', 'Changed'),
  'booking.cancelled': aboutBooking('Бронь отменена', 'Cancelled'),
  'booking.expired': aboutBooking('Время на оплату истекло', 'The time to pay ran out'),
  'booking.no_show': aboutBooking('Незаезд', 'No-show'),
  'booking.no_show_undone': aboutBooking('Незаезд отменён', 'No-show undone'),
  'booking.price_agreed': says(({ from, to }: { from: Kopecks; to: Kopecks }, language) => {
    const sums = `${formatMoney(from, language)} → ${formatMoney(to, language)}`;
    return { ru: `Согласована цена: ${sums}`, en: `Price agreed: ${sums}` };
  }),
  'booking.change_dropped': fixed('Неоплаченное изменение отменено', 'An unpaid change was dropped'),
  'booking.note_added': fixed('Добавлена заметка', 'Note added'),
  'booking.mailed_again': fixed('Подтверждение отправлено повторно', 'Confirmation emailed again'),
  'booking.made_up': fixed('Бронь создана для демонстрации', 'Made up for the demo'),
  'bookings.exported': fixed('Бронирования выгружены в CSV', 'Bookings were exported to CSV'),

  'stay.assigned': aboutDoors('Назначен номер', 'Room assigned'),
  'stay.unassigned': aboutDoors('Снято назначение номера', 'Room no longer assigned'),
  'stay.checked_in': aboutDoors('Заселение', 'Checked in'),
  'stay.check_in_undone': aboutDoors('Заселение отменено', 'Check-in undone'),
  'stay.moved': aboutDoors('Переселение', 'Moved', ' → '),
  'stay.move_undone': aboutDoors('Переселение отменено', 'Move undone', ' → '),
  'stay.times_set': says(({ check_in, check_out }: { check_in: TimeOfDay; check_out: TimeOfDay }) => ({
    ru: `Заезд с ${check_in}, выезд до ${check_out}`,
    en: `Check-in from ${check_in}, check-out by ${check_out}`,
  })),
  'stay.people_named': fixed('Указаны проживающие', 'The people in a room were named'),
  'stay.tax_exemption_set': says(({ isExempt }: { isExempt: boolean }) =>
    isExempt
      ? { ru: 'Указана льгота по туристическому налогу', en: 'Exempted from tourist tax' }
      : { ru: 'Снята льгота по туристическому налогу', en: 'No longer exempt from tourist tax' },
  ),
  /** `doors` is empty when the whole booking has left at once. */
  'stay.checked_out': says(({ debt, doors }: { debt: Kopecks; doors: string[] }, language) => {
    const [owing, which] = [formatMoney(debt, language), doors.length > 0 ? `: ${doors.join(', ')}` : ''];
    return debt > 0
      ? { ru: `Выезд с долгом ${owing}${which}`, en: `Checked out owing ${owing}${which}` }
      : { ru: `Выезд${which}`, en: `Checked out${which}` };
  }),
  'stay.check_out_undone': fixed('Выезд отменён', 'Check-out undone'),

  'bill.paid': aboutSum('Принята оплата', 'Payment taken'),
  'bill.refunded': aboutSum('Сделан возврат', 'Refund made'),
  'bill.charged': aboutSum('Добавлено в счёт', 'Charge added'),
  'bill.charge_voided': aboutSum('Убрано из счёта', 'Charge voided'),
  'bill.money_voided': aboutSum('Операция отменена', 'Entry voided'),
  'bill.deposit_taken': aboutSum('Принят залог', 'Deposit taken'),
  'bill.deposit_applied': aboutSum('Залог зачтён в оплату', 'Deposit applied to the bill'),
  'bill.deposit_returned': aboutSum('Залог возвращён', 'Deposit handed back'),
  'bill.lines_moved': says((facts: { amount: Kopecks; payer: 'guest' | 'company' }, language) =>
    (facts.payer === 'guest'
      ? aboutSum('Перенесено на гостя', 'Moved to the guest')
      : aboutSum('Перенесено на компанию', 'Moved to the company'))(facts, language),
  ),
  'bill.penalty_waived': aboutSum('Снят штраф', 'Penalty waived'),
  'bill.excess_returned': aboutSum('Переплата возвращена гостю', 'Overpayment handed back'),
  'bill.refund_retried': aboutSum('Возврат отправлен повторно', 'Refund sent again'),
  'bill.refund_sent': aboutSum('Возврат отправлен в платёжный сервис', 'Refund sent to the payment provider'),
  'bill.receipt_issued': fixed('Чек пробит на кассе', 'Receipt issued on the cash register'),

  'room.dirty': aboutRoom('нужно убрать', 'marked dirty'),
  'room.clean': aboutRoom('убран', 'marked clean'),
  'room.out_of_service': aboutRoom('на ремонте', 'out of service'),
  'room.back_in_service': aboutRoom('снова в продаже', 'is back in service'),
  'room.fault_reported': aboutRoom('— сообщили о неисправности', 'has a fault reported'),
  'room.fault_fixed': aboutRoom('— неисправность устранена', 'has had a fault fixed'),
  'room.fault_needs_repair': aboutRoom('— из-за неисправности нужен ремонт', 'needs a repair for its fault'),
  'rates.set': describeRates,
  ...REGISTER_ACTIONS,
  ...KEY_ACTIONS,
  ...ADMIN_ACTIONS,
  ...FEED_ACTIONS,
  ...IMPORT_ACTIONS,
  ...LINK_ACTIONS,
  'document.mailed': says(({ title }: { title: Text }) => ({
    ru: `Отправлено по почте: ${title.ru}`,
    en: `Emailed: ${title.en}`,
  })),
  'order.placed': aboutOrder('оформлен за гостя', 'placed for the guest'),
  'order.cancelled': aboutOrder('отменён', 'cancelled'),

  'invoice.mailed_again': fixed('Счёт отправлен ещё раз', 'The invoice was emailed again'),
  'invoice.company_corrected': fixed('Реквизиты компании исправлены', 'The company’s details were corrected'),
  'order.confirmed': aboutOrder('подтверждён', 'confirmed'),
  'order.declined': aboutOrder('отклонён', 'declined'),
  'order.done': aboutOrder('выполнен', 'done'),
  'order.settled': says((facts: { order: Text; amount: Kopecks; how: keyof typeof SETTLED }, language) => {
    const paid = `${formatMoney(facts.amount, language)} ${SETTLED[facts.how][language]}`;
    return aboutOrder(`выполнен, ${paid}`, `done, ${paid}`)(facts, language);
  }),
  'item.stopped': says(({ name }: { name: Text }) => ({
    ru: `«${name.ru}» в стоп-листе`,
    en: `“${name.en}” was taken off sale`,
  })),
  'item.resumed': says(({ name }: { name: Text }) => ({
    ru: `«${name.ru}» снова в продаже`,
    en: `“${name.en}” is on sale again`,
  })),

  'guest.corrected': says(({ fields }: { fields: CorrectedField[] }, language) => {
    const list = fields.map((field) => CORRECTED_FIELDS[field][language]).join(', ');
    return { ru: `Исправлено: ${list}`, en: `Corrected: ${list}` };
  }),
  'guest.points_adjusted': says(({ amount }: { amount: number }) =>
    amount > 0
      ? { ru: `Начислено ${amount} GR`, en: `${amount} GR added` }
      : { ru: `Списано ${-amount} GR`, en: `${-amount} GR deducted` },
  ),
  'guest.phone_changed': fixed('Изменён телефон для входа', 'Sign-in phone changed'),
  'guest.code_issued': fixed('Выдан код для входа', 'Sign-in code issued'),
  'guest.erased': fixed('Личные данные гостя удалены', 'The guest’s personal data was erased'),

  ...KIOSK_ACTIONS,
  'call.answered': says(({ id }: { id: number }) => ({ ru: `Вызов ${id} принят`, en: `Call ${id} answered` })),
  'call.closed': says(({ id }: { id: number }) => ({ ru: `Вызов ${id} закрыт`, en: `Call ${id} closed` })),

  'chat.deleted': says(({ id }: { id: number }) => ({ ru: `Удалён чат № ${id}`, en: `Deleted chat ${id}` })),
  'mail.retried': fixed('Недоставленное письмо отправлено снова', 'An undelivered email was sent again'),
  'mail.dismissed': fixed('Недоставленное письмо убрано', 'An undelivered email was dismissed'),
  'mail.offer_sent': fixed('Отправлена рассылка', 'An offer was emailed'),
  'channel.emptied': fixed('Подтверждён пустой календарь канала', 'A channel’s empty calendar was confirmed'),
  'task.retried': says(({ kind }: { kind: string }) => ({
    ru: `Повторно запущена задача ${kind}`,
    en: `Task ${kind} retried`,
  })),
};

export type Action = keyof typeof ACTIONS;
export type FactsOf<Code extends Action> = Parameters<(typeof ACTIONS)[Code]>[0];

export function wordsFor<Code extends Action>(action: Code, facts: FactsOf<Code>, language: Language): string {
  return (ACTIONS[action] as Words<FactsOf<Code>>)(facts, language)[language];
}
