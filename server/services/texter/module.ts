import { DAY_MS, HOUR_MS } from '@contract/dates';
import { normalizePhone } from '@contract/phone';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { orNone } from '../../platform/db/batches';
import { eraseSandboxSms, forgetSandboxSms, listSandboxSms } from '../../providers/sms/sandbox';
import { canText } from './queue';
import { sendText } from './send';

const KEEP_SANDBOX_MS = 30 * DAY_MS;

async function forgetOldTexts(ctx: Context): Promise<void> {
  // Messages that were left behind by a server that crashed while sending them.
  await ctx.db
    .deleteFrom('texts')
    .where('created_at', '<', ctx.now() - DAY_MS)
    .execute();
  await forgetSandboxSms(ctx, ctx.now() - KEEP_SANDBOX_MS);
}

export const texter: ServerModule = {
  routes(api, ctx) {
    if (!ctx.sandbox) return;
    api.serve('GET /sandbox/sms', 'public', ({ input: { phone = '' } }) =>
      listSandboxSms(ctx, normalizePhone(phone) ?? phone),
    );
  },
  tasks: { 'text.send': (ctx, { textId }) => sendText(ctx, textId) },
  jobs: [{ name: 'forget-old-texts', everyMs: HOUR_MS, run: forgetOldTexts }],
  guestData: {
    async erase(tx, { bookingIds }) {
      await tx.db.deleteFrom('texts').where('booking_id', 'in', orNone(bookingIds)).execute();
      await eraseSandboxSms(tx, bookingIds);
    },
  },
  features: (ctx) => (canText(ctx) ? ['sms'] : []),
  prepare: (ctx) =>
    Promise.resolve(
      ctx.hotel.selfCheckIn.dutyPhone !== undefined && !canText(ctx)
        ? ['The duty phone gets no SMS: SMSRU_API_ID is not set.']
        : [],
    ),
};
