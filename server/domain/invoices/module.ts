import type { GuestData } from '../../platform/core/guest-data';
import type { ServerModule } from '../../platform/core/module';
import { orNone } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';
import { issuesInvoices } from '../bookings/payment-choices';
import { ERASED_COMPANY } from '../folios/folios';
import { followFolio, freezeMigratedInvoices } from './issue';
import { mailInvoice } from './letters';
import { serveInvoices } from './routes';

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
  async erase({ db }, { bookingIds }) {
    await db
      .updateTable('invoices')
      .set({ company: ERASED_COMPANY })
      .where('booking_id', 'in', orNone(bookingIds))
      .execute();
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
