import type { Texts } from '@/i18n/translate';

export const ACTION_NAMES = {
  check_in: { ru: 'Заселить', en: 'Check in' },
  check_out: { ru: 'Оформить выезд', en: 'Check out' },
  assign: { ru: 'Назначить номер', en: 'Assign a room' },
  move: { ru: 'Переселить', en: 'Move room' },
  extend: { ru: 'Продлить', en: 'Extend' },
  dates: { ru: 'Изменить даты', en: 'Change the dates' },
  times: { ru: 'Ранний заезд, поздний выезд', en: 'Early check-in, late check-out' },
  people: { ru: 'Имена гостей', en: 'Guests’ names' },
  items: { ru: 'Прейскурант', en: 'Price list' },
  deposit: { ru: 'Принять залог', en: 'Take a deposit' },
  no_show: { ru: 'Незаезд', en: 'No-show' },
  undo_check_in: { ru: 'Отменить заселение', en: 'Undo the check-in' },
  undo_move: { ru: 'Отменить переселение', en: 'Undo the move' },
  undo_check_out: { ru: 'Отменить выезд', en: 'Undo the check-out' },
  undo_no_show: { ru: 'Отменить незаезд', en: 'Undo the no-show' },
} satisfies Texts;
