import type { BookingStatus } from '@contract/api/bookings';
import type { Text } from '@contract/language';
import { formatMoney, type Kopecks } from '@contract/money';
import { Refusal } from '../../platform/base/refusal';

const REASONS: Record<BookingStatus, Text> = {
  held: { ru: 'бронирование ещё не оплачено', en: 'the booking has not been paid yet' },
  confirmed: { ru: 'гость ещё не заселился', en: 'the guest has not checked in yet' },
  checked_in: { ru: 'гость уже заселился', en: 'the guest has already checked in' },
  checked_out: { ru: 'гость уже выехал', en: 'the guest has already checked out' },
  cancelled: { ru: 'бронирование отменено', en: 'the booking is cancelled' },
  expired: { ru: 'время на оплату истекло', en: 'the time to pay has run out' },
  no_show: { ru: 'гость не приехал', en: 'the guest did not arrive' },
};

export function assertStatus({ status }: { status: BookingStatus }, allowed: readonly BookingStatus[]): void {
  if (allowed.includes(status)) return;
  const text = {
    ru: `Это действие недоступно: ${REASONS[status].ru}`,
    en: `This cannot be done: ${REASONS[status].en}`,
  };
  throw new Refusal(409, 'wrong_status', text, undefined, { status });
}

/** Refuses a command from someone who was looking at an older state of the booking. */
export function assertVersion({ version }: { version: number }, seen: number | undefined): void {
  if (seen === undefined || seen === version) return;
  const text = {
    ru: 'Бронирование только что изменилось. Проверьте, что в нём теперь, и повторите',
    en: 'The booking has just been changed. Check what it holds now and try again',
  };
  throw new Refusal(409, 'stale_version', text, 'version', { version });
}

export function priceChanged(total: Kopecks, cause?: Text): Refusal {
  const text = {
    ru: `${cause ? `${cause.ru}. ` : ''}Цена изменилась: теперь итого ${formatMoney(total, 'ru')}. Проверьте и подтвердите ещё раз`,
    en: `${cause ? `${cause.en}. ` : ''}The price has changed: the total is now ${formatMoney(total, 'en')}. Check it and confirm again`,
  };
  return new Refusal(409, 'price_changed', text, 'total', { total });
}

/** A deadline may pass between seeing a penalty and confirming. */
export function assertPenalty(penalty: Kopecks, seen: Kopecks | undefined): void {
  if (seen === undefined || seen === penalty) return;
  const text = {
    ru: `Условия изменились: теперь удерживается ${formatMoney(penalty, 'ru')}. Проверьте и подтвердите ещё раз`,
    en: `The terms have changed: the penalty is now ${formatMoney(penalty, 'en')}. Check it and confirm again`,
  };
  throw new Refusal(409, 'penalty_changed', text, 'penalty', { penalty });
}
