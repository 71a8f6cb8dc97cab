import type { NewBooking } from '@contract/api/bookings';
import { MINUTE_MS } from '@contract/dates';
import type { Language } from '@contract/language';
import { invalid } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { type Caller, guestIdOf, staffIdOf } from '../../platform/http/caller';
import { requirePhone } from '../../services/identity/phones';
import { recordConsent } from '../../services/legal/consent';
import { claimRooms, secureRooms } from '../inventory/claims';
import { buyerFor, lockDiscounts } from '../pricing/buyer';
import { checkStay, priceStay } from '../pricing/price-itinerary';
import { grantBooking } from './ownership';
import { paymentChoices } from './payment-choices';
import { priceChanged } from './status';
import { holderOf } from './stored';
import { announceBooking, insertBooking } from './write';

declare module '../../platform/core/transaction' {
  interface Events {
    /** The booking is written, but not yet announced. A reaction may refuse it, or store more of the request. */
    'booking.requested': { bookingId: number; request: NewBooking; caller: Caller };
  }
}

export const HOLD_MS = 30 * MINUTE_MS;

export async function createBooking(tx: Tx, caller: Caller, request: NewBooking, language: Language): Promise<number> {
  const { guest, payment, start, finish } = request;
  const checked = checkStay(tx, request);
  const phone = requirePhone(guest.phone, 'guest.phone');
  const [userId, staffId] = [guestIdOf(caller), staffIdOf(caller)];

  const demand = { start, finish, categories: request.rooms.map((room) => room.category) };
  const stock = await secureRooms(tx, demand);
  await lockDiscounts(tx, userId, request);
  const { buyer, verdict } = await buyerFor(tx, userId, request, demand);
  const stay = priceStay(tx.hotel, stock, checked, buyer);
  if (!paymentChoices(tx, stay).includes(payment)) {
    const text = { ru: 'этот способ оплаты здесь недоступен', en: 'this way to pay is not available for this booking' };
    throw invalid('payment', text, 'payment_not_allowed');
  }
  if (stay.total !== request.total) throw priceChanged(stay.total, verdict?.rule ? undefined : verdict?.text);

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
  await claimRooms(tx, holderOf(bookingId), demand, holdUntil);
  if (caller.visitorId !== null && staffId === null) await grantBooking(tx, caller.visitorId, bookingId);
  await recordConsent(tx, holderOf(bookingId), 'personal_data', language);

  await tx.emit('booking.requested', { bookingId, request, caller });
  await tx.emit('booking.created', { bookingId, staffId });
  if (holdUntil === null) await tx.emit('booking.confirmed', { bookingId, staffId });
  await announceBooking(tx, bookingId);
  return bookingId;
}
