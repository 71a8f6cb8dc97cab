import type { DocumentChoice, Paper } from '@contract/api/desk-documents';
import { findOwnBooking } from '../../domain/bookings/ownership';
import { transactOnce } from '../../platform/core/idempotency';
import type { ServerModule } from '../../platform/core/module';
import type { Caller } from '../../platform/http/caller';
import { renderPdf } from '../../services/mailer/pdf';
import { mailDocument } from '../../domain/documents/mail';
import { documentOptions, paperFor } from '../../domain/documents/papers';

export const documents: ServerModule = {
  routes(api, ctx) {
    const paper = async (caller: Caller, choice: DocumentChoice): Promise<Paper> =>
      paperFor(ctx, await findOwnBooking(ctx, caller, choice.number_booking), choice);

    api.serve('GET /desk/documents', 'money', async ({ input, caller, language }) =>
      documentOptions(ctx, await findOwnBooking(ctx, caller, input.number_booking), language),
    );
    api.serve('GET /desk/documents/paper', 'money', ({ input, caller }) => paper(caller, input));
    api.serve('GET /desk/documents/pdf', 'money', async ({ input, caller }) => renderPdf(await paper(caller, input)));
    api.serve('POST /desk/documents/mail', 'money', async (asked) => {
      const { email, ...choice } = asked.input;
      const { id } = await findOwnBooking(ctx, asked.caller, choice.number_booking);
      await transactOnce(ctx, asked, (tx) => mailDocument(tx, id, choice, email));
      return { ok: true };
    });
  },
};
