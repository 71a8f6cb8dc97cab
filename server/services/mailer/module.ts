import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { listSandboxMail } from '../../providers/mail/sandbox';
import { refusedSender, resolveMail } from './attention';
import { continueMailing } from './mailings';
import { forgetOldMail, mailGuestData } from './retention';
import { sendMail } from './send';

function noticesFor({ providers, hotel, sandbox }: Context): string[] {
  if (sandbox) return [];
  return [
    !providers.mail && 'Mail is hidden: SMTP_URL is not set.',
    providers.mail && !hotel.publicUrl && 'Links in mail will not reach guests: the hotel file has no `publicUrl`.',
    !hotel.legalEntity?.registryNumber &&
      'Confirmations lack legal details: the hotel file has no `legalEntity.registryNumber`.',
  ].filter((notice) => typeof notice === 'string');
}

export const mailer: ServerModule = {
  routes(api, ctx) {
    api.serve('POST /desk/mail/resolve', 'attention', async ({ input, caller }) => {
      await transact(ctx, caller.actor, (tx) => resolveMail(tx, input.id, input.action));
      return { ok: true };
    });
    if (ctx.sandbox) api.serve('GET /sandbox/mail', 'public', ({ input }) => listSandboxMail(ctx, input.to));
  },
  tasks: { 'mail.send': sendMail, 'mail.offer': sendMail, 'mailing.queue': continueMailing },
  warnings: refusedSender,
  jobs: [forgetOldMail],
  guestData: mailGuestData,
  features: ({ providers, sandbox }) => [...(providers.mail ? ['mail'] : []), ...(sandbox ? ['sandbox-mail'] : [])],
  prepare: (ctx) => Promise.resolve(noticesFor(ctx)),
};
