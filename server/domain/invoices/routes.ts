import type { Paper } from '@contract/api/desk-documents';
import type { Invoice } from '@contract/api/payments';
import { HOUR_MS } from '@contract/dates';
import type { Language } from '@contract/language';
import { may } from '@contract/permissions';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transactOnce } from '../../platform/core/idempotency';
import { transact } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import type { Caller } from '../../platform/http/caller';
import { recordAction } from '../../services/audit/record';
import { limitOf, spendAllowance } from '../../services/limits/allowances';
import { renderOwnPdf } from '../../services/mailer/own-pdf';
import { noMail } from '../../services/mailer/queue';
import { spendLetter } from '../bookings/allowances';
import { findOwnBooking } from '../bookings/ownership';
import type { StoredBooking } from '../bookings/stored';
import { correctCompany } from './issue';
import { mailInvoice } from './letters';
import { invoicePaper } from './paper';
import { noInvoice, presentInvoice } from './present';

const RESENDS_PER_HOUR = 5;
const NOT_AT_KIOSK = {
  ru: 'На киоске счёт нельзя скачать или распечатать. Он приложен к письму',
  en: 'A kiosk cannot download or print the invoice. It is attached to our email',
};

export function serveInvoices(api: Api, ctx: Context): void {
  async function show(booking: StoredBooking, language: Language): Promise<Invoice> {
    const invoice = await presentInvoice(ctx, booking, language);
    if (!invoice) throw noInvoice();
    return invoice;
  }
  /** A kiosk prints nothing and keeps no files. */
  async function paper(caller: Caller, number: string | number, language: Language): Promise<Paper> {
    const booking = await findOwnBooking(ctx, caller, number);
    if (caller.atKiosk) throw new Refusal(403, 'not_at_kiosk', NOT_AT_KIOSK);
    return invoicePaper(ctx, booking, language);
  }
  /** Counts a letter against the guest's limit. Resending an invoice and correcting it both send one. */
  async function spendResend(caller: Caller, { id, email }: StoredBooking): Promise<void> {
    await spendAllowance(ctx, `invoice-mail ${id}`, limitOf(ctx, undefined, RESENDS_PER_HOUR), HOUR_MS);
    await spendLetter(ctx, caller, email);
  }

  api.serve('POST /payment/invoice', 'owner', async ({ input, caller, language }) =>
    show(await findOwnBooking(ctx, caller, input.number), language),
  );

  api.serve('POST /payment/invoice/paper', 'owner', ({ input, caller, language }) =>
    paper(caller, input.number, language),
  );

  api.serve('POST /payment/invoice/pdf', 'owner', async ({ input, caller, language }) =>
    renderOwnPdf(ctx, caller, await paper(caller, input.number, language)),
  );

  api.serve('POST /payment/invoice/mail', 'owner', async (asked) => {
    const booking = await findOwnBooking(ctx, asked.caller, asked.input.number);
    if (!(await show(booking, asked.language)).can_mail) throw noMail();
    await spendResend(asked.caller, booking);
    await transactOnce(ctx, asked, async (tx) => {
      await mailInvoice(tx, booking.id);
      await recordAction(tx, 'invoice.mailed_again', {}, { bookingId: booking.id });
    });
    return { ok: true };
  });

  api.serve('POST /payment/invoice/company', 'owner', async ({ input, caller, language }) => {
    const booking = await findOwnBooking(ctx, caller, input.number);
    if (!may(caller.actor, 'money')) await spendResend(caller, booking);
    await transact(ctx, caller.actor, (tx) => correctCompany(tx, booking.id, input.company));
    return show(booking, language);
  });
}
