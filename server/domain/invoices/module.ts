import type { GuestData } from '../../platform/core/guest-data';
import type { ServerModule } from '../../platform/core/module';
import { orNone } from '../../platform/db/batches';
import { fromJson, toJson } from '../../platform/db/tables';
import { issuesInvoices } from '../bookings/payment-choices';
import { type Entry, readLedger } from '../folios/entries';
import { erasedCompany, ERASED_TITLE, ofBooking } from '../folios/folios';
import { followFolio, freezeMigratedInvoices } from './issue';
import { mailInvoice } from './letters';
import { serveInvoices } from './routes';
import type { InvoiceLine } from './tables';

/** A frozen line does not say its kind. It is a charge if it has no night, and no other kind of entry has its title. */
function withoutChargeTitles(lines: readonly InvoiceLine[], entries: readonly Entry[]): InvoiceLine[] {
  const harmless = new Set(entries.filter(({ kind }) => kind !== 'charge').map(({ title }) => title?.ru));
  return lines.map((line) =>
    line.roomNight.endsWith(' null') && !harmless.has(line.title.ru) ? { ...line, title: ERASED_TITLE } : line,
  );
}

const guestData: GuestData = {
  async download({ db }, { bookingIds }) {
    const own = await db
      .selectFrom('invoices')
      .selectAll()
      .where('booking_id', 'in', orNone(bookingIds))
      .orderBy('id')
      .execute();
    return {
      invoices: own.map(({ id, company, total, issued_on, due_on, voided_on }) => ({
        number: id,
        company: fromJson(company),
        total,
        issued_on,
        due_on,
        voided_on,
      })),
    };
  },
  async erase(tx, { bookingIds }) {
    const own = await tx.db
      .selectFrom('invoices')
      .select(['id', 'booking_id', 'company', 'lines'])
      .where('booking_id', 'in', orNone(bookingIds))
      .execute();
    for (const { id, booking_id, company, lines } of own) {
      const { entries } = await readLedger(tx, ofBooking(booking_id));
      await tx.db
        .updateTable('invoices')
        .set({ company: erasedCompany(company), lines: toJson(withoutChargeTitles(fromJson(lines), entries)) })
        .where('id', '=', id)
        .execute();
    }
  },
};

export const invoices: ServerModule = {
  routes: serveInvoices,
  reactions: {
    'booking.billed': (tx, { bookingId }) => followFolio(tx, bookingId),
    'booking.email_corrected': (tx, { bookingId }) => mailInvoice(tx, bookingId, { onlyIfUnpaid: true }),
  },
  guestData,
  features: (ctx) => (issuesInvoices(ctx) ? ['invoice'] : []),
  async prepare(ctx) {
    await freezeMigratedInvoices(ctx);
    return issuesInvoices(ctx) ? [] : ['Payment by invoice is hidden: add invoice.bank to the hotel file.'];
  },
};
