import type { ServerModule } from '../platform/core/module';

/** Timers, such as the one that calls reception when a lock is silent, stay out of their provider's lane. */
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
    // Each of these sends every write that waits, in order.
    { kinds: ['link.write'], atOnce: () => 1 },
    { kinds: ['mailing.queue'], atOnce: () => 1 },
  ],
};
