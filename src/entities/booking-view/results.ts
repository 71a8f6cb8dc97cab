import type { Texts } from '@/i18n/translate';
import { refresh } from '@/lib/use-api';

export const RESULTS = {
  changed: { ru: 'Бронирование изменено', en: 'Booking changed' },
  cancelled: { ru: 'Бронирование отменено', en: 'Booking cancelled' },
  roomCancelled: {
    ru: 'Номер отменён, остальные остаются за вами',
    en: 'Room cancelled; the rest of the booking stands',
  },
  notChanged: { ru: 'Бронирование не изменено', en: 'Booking not changed' },
  notCancelled: { ru: 'Бронирование не отменено', en: 'Booking not cancelled' },
} satisfies Texts;

export function refreshBookings(): Promise<void> {
  return refresh('POST /booking/mybooking', 'GET /booking/list', 'GET /user/trips', 'GET /user/info');
}
