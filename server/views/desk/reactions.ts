import { formatDayRange } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { formatMoney } from '@contract/money';
import { isLive, loadBooking, type StoredBooking } from '../../domain/bookings/stored';
import type { BookingEvent } from '../../domain/bookings/write';
import { watchBill } from '../../domain/folios/open-bills';
import { keepDoors } from '../../domain/stays/check-in';
import { adoptImportedDoors } from '../../domain/stays/imported';
import { raiseAlert } from '../../features/alerts/alerts';
import type { Reactions, Tx } from '../../platform/core/transaction';
import { recordStaffAction } from '../../services/audit/audit';

/** What the booking has become, so that the trail shows each step. */
function summaryOf({ status, stay, penalty }: StoredBooking, language: Language): string {
  const sold = [
    formatDayRange(stay.start, stay.finish, language),
    stay.rooms.map((room) => room.categoryName[language]).join(' + '),
    formatMoney(stay.total, language),
  ];
  const fine = `${{ ru: 'штраф', en: 'penalty' }[language]} ${formatMoney(penalty, language)}`;
  return [...(isLive(status) ? sold : []), ...(penalty > 0 ? [fine] : [])].join(', ');
}

async function record(tx: Tx, event: BookingEvent, what: Text): Promise<StoredBooking> {
  const booking = await loadBooking(tx, event.bookingId);
  const line = (language: Language): string =>
    [what[language], summaryOf(booking, language)].filter(Boolean).join(': ');
  await recordStaffAction(tx, { ...event, text: { ru: line('ru'), en: line('en') } });
  return booking;
}

export const reactions: Reactions = {
  async 'booking.created'(tx, event) {
    await record(tx, event, { ru: 'Бронь создана', en: 'Booked' });
  },
  async 'booking.confirmed'(tx, event) {
    await recordStaffAction(tx, { ...event, text: { ru: 'Бронь подтверждена', en: 'Confirmed' } });
    await raiseAlert(tx, 'new', event);
  },
  async 'booking.changed'(tx, event) {
    const booking = await record(tx, event, { ru: 'Бронь изменена', en: 'Changed' });
    if (booking.status === 'checked_in') await keepDoors(tx, booking);
    await raiseAlert(tx, 'changed', event);
  },
  async 'booking.cancelled'(tx, event) {
    await record(tx, event, { ru: 'Бронь отменена', en: 'Cancelled' });
    await raiseAlert(tx, 'cancelled', event);
    await watchBill(tx, event.bookingId);
  },
  async 'booking.expired'(tx, event) {
    await record(tx, event, { ru: 'Время на оплату истекло', en: 'The time to pay ran out' });
  },
  async 'booking.no_show'(tx, event) {
    await record(tx, event, { ru: 'Незаезд', en: 'No-show' });
    await watchBill(tx, event.bookingId);
  },
  'booking.imported': (tx, { bookingId, doors }) => adoptImportedDoors(tx, bookingId, doors),
  'booking.checked_out': (tx, { bookingId }) => watchBill(tx, bookingId),
};
