import type { Text } from '@contract/language';
import type { Texts } from '@/i18n/translate';
import { ApiError } from '@/lib/api-error';
import { notices } from '@/lib/notices';
import { ui } from '@/lib/ui';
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

/** Awaits a quiet call. A refusal is shown after `failure`; a lost reply is not, since the call may have gone through. */
export async function reportingFailure<Result>(failure: Text, call: Promise<Result>): Promise<Result> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof ApiError)
      notices.error(error.isOutcomeUnknown ? error.message : `${failure[ui.language]}. ${error.message}`);
    throw error;
  } finally {
    await refreshBookings();
  }
}
