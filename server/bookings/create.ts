import type { NewBooking } from '@contract/api/bookings';
import { MINUTE_MS } from '@contract/dates';
import type { Language } from '@contract/language';
import { formatMoney, type Kopecks } from '@contract/money';
import { requirePhone } from '../accounts/phones';
import { recordConsent } from '../content/consent';
import { invalid, Refusal } from '../core/refusal';
import type { Tx } from '../core/transaction';
import { guestIdOf, staffIdOf, type Caller } from '../http/caller';
import { claimRooms, secureRooms } from '../inventory/claims';
import { paymentChoices } from '../payments/choices';
import { checkStay, priceStay } from '../pricing/price-stay';
import { grantBooking } from './ownership';
import { demandOf, holderOf } from './stored';
import { announceBooking, insertBooking } from './write';

declare module '../core/transaction' {
  interface Events {
    /** The booking is written, but not yet announced. A reaction may refuse it, or store more of the request. */
    'booking.requested': { bookingId: number; request: NewBooking; caller: Caller };
  }
}

export const HOLD_MS = 30 * MINUTE_MS;

export function priceChanged(total: Kopecks): Refusal {
  const text = {
    ru: `Цена изменилась: теперь итого ${formatMoney(total, 'ru')}. Проверьте и подтвердите ещё раз`,
    en: `The price has changed: the total is now ${formatMoney(total, 'en')}. Check it and confirm again`,
  };
  return new Refusal(409, 'price_changed', text, 'total', { total });
}

export async function createBooking(tx: Tx, caller: Caller, request: NewBooking, language: Language): Promise<number> {
  const { guest, payment, start, finish } = request;
  const checked = checkStay(tx, request);
  const phone = requirePhone(guest.phone, 'guest.phone');
  const [userId, staffId] = [guestIdOf(caller), staffIdOf(caller)];

  const stock = await secureRooms(tx, { start, finish, categories: request.rooms.map((room) => room.category) });
  const stay = priceStay(tx.hotel, stock, checked, { userId });
  if (!paymentChoices(tx, stay).includes(payment)) {
    const text = { ru: 'этот способ оплаты здесь недоступен', en: 'this way to pay is not available for this booking' };
    throw invalid('payment', text, 'payment_not_allowed');
  }
  if (stay.total !== request.total) throw priceChanged(stay.total);

  const holdUntil = payment === 'online' && stay.total > 0 ? tx.now() + HOLD_MS : null;
  const bookingId = await insertBooking(
    tx,
    {
      status: holdUntil === null ? 'confirmed' : 'held',
      source: staffId !== null ? 'desk' : caller.atKiosk ? 'kiosk' : 'portal',
      user_id: userId,
      check_in: tx.hotel.checkIn,
      check_out: tx.hotel.checkOut,
      name: guest.name.trim(),
      surname: guest.surname.trim(),
      phone,
      email: guest.email,
      language,
      wishes: request.wishes?.trim() ?? '',
      arrival_time: request.arrival_time,
      payment,
      hold_until: holdUntil,
    },
    stay,
  );
  await claimRooms(tx, holderOf(bookingId), demandOf(stay), holdUntil);
  if (caller.visitorId !== null && staffId === null) await grantBooking(tx, caller.visitorId, bookingId);
  await recordConsent(tx, holderOf(bookingId), 'personal_data', language);

  await tx.emit('booking.requested', { bookingId, request, caller });
  await tx.emit('booking.created', { bookingId, staffId });
  if (holdUntil === null) await tx.emit('booking.confirmed', { bookingId, staffId });
  await announceBooking(tx, bookingId);
  return bookingId;
}
