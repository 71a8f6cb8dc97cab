import type { ServerModule } from '../platform/core/module';

/**
 * Which outbox tasks share a provider's limit. Tasks that are only timers, such as the one that calls reception when a
 * lock does not answer, are left out, so that a slow provider cannot delay them.
 */
export const lanes: ServerModule = {
  lanes: [
    {
      kinds: ['mail.key', 'mail.send', 'mail.offer'],
      bulk: 'mail.offer',
      atOnce: ({ providers }) => providers.mail?.callsAtOnce,
    },
    { kinds: ['text.key', 'text.send'], atOnce: ({ providers }) => providers.sms?.callsAtOnce },
    {
      kinds: [
        'payment.follow',
        'payment.follow-card',
        'payment.refund',
        'payment.closing-receipt',
        'payment.follow-receipt',
      ],
      atOnce: ({ providers }) => providers.payments?.callsAtOnce,
    },
    { kinds: ['key.sync'], atOnce: ({ providers }) => providers.locks?.callsAtOnce },
    // One task sends all the waiting writes in order, so two must not run together.
    { kinds: ['link.write'], atOnce: () => 1 },
    { kinds: ['mailing.queue'], atOnce: () => 1 },
  ],
};
