import { isDeepStrictEqual } from 'node:util';
import { addDays, type Day } from '@contract/dates';
import { amountOf, type Kopecks } from '@contract/money';
import { may } from '@contract/permissions';
import { today } from '../../hotel/lookup';
import { DEFAULT_DUE_DAYS } from '../../hotel/settings/payments';
import { CLOCK } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { groupBy } from '../../platform/db/batches';
import { takeMeta } from '../../platform/db/meta';
import { fromJson, toJson } from '../../platform/db/tables';
import { recordAction } from '../../services/audit/record';
import { checkCompany } from '../bookings/payment-choices';
import { penaltiesIn } from '../bookings/penalties';
import { documentTitle, nightSharing } from '../bookings/sale-entries';
import { loadBooking, lockBooking, type StoredBooking } from '../bookings/stored';
import { updateBooking } from '../bookings/write';
import { type Entry, isOfSale, readLedger, standing } from '../folios/entries';
import { foliosOf, ofBooking, setCompany } from '../folios/folios';
import type { Company } from '../folios/tables';
import { mailInvoice, mailVoiding } from './letters';
import { dueOnInvoice, latestInvoice, noInvoice } from './present';
import type { InvoiceLine, Seller, StoredInvoice } from './tables';

const DEMO_BANK = {
  name: { ru: 'Демонстрационный банк', en: 'Demo Bank' },
  bic: '000000000',
  account: '40702810000000000000',
  correspondentAccount: '30101810000000000000',
};

/** The number of the last invoice that was migrated from before invoices were frozen. */
const UNFROZEN_KEY = 'last_unfrozen_invoice';

function sellerNow({ hotel, sandbox }: Context): Seller {
  const entity = hotel.legalEntity;
  return {
    name: entity?.name ?? hotel.name,
    address: entity?.address ?? hotel.address,
    inn: entity?.inn,
    kpp: entity?.kpp,
    bank: hotel.invoice?.bank ?? (sandbox ? DEMO_BANK : undefined),
  };
}

/** The unbroken run around a night. A company may pay for only some of a room's nights, and its category may change. */
function runAround(night: Day, alike: readonly Entry[] = []): { start: Day; finish: Day } {
  const nights = new Set(alike.map((entry) => entry.night));
  let [start, finish] = [night, addDays(night, 1)];
  while (nights.has(addDays(start, -1))) start = addDays(start, -1);
  while (nights.has(finish)) finish = addDays(finish, 1);
  return { start, finish };
}

/** What stands on a folio apart from money, in the order of the rooms and their nights. */
function linesOn(folioId: number, entries: readonly Entry[], booking: StoredBooking): InvoiceLine[] {
  const own = standing(entries).filter((entry) => entry.folio_id === folioId);
  const sharingOf = nightSharing(own, standing(entries));
  const penalties = new Set(penaltiesIn(own).map(({ item }) => item));
  const placeOf = (entry: Entry): number => {
    const room = booking.stays.findIndex(({ id }) => id === entry.stay_id);
    return room >= 0 ? room : booking.stays.length + Number(!isOfSale(entry));
  };
  const nights = groupBy(
    own.filter(({ kind }) => kind === 'night'),
    ({ stay_id, item }) => `${stay_id} ${item}`,
  );
  return own
    .toSorted((a, b) => placeOf(a) - placeOf(b) || (a.night ?? '').localeCompare(b.night ?? ''))
    .flatMap((entry) => {
      const { kind, title, item, stay_id, night, quantity, amount, tax } = entry;
      if (!title || !tax || (kind === 'penalty' && !penalties.has(item))) return [];
      return {
        title: night ? documentTitle(title, item, runAround(night, nights.get(`${stay_id} ${item}`))) : title,
        quantity,
        amount,
        tax,
        ...sharingOf(entry),
        isPenalty: kind === 'penalty',
        isNight: kind === 'night',
      };
    });
}

/** A unit that an older invoice did not record is no reason to void it. */
const comparable = (lines: readonly InvoiceLine[]): string => toJson(lines.map(({ isNight: _unit, ...line }) => line));

/**
 * The hotel's payment term, but no later than the arrival. A replacement invoice keeps the old due day unless it is for
 * more.
 */
function dueDay(ctx: Context, { start }: StoredBooking, total: Kopecks, replaced?: StoredInvoice): Day {
  const byTerm = addDays(today(ctx), ctx.hotel.invoice?.dueDays ?? DEFAULT_DUE_DAYS);
  const latest = replaced && total <= replaced.total && replaced.due_on < byTerm ? replaced.due_on : byTerm;
  const day = start < latest ? start : latest;
  return day < today(ctx) ? today(ctx) : day;
}

/** Issues the company's invoice, and whenever its folio has changed voids it and issues the next. Each is mailed. */
export async function followFolio(tx: Tx, bookingId: number): Promise<void> {
  const folio = (await foliosOf(tx, ofBooking(bookingId))).find(({ payer }) => payer === 'company');
  if (!folio?.company) return;
  const booking = await loadBooking(tx, bookingId);
  const lines = linesOn(folio.id, (await readLedger(tx, ofBooking(bookingId))).entries, booking);
  const total = amountOf(lines);
  const last = await latestInvoice(tx, bookingId);
  const isSame = last?.company === folio.company && comparable(fromJson(last.lines)) === comparable(lines);
  if (last && (last.voided_on === null ? isSame : total === 0)) return;

  if (last?.voided_on === null) {
    await tx.db
      .updateTable('invoices')
      .set({ voided_on: today(tx) })
      .where('id', '=', last.id)
      .execute();
    if (total === 0) return mailVoiding(tx, booking, last);
  }
  await tx.db
    .insertInto('invoices')
    .values({
      booking_id: bookingId,
      folio_id: folio.id,
      replaces_id: last?.id,
      company: folio.company,
      seller: toJson(sellerNow(tx)),
      lines: toJson(lines),
      total,
      issued_on: today(tx),
      due_on: dueDay(tx, booking, total, last),
    })
    .execute();
  await mailInvoice(tx, bookingId);
}

/** Once the invoice is paid, it is in both sides' books, so only staff may have it made out again. */
export async function correctCompany(tx: Tx, bookingId: number, typed: Company): Promise<void> {
  await lockBooking(tx, bookingId);
  const invoice = await latestInvoice(tx, bookingId);
  if (!invoice || invoice.voided_on !== null) throw noInvoice();
  if (!may(tx.actor, 'money') && (await dueOnInvoice(tx, invoice)) < invoice.total) {
    throw new Refusal(409, 'invoice_paid', {
      ru: 'По счёту уже платили, поэтому исправить реквизиты может только отель',
      en: 'Money has been paid on this invoice, so only the hotel can correct its details',
    });
  }
  const company = checkCompany(typed);
  if (isDeepStrictEqual(fromJson(toJson(company)), fromJson(invoice.company))) return;
  await setCompany(tx, invoice.folio_id, company);
  await recordAction(tx, 'invoice.company_corrected', {}, { bookingId, reason: `${company.name}, ${company.inn}` });
  await updateBooking(tx, bookingId);
  await followFolio(tx, bookingId);
}

/** The seller and the tax rates were only ever in the hotel file, so the first start with one freezes them, once. */
export async function freezeMigratedInvoices(ctx: Context): Promise<void> {
  await transact(ctx, CLOCK, async (tx) => {
    const lastId = await takeMeta(tx.db, UNFROZEN_KEY);
    if (lastId === undefined) return;
    const invoices = await tx.db
      .selectFrom('invoices')
      .select(['id', 'booking_id', 'folio_id'])
      .where('id', '<=', Number(lastId))
      .execute();
    for (const { id, booking_id, folio_id } of invoices) {
      const lines = linesOn(
        folio_id,
        (await readLedger(tx, ofBooking(booking_id))).entries,
        await loadBooking(tx, booking_id),
      );
      await tx.db
        .updateTable('invoices')
        .set({ seller: toJson(sellerNow(tx)), lines: toJson(lines), total: amountOf(lines) })
        .where('id', '=', id)
        .execute();
    }
  });
}
