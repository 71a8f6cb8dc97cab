import { type Instant, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { PaymentProvider } from '../../providers/payments/provider';

export function requireProvider(ctx: Context): PaymentProvider {
  if (ctx.providers.payments) return ctx.providers.payments;
  throw new Refusal(409, 'online_payment_off', {
    ru: 'Онлайн-оплата в этом отеле недоступна. Оплатить можно на ресепшене',
    en: 'This hotel does not take payment online. You can pay at reception',
  });
}

/** Polls often while the guest is likely to be waiting, then less and less. */
export function pollAgain(ctx: Context, startedAt: Instant): { againInMs: number } {
  return { againInMs: Math.round(Math.min(Math.max(3 * SECOND_MS, (ctx.now() - startedAt) / 20), 5 * MINUTE_MS)) };
}
