import type { PaymentChoice } from '@contract/api/itinerary';
import type { TimeOfDay } from '@contract/dates';
import { formatProblems } from '@contract/formats';
import type { Language } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { cleanName } from '@contract/names';
import { may } from '@contract/permissions';
import type { BookingSource } from '@contract/sources';
import type { Actor } from '../../platform/base/actor';
import { invalid, Refusal } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import type { Tx } from '../../platform/core/transaction';
import { requirePhone } from '../../services/identity/phones';
import { recordConsent } from '../../services/legal/consent';
import type { Company } from '../folios/tables';
import { secureRooms } from '../inventory/claims';
import { HOLD_MS } from '../inventory/holds';
import { buyerIdOf, buyerOfStay, lockDiscounts } from '../pricing/buyer';
import { cancellationCost } from '../pricing/cancellation';
import { assertRoomCount } from '../pricing/choices';
import { checkWish, priceSale } from '../pricing/price-sale';
import type { Wish } from '../pricing/wish';
import { attachToKnownGuest } from './attach';
import { capNewBooking } from './caps';
import { insertBooking } from './insert';
import { grantBooking } from './ownership';
import { checkCompany, paymentChoices, paymentNotAllowed } from './payment-choices';
import { settlePoints } from './points';
import { announceConfirmed, recordOutcome } from './settle';
import { assertTerms, priceChanged } from './status';
import { holderOf, type StoredBooking } from './stored';
import type { Contact } from './tables';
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
  /** What the buyer was told that cancelling at once would cost. */
  cancellationCost?: Kopecks;
  /** The account that staff book for. */
  forGuest?: number;
  /** The name of the draft, which several screens may be showing. */
  draft?: string;
}

/** Where a request comes from, beyond who its actor is. */
export interface Visit {
  visitorId: number | null;
  /** The address or kiosk that limits are counted against. */
  origin: string;
}

function sourceOf(actor: Actor): BookingSource {
  return may(actor, 'bookings') ? 'desk' : actor.kind === 'kiosk' ? 'kiosk' : 'portal';
}

/** Gives the hash under which a draft's booking is stored. */
export async function requireUnbooked(tx: Tx, draft: string | undefined): Promise<string | undefined> {
  if (!draft) return undefined;
  const draftHash = hashOf(draft);
  await tx.lock(`draft:${draftHash}`);
  const made = await tx.db
    .selectFrom('bookings')
    .select(['number', 'status', 'start', 'finish', 'total'])
    .where('draft_hash', '=', draftHash)
    .executeTakeFirst();
  if (!made) return draftHash;
  const text = {
    ru: `Эта бронь уже оформлена: № ${made.number}`,
    en: `This has already been booked: no. ${made.number}`,
  };
  const { number: number_booking, ...outline } = made;
  throw new Refusal(409, 'already_booked', text, undefined, { number_booking, ...outline });
}

export async function createBooking(tx: Tx, wish: BookingWish, { visitorId, origin }: Visit): Promise<number> {
  const { contact, payment, language, start, finish, draft } = wish;
  const draftHash = await requireUnbooked(tx, draft);
  assertRoomCount(tx.actor, wish.rooms.length);
  if (contact.email === '' && !may(tx.actor, 'bookings')) throw invalid('guest.email', formatProblems['not-blank']);
  const checked = checkWish(tx, wish);
  const phone = requirePhone(contact.phone, 'guest.phone');
  const userId = await buyerIdOf(tx, tx.actor, wish.forGuest);
  const categories = wish.rooms.map((room) => room.category);

  const stock = await secureRooms(
    tx,
    categories.map((category) => ({ category, start, finish })),
  );
  await lockDiscounts(tx, userId, wish);
  const { buyer, verdict } = await buyerOfStay(tx, userId, wish);
  const sale = priceSale(tx.hotel, stock, checked, buyer);
  if (!paymentChoices(tx, sale).includes(payment)) throw paymentNotAllowed();
  if (sale.total !== wish.total) throw priceChanged(sale.total, verdict?.rule ? undefined : verdict?.text);

  assertTerms(cancellationCost(sale, tx.now()), wish.cancellationCost);

  const holdUntil = (payment === 'online' || payment === 'part') && sale.total > 0 ? tx.now() + HOLD_MS : null;
  const booking = await insertBooking(tx, {
    contact: { name: cleanName(contact.name), surname: cleanName(contact.surname), phone, email: contact.email },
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
    draftHash,
  });
  const bookingId = booking.id;
  await capNewBooking(tx, booking, origin);
  await settlePoints(tx, booking);
  if (booking.source === 'desk') await attachToKnownGuest(tx, bookingId);
  else if (visitorId !== null) await grantBooking(tx, visitorId, bookingId);
  await recordConsent(tx, holderOf(bookingId), 'personal_data', language);
  await announceCreated(tx, booking, draft);
  return bookingId;
}

export async function announceCreated(tx: Tx, booking: StoredBooking, draft: string | undefined): Promise<void> {
  await recordOutcome(tx, booking, 'booking.created');
  await tx.emit('booking.created', { bookingId: booking.id, draft });
  if (booking.status !== 'held') await announceConfirmed(tx, booking.id);
  await announceBooking(tx, booking.id);
}
