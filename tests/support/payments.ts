import type { PayableKind, Payment, SandboxOutcome } from '@contract/api/payments';
import type { DeskMethod } from '@contract/ledger';
import { readLedger } from '../../server/domain/folios/entries';
import { ofBooking, type Subject } from '../../server/domain/folios/folios';
import { recordDeskPayment } from '../../server/domain/payments/desk-money';
import type { Client } from './client';
import type { TestHotel } from './hotel';

export const COMPANY = {
  name: 'ООО «Пример»',
  inn: '0000000018',
  kpp: '000001001',
  phone: '+79001112244',
  address: 'Примерск, Тестовая улица, 2',
};
export const CARD = { number: '5555 5555 5555 4444', cardholder: 'ANNA', month: '12', year: '35', cvv: '123' };

/** Answers a sandbox payment as the guest's bank would. */
export function answer(client: Client, { order }: Payment, outcome: SandboxOutcome = 'approve') {
  return client.call('POST /sandbox/payment', { order, outcome });
}

/** Pays all that is due for a booking, its pending change or an order. */
export async function payOnline(client: Client, number: string | number, kind: PayableKind = 'booking') {
  return answer(client, await client.call('POST /booking/pay', { number, kind }));
}

/** Submits the sandbox provider's page. */
export function submitPage(url: string | null, fields: Record<string, string> = CARD) {
  return fetch(url!, {
    method: 'POST',
    headers: { connection: 'close' },
    body: new URLSearchParams(fields),
    redirect: 'manual',
  });
}

export async function saveCard(guest: Client, card = CARD) {
  const { card_id, url } = await guest.call('POST /paycard/createcard');
  await submitPage(url, card);
  return card_id;
}

/** What has gone through the sandbox provider: payments, then refunds as negatives, largest first. */
export async function providerBooks(hotel: TestHotel) {
  await hotel.drain();
  const rows = await hotel.ctx.db
    .selectFrom('sandbox_operations')
    .select(['kind', 'amount'])
    .where('kind', 'in', ['payment', 'refund'])
    .where('status', '=', 'succeeded')
    .orderBy('kind')
    .orderBy('amount', 'desc')
    .execute();
  return rows.map(({ kind, amount }) => (kind === 'refund' ? -amount : amount));
}

export async function mailTo(hotel: TestHotel, to = 'anna@example.com') {
  await hotel.drain();
  return hotel.nobody.call('GET /sandbox/mail', { to });
}

/** Money taken at the desk. */
export async function payAtDesk(hotel: TestHotel, number: string, amount: number, method: DeskMethod = 'cash') {
  const { id } = await hotel.booking(number);
  await hotel.asStaff((tx) => recordDeskPayment(tx, ofBooking(id), { amount, method }));
}

/** The money that has come and gone for a booking or an order, refused refunds included. */
export async function moneyOn(hotel: TestHotel, subject: Subject) {
  const { entries } = await readLedger(hotel.ctx, subject);
  return entries.filter(({ method }) => method !== null).map((entry) => ({ ...entry, amount: -entry.amount }));
}

/** What a live hotel needs to issue invoices. */
export const SELLER = {
  legalEntity: { name: 'Example Hotels LLC', inn: '0000000018' },
  invoice: {
    dueDays: 3,
    bank: {
      name: 'Example Bank',
      bic: '000000001',
      account: '40702810000000000001',
      correspondentAccount: '30101810000000000001',
    },
  },
};
