import type { PaymentChoice } from '@contract/api/itinerary';
import type { TimeOfDay } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { type Actor, guestIdOf } from '../../platform/base/actor';
import { invalid } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { requirePhone } from '../../services/identity/phones';
import { recordConsent } from '../../services/legal/consent';
import type { Company } from '../folios/tables';
import { secureRooms } from '../inventory/claims';
import { HOLD_MS } from '../inventory/holds';
import { buyerFor, lockDiscounts } from '../pricing/buyer';
import { checkWish, priceSale } from '../pricing/price-sale';
import type { Wish } from '../pricing/wish';
import { attachToKnownGuest } from './attach';
import { capNewBooking } from './caps';
import { insertBooking } from './insert';
import { grantBooking } from './ownership';
import { checkCompany, paymentChoices } from './payment-choices';
import { settlePoints } from './points';
import { announceConfirmed, recordOutcome } from './settle';
import { priceChanged } from './status';
import { holderOf } from './stored';
import type { BookingSource, Contact } from './tables';
import { announceBooking } from './write';

export interface BookingWish extends Wish {
  /** As it was typed. */
  contact: Contact;
  language: Language;
  payment: PaymentChoice;
  company?: Company;
  wishes?: string;
  arrivalTime?: TimeOfDay;
  /** The price that the buyer saw. */
  total: Kopecks;
}

/** Where a request comes from, beyond who its actor is. */
export interface Visit {
  visitorId: number | null;
  /** The address or kiosk that limits are counted against. */
  origin: string;
}

function sourceOf({ kind }: Actor): BookingSource {
  return kind === 'staff' ? 'desk' : kind === 'kiosk' ? 'kiosk' : 'portal';
}

export async function createBooking(tx: Tx, wish: BookingWish, { visitorId, origin }: Visit): Promise<number> {
  const { contact, payment, language, start, finish } = wish;
  const checked = checkWish(tx, wish);
  const phone = requirePhone(contact.phone, 'guest.phone');
  const userId = guestIdOf(tx.actor);
  const categories = wish.rooms.map((room) => room.category);

  const stock = await secureRooms(
    tx,
    categories.map((category) => ({ category, start, finish })),
  );
  await lockDiscounts(tx, userId, wish);
  const { buyer, verdict } = await buyerFor(tx, userId, wish, { start, finish, categories });
  const sale = priceSale(tx.hotel, stock, checked, buyer);
  if (!paymentChoices(tx, sale).includes(payment)) {
    const text = { ru: 'этот способ оплаты здесь недоступен', en: 'this way to pay is not available for this booking' };
    throw invalid('payment', text, 'payment_not_allowed');
  }
  if (sale.total !== wish.total) throw priceChanged(sale.total, verdict?.rule ? undefined : verdict?.text);

  const holdUntil = payment === 'online' && sale.total > 0 ? tx.now() + HOLD_MS : null;
  const booking = await insertBooking(tx, {
    contact: { name: contact.name.trim(), surname: contact.surname.trim(), phone, email: contact.email },
    status: holdUntil === null ? 'confirmed' : 'held',
    source: sourceOf(tx.actor),
    company: payment === 'invoice' ? checkCompany(wish.company) : undefined,
    wishes: wish.wishes?.trim(),
    arrivalTime: wish.arrivalTime,
    language,
    sale,
    payment,
    userId,
    holdUntil,
  });
  const bookingId = booking.id;
  await capNewBooking(tx, booking, origin);
  await settlePoints(tx, booking);
  if (booking.source === 'desk') await attachToKnownGuest(tx, bookingId);
  else if (visitorId !== null) await grantBooking(tx, visitorId, bookingId);
  await recordConsent(tx, holderOf(bookingId), 'personal_data', language);
  await recordOutcome(tx, booking, 'booking.created');

  await tx.emit('booking.created', { bookingId });
  if (holdUntil === null) await announceConfirmed(tx, bookingId);
  await announceBooking(tx, bookingId);
  return bookingId;
}
