import type { WriteKind } from '@contract/api/link';
import type { Text } from '@contract/language';
import type { BookingProblem, HandCause } from '../../domain/link/tables';
import type { PmsProblem } from '../../providers/pms/provider';

export interface WriteFacts {
  /** Empty, or such as " (room 101)". */
  room: string;
  door: string;
  sum: string;
  method: string;
  when: string;
}

/** Each is called for one language at a time. */
export const WRITE_WORDS: Record<WriteKind, (facts: WriteFacts) => Text> = {
  door: ({ door }) => ({ ru: `Назначить номер ${door}`, en: `Assign room ${door}` }),
  check_in: ({ room, when }) => ({ ru: `Отметить заезд${room}: ${when}`, en: `Record the check-in${room}: ${when}` }),
  check_out: ({ room, when }) => ({ ru: `Отметить выезд${room}: ${when}`, en: `Record the check-out${room}: ${when}` }),
  payment: ({ room, sum, method, when }) => ({
    ru: `Внести оплату ${sum}${room}: ${method}, ${when}`,
    en: `Enter a payment of ${sum}${room}: ${method}, ${when}`,
  }),
  document: ({ room }) => ({ ru: `Внести документы гостей${room}`, en: `Enter the guests’ documents${room}` }),
  door_removed: () => ({ ru: 'Снять назначенный номер', en: 'Take the assigned room away' }),
  undo_check_in: ({ room }) => ({ ru: `Отменить заезд${room}`, en: `Undo the check-in${room}` }),
  undo_check_out: ({ room }) => ({ ru: `Отменить выезд${room}`, en: `Undo the check-out${room}` }),
  early_departure: ({ room, when }) => ({
    ru: `Сократить проживание и отметить ранний выезд${room}: ${when}`,
    en: `Shorten the stay and record an early check-out${room}: ${when}`,
  }),
  refund: ({ room, sum, method }) => ({
    ru: `Оформить возврат или отмену оплаты на ${sum}${room}: ${method}`,
    en: `Enter a refund, or void a payment, of ${sum}${room}: ${method}`,
  }),
  overpaid: ({ sum }) => ({
    ru: `Бронь отменена или подешевела, и в Foyer за неё переплачено ${sum}. Верните гостю то, что ему положено, на странице брони, а остальное удержите как штраф. Если бронь подешевела, вернуть деньги на карту можно в разделе «Сегодня». Если отменена, удержите всё, а затем снимите штраф или его часть`,
    en: `The booking was cancelled or costs less, and Foyer holds ${sum} too much for it. Refund what the guest is owed on the booking’s page, and keep the rest as a penalty. If it only costs less, Today can refund the card. To refund a cancelled booking to a card, keep it all and then waive some or all of the penalty`,
  }),
  cancelled_in_house: ({ room }) => ({
    ru: `В TravelLine бронь отменена, а гости уже заехали${room}. Восстановите её там или отмените заезд здесь`,
    en: `TravelLine has it cancelled, but its guests have checked in${room}. Restore it there, or undo the check-in here`,
  }),
};

export const CAUSES: Record<HandCause, Text> = {
  no_call: { ru: 'Это делается только вручную', en: 'This can only be done by hand' },
  read_only: { ru: 'Foyer только читает TravelLine', en: 'Foyer only reads TravelLine' },
  refused: { ru: 'TravelLine отказал', en: 'TravelLine refused it' },
  unsure: {
    ru: 'Возможно, в TravelLine это уже есть. Сначала проверьте там',
    en: 'TravelLine may have this already. Look there first',
  },
  room: {
    ru: 'Этот номер не сопоставлен ни с одним номером TravelLine',
    en: 'This room is not matched with any in TravelLine',
  },
  method: { ru: 'В TravelLine нет подходящего способа оплаты', en: 'TravelLine has no such payment method' },
  guest: {
    ru: 'Не все, кто зарегистрировался, указаны в брони TravelLine',
    en: 'Not everyone who has registered is named in the TravelLine booking',
  },
  unlinked: { ru: 'TravelLine не подключён', en: 'TravelLine is not connected' },
  unread: { ru: 'Эту бронь не удалось прочитать в TravelLine', en: 'This booking could not be read in TravelLine' },
  not_due: {
    ru: 'Долг в TravelLine меньше этой суммы. Проверьте, не внесена ли она там и не заплатил ли гость дважды',
    en: 'Less than this is due in TravelLine. Check whether it is entered there, or the guest has paid twice',
  },
  cancelled: { ru: 'В TravelLine это проживание отменено', en: 'TravelLine has this stay cancelled' },
};

export const LINK_PROBLEMS: Record<PmsProblem, Text> = {
  keys: {
    ru: 'TravelLine не принимает ключи. Проверьте их в настройках подключения',
    en: 'TravelLine does not accept the keys. Check them in the settings of the connection',
  },
  forbidden: {
    ru: 'У этого подключения нет доступа к бронированиям. Проверьте ID гостиницы и отмеченные API в TravelLine',
    en: 'This connection may not read bookings. Check the hotel’s id, and the APIs that are ticked in TravelLine',
  },
  limit: {
    ru: 'Исчерпан лимит запросов к TravelLine. Чтение скоро продолжится само',
    en: 'TravelLine’s limit on requests is used up. Reading will soon go on by itself',
  },
  missing: { ru: 'В TravelLine нет гостиницы с таким ID', en: 'TravelLine has no hotel with this id' },
  refused: { ru: 'TravelLine отказался выдать список бронирований', en: 'TravelLine refused to list the bookings' },
  unreadable: {
    ru: 'TravelLine прислал список, который не удалось прочитать. Попытки продолжаются',
    en: 'TravelLine sent a list that could not be read. Foyer keeps trying',
  },
  away: {
    ru: 'TravelLine не отвечает. Новые брони и изменения не приходят, оплата за проживание не принимается. Известных гостей можно заселять',
    en: 'TravelLine is not answering. No new bookings or changes arrive, and no money is taken for rooms. Known guests can check in',
  },
};

export const BOOKING_PROBLEMS: Record<BookingProblem, Text> = {
  room_type: { ru: 'Категория из этой брони не сопоставлена', en: 'A room type in this booking is not matched' },
  twin: {
    ru: 'В Foyer уже есть бронь на ту же фамилию и те же даты. Это она?',
    en: 'Foyer already has a booking with this surname and these dates. Is it the same one?',
  },
  currency: {
    ru: 'Бронь не в рублях. Ведите её в TravelLine',
    en: 'The booking is not in roubles. Handle it in TravelLine',
  },
  no_night: {
    ru: 'В брони есть проживание без ночёвки. Ведите его в TravelLine',
    en: 'The booking has a stay with no night. Handle that in TravelLine',
  },
  unreadable: {
    ru: 'Бронь не удалось прочитать. Попытки продолжаются; сверьтесь с TravelLine',
    en: 'The booking could not be read. Foyer keeps trying; look it up in TravelLine',
  },
  missing: { ru: 'TravelLine не находит эту бронь', en: 'TravelLine cannot find this booking' },
  silent: { ru: 'TravelLine прислал бронь без номеров', en: 'TravelLine sent the booking with no rooms' },
  no_balance: {
    ru: 'TravelLine не сообщил остаток к оплате. Принимайте оплату за проживание там',
    en: 'TravelLine did not say what is due. Take the money for the room there',
  },
  room: {
    ru: 'Номер, назначенный в TravelLine, не сопоставлен ни с одним номером Foyer',
    en: 'The room assigned in TravelLine is not matched with any in Foyer',
  },
  status: {
    ru: 'Заезд или выезд отмечен в Foyer и в TravelLine по-разному',
    en: 'Foyer and TravelLine disagree on whether the guests have checked in or out',
  },
  door_taken: {
    ru: 'Номер, назначенный в TravelLine, в Foyer занят или на ремонте',
    en: 'The room assigned in TravelLine is taken or out of service in Foyer',
  },
};

export const WARNINGS = {
  nothingMatched: {
    ru: 'Сопоставьте категории: без этого брони не читаются',
    en: 'Match the room types: no booking is read until then',
  },
  unknownType: (category: string): Text => ({
    ru: `Категория «${category}» связана с категорией, которой в TravelLine нет`,
    en: `"${category}" is matched with a room type that TravelLine does not have`,
  }),
  timezone: (theirs: string, ours: string): Text => ({
    ru: `Часовой пояс в TravelLine (${theirs}) не совпадает с поясом в Foyer (${ours})`,
    en: `The time zone in TravelLine (${theirs}) differs from Foyer’s (${ours})`,
  }),
};

export const ATTENTION = {
  unlinked: {
    ru: 'Категории связаны с TravelLine, но он не подключён: брони оттуда не приходят',
    en: 'Some categories are linked to TravelLine, which is not connected: its bookings do not arrive',
  },
  nothingMatched: {
    ru: 'TravelLine подключён, но категории не сопоставлены: брони оттуда не приходят',
    en: 'TravelLine is connected, but no room type is matched, so no booking is read',
  },
  waiting: (count: number): Text => ({
    ru: `Ждут отправки в TravelLine: ${count}`,
    en: `Waiting to be sent to TravelLine: ${count}`,
  }),
  byHand: (count: number): Text => ({
    ru: `Нужно повторить в TravelLine вручную: ${count}`,
    en: `To be repeated in TravelLine by hand: ${count}`,
  }),
  troubles: (count: number): Text => ({
    ru: `Брони из TravelLine, которые нужно проверить: ${count}`,
    en: `TravelLine bookings to look into: ${count}`,
  }),
};
