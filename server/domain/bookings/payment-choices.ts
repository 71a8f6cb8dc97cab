import type { PaymentChoice } from '@contract/api/itinerary';
import { invalid, type Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { requirePhone } from '../../services/identity/phones';
import type { Company } from '../folios/tables';
import type { Sale } from '../pricing/sale';

/** A live hotel needs its bank details in the hotel file. The sandbox has made-up ones. */
export function issuesInvoices(ctx: Context): boolean {
  return ctx.hotel.invoice !== undefined || ctx.sandbox;
}

/** The ways in which a sale may be paid for. A prepaid tariff is confirmed by money, so not by an invoice. */
export function paymentChoices(ctx: Context, sale: Sale): PaymentChoice[] {
  const isPrepaid = sale.rooms.some((room) => room.cancellation.prepaid);
  const choices: PaymentChoice[] = [];
  if (ctx.hotel.booking.payAtHotel && !isPrepaid) choices.push('hotel');
  if (ctx.providers.payments) choices.push('online');
  if (issuesInvoices(ctx) && !isPrepaid) choices.push('invoice');
  return choices;
}

export function paymentNotAllowed(): Refusal {
  const text = { ru: 'этот способ оплаты здесь недоступен', en: 'this way to pay is not available for this booking' };
  return invalid('payment', text, 'payment_not_allowed');
}

const COMPANY_INN_LENGTH = 10;

export function checkCompany(company: Company | undefined): Company {
  if (!company)
    throw invalid('company', {
      ru: 'для счёта нужны реквизиты компании',
      en: "an invoice needs the company's details",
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
