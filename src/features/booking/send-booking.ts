import type { Booking, NewBooking } from '@contract/api/bookings';
import { SECOND_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { notices } from '@/lib/notices';
import { ui } from '@/lib/ui';

const ASK_AGAIN_MS = 2 * SECOND_MS;
const NOT_SAVED: Text = { ru: 'Бронирование не сохранено', en: 'Booking not saved' };

/** A reply from our own server is an answer, even if it is an error: the transaction did not happen. */
const isLost = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.code === 'database_away');

/** If the reply is lost, asks again under the same key until the server says what happened. It cannot book twice. */
export async function sendBooking(
  request: NewBooking,
  idempotencyKey: string,
  onReplyLost: () => void,
): Promise<Booking> {
  for (;;) {
    try {
      return await api('POST /booking/newbooking', request, { idempotencyKey, quiet: true });
    } catch (error) {
      if (!isLost(error)) {
        if (error instanceof ApiError) notices.error(`${NOT_SAVED[ui.language]}. ${error.message}`);
        throw error;
      }
      onReplyLost();
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    }
  }
}
