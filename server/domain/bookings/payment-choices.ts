import type { Kopecks } from '@contract/money';
import type { PaymentChoice } from '@contract/api/itinerary';
import { invalid, type Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { requirePhone } from '../../services/identity/phones';
import type { Company } from '../folios/tables';
import { isPrepaid, prepaymentOf, prepaysEachRoom, takesPart } from '../pricing/prepayment';
import type { Sale } from '../pricing/sale';
import type { StoredBooking } from './stored';

/** A live hotel needs its bank details in the hotel file. The sandbox has made-up ones. */
export function issuesInvoices(ctx: Context): boolean {
  return ctx.hotel.invoice !== undefined || ctx.sandbox;
}

/** Whether a part prepayment may leave the rest for the hotel. If paying at the hotel is off, every room must have one. */
export function mayLeaveRest({ hotel }: Context, sale: Sale): boolean {
  return hotel.booking.payAtHotel || prepaysEachRoom(sale);
}

/** The ways in which a sale may be paid for. A prepaid tariff is confirmed by money, so not by an invoice. */
export function paymentChoices(ctx: Context, sale: Sale): PaymentChoice[] {
  const mayPayLater = prepaymentOf(sale) === 0 && !isPrepaid(sale);
  const choices: PaymentChoice[] = [];
  if (ctx.hotel.booking.payAtHotel && mayPayLater) choices.push('hotel');
  if (ctx.providers.payments && takesPart(sale) && mayLeaveRest(ctx, sale)) choices.push('part');
  if (ctx.providers.payments) choices.push('online');
  if (issuesInvoices(ctx) && mayPayLater) choices.push('invoice');
  return choices;
}

/** What a hold leaves to be paid at the hotel. */
export function restAfterHold({ payment, sale }: StoredBooking): Kopecks {
  return payment === 'part' ? sale.total - prepaymentOf(sale) : 0;
}

export function paymentNotAllowed(): Refusal {
  const text = {
    ru: 'этот способ оплаты здесь недоступен',
    en: 'this payment method is not available for this booking',
  };
  return invalid('payment', text, 'payment_not_allowed');
}

const COMPANY_INN_LENGTH = 10;

export function checkCompany(company: Company | undefined): Company {
  if (!company)
    throw invalid('company', {
      ru: 'для счёта нужны реквизиты компании',
      en: 'an invoice needs the company’s details',
    });
  const { name, inn, kpp, phone, address } = company;
  if (inn.length === COMPANY_INN_LENGTH && !kpp)
    throw invalid('company.kpp', { ru: 'Для организации нужен КПП', en: 'A company needs its KPP' });
  if (inn.length !== COMPANY_INN_LENGTH && kpp)
    throw invalid('company.kpp', {
      ru: 'У ИП нет КПП: оставьте поле пустым',
      en: 'A sole trader has no KPP: leave it empty',
    });
  return { name: name.trim(), inn, kpp, phone: requirePhone(phone, 'company.phone'), address: address.trim() };
}
