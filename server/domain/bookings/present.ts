import type { Booking, BookingStatus, CancelQuote, ChangeQuote } from '@contract/api/bookings';
import { instantAt } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Reader } from '@contract/statement';
import { today } from '../../hotel/lookup';
import { describeSeller } from '../../hotel/seller';
import type { Context } from '../../platform/core/context';
import { mayMailAbout } from '../../services/mailer/queue';
import { billOf } from '../folios/bill';
import { readLedger } from '../folios/entries';
import { ofBooking } from '../folios/folios';
import { standingOfBill } from '../payments/standing';
import { presentBreaches } from '../pricing/breaches';
import { presentPrice } from '../pricing/present';
import { taxNotes } from '../pricing/taxes';
import type { WeighedCancellation } from './cancel';
import type { WeighedChange } from './change';
import { isClosedToGuests, isManagedElsewhere, travelSiteOf } from './master';
import type { Outcome } from './outcome';
import { pendingChange } from './pending-change';
import { taxedLines } from './sale-entries';
import { canTake, isLive } from './status';
import type { StoredBooking } from './stored';
import { shortenedStay } from './trips';

const MAILABLE: readonly BookingStatus[] = ['confirmed', 'checked_in', 'checked_out', 'cancelled'];

export function canMail(ctx: Context, booking: StoredBooking): boolean {
  return mayMailAbout(ctx, booking) && MAILABLE.includes(booking.status);
}

export async function presentBooking(
  ctx: Context,
  booking: StoredBooking,
  language: Language,
  reader: Reader = 'guest',
): Promise<Booking> {
  const { sale, stays } = booking;
  const bill = await billOf(ctx, ofBooking(booking.id));
  const { entries } = await readLedger(ctx, ofBooking(booking.id));
  const pending = await pendingChange(ctx, booking);
  const isOurs = !(reader === 'staff' ? isManagedElsewhere(booking) : isClosedToGuests(booking));
  return {
    number_booking: booking.number,
    status: booking.status,
    version: booking.version,
    ...presentPrice(sale, language, ctx.now()),
    guest: { name: booking.name, surname: booking.surname, phone: booking.phone, email: booking.email },
    wishes: booking.wishes,
    arrival_time: booking.arrival_time,
    check_in: booking.check_in,
    walk_in:
      booking.source !== 'import' &&
      booking.created_at >= instantAt(booking.start, booking.check_in, ctx.hotel.timezone),
    check_out: booking.check_out,
    stayed: shortenedStay(booking),
    payment: booking.payment,
    hold_until: booking.status === 'held' ? booking.hold_until : null,
    ...(await standingOfBill(ctx, ofBooking(booking.id), bill)),
    created_at: booking.created_at,
    charges: bill.charges,

    promo: sale.promo?.code ?? null,
    pending_change: pending && {
      amount: pending.amount,
      hold_until: pending.holdUntil,
      price: presentPrice(pending.sale, language, ctx.now()),
    },
    legal: {
      provider: describeSeller(ctx.hotel, language),
      registry_number: ctx.hotel.legalEntity?.registryNumber ?? null,
      taxes: taxNotes(taxedLines(ctx.hotel, sale, stays, entries)).map((note) => note[language]),
    },
    can_pay: ctx.providers.payments !== null && isLive(booking.status) && (pending !== null || bill.due > 0),
    can_change: isOurs && stays.every(({ status }) => status === 'confirmed') && booking.finish > today(ctx),
    can_cancel: isOurs && stays.every((stay) => canTake(stay, 'cancel')),
    can_mail: canMail(ctx, booking),
    ...(!isOurs && { managed_elsewhere: { site: travelSiteOf(booking) } }),
  };
}

export function presentOutcome(
  outcome: Outcome,
  language: Language,
): Omit<CancelQuote, 'free_until' | 'remaining_total'> {
  const { penalty, paid, toPay, companyToPay, refund, pointsReturned, promoLost } = outcome;
  return {
    penalty,
    paid,
    to_pay: toPay,
    company_to_pay: companyToPay || undefined,
    refund,
    points_returned: pointsReturned,
    promo_lost_reason: promoLost?.[language] ?? null,
  };
}

export function presentChange(
  ctx: Context,
  booking: StoredBooking,
  weighed: WeighedChange,
  language: Language,
): ChangeQuote {
  return {
    ...presentOutcome(weighed, language),
    price: presentPrice(weighed.sale, language, ctx.now()),
    difference: weighed.sale.total - booking.sale.total,
    prepay: weighed.waitsForMoney,
    prepayment: weighed.prepayment,
    ...presentBreaches(weighed.overridden ?? [], language),
    promo_lost: weighed.promoLost !== null,
    is_same: weighed.changesNothing,
  };
}

export function presentCancellation(weighed: WeighedCancellation, language: Language): CancelQuote {
  return {
    ...presentOutcome(weighed, language),
    free_until: weighed.freeUntil,
    remaining_total: weighed.remainingTotal,
  };
}
