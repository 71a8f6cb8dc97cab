import type { BookingStatus } from '@contract/api/bookings';
import type { Text } from '@contract/language';
import { Refusal } from '../core/refusal';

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
