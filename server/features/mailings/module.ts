import { DAY_MS } from '@contract/dates';
import { createOnce, repeatable } from '../../platform/core/idempotency';
import type { ServerModule } from '../../platform/core/module';
import { transact, type Tx } from '../../platform/core/transaction';
import { originOf } from '../../platform/http/caller';
import { recordAction } from '../../services/audit/record';
import { limitOf, spendAllowance } from '../../services/limits/allowances';
import { mailOffer } from '../../services/mailer/mailings';
import { noMail } from '../../services/mailer/queue';
import { countSubscribers, subscribe } from '../../services/mailer/subscribers';
import { serveUnsubscribePage } from './unsubscribe-page';

const SUBSCRIPTIONS_PER_DAY = 30;

export const mailings: ServerModule = {
  routes(api, ctx) {
    api.serve('POST /promo/notification', 'public', async ({ input, caller, language }) => {
      if (!ctx.providers.mail) throw noMail();
      await spendAllowance(
        ctx,
        `subscribe ${originOf(caller)}`,
        limitOf(ctx, undefined, SUBSCRIPTIONS_PER_DAY),
        DAY_MS,
      );
      await transact(ctx, caller.actor, (tx) => subscribe(tx, input.email, language));
      return { ok: true };
    });

    serveUnsubscribePage(api.app, ctx);

    api.serve('GET /desk/mail/audience', 'mailings', () => countSubscribers(ctx));

    api.serve('POST /desk/mail/offer', 'mailings', async ({ input, caller, request }) => {
      if (!ctx.providers.mail) throw noMail();
      const asked = repeatable('offer', { caller, request }, input);
      const send = async (tx: Tx): Promise<number> => {
        await recordAction(tx, 'mail.offer_sent', {}, { reason: input.subject });
        return mailOffer(tx, input);
      };
      return { recipients: await transact(ctx, caller.actor, (tx) => createOnce(tx, asked, () => send(tx))) };
    });
  },
};
