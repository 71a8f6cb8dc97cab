import Type, { type Static } from 'typebox';
import { Done, Email, Formatted, Instant, Language, Nullable, OneOf, RowId, type Calls } from '../schema';

const Subscription = Type.Object({ email: Email, consent: Type.Literal(true) });

const Mailing = Type.Object({
  language: Language,
  subject: Formatted('not-blank', 150),
  text: Formatted('not-blank', 5000),
});

const SandboxMail = Type.Object({
  id: RowId,
  to: Type.String(),
  subject: Type.String(),
  text: Type.String(),
  html: Type.String(),
  /** The private link, if the letter has one. */
  booking_link: Nullable(Type.String()),
  attachments: Type.Array(Type.Object({ filename: Type.String(), content: Type.String() })),
  sent_at: Instant,
});
export type SandboxMail = Static<typeof SandboxMail>;

const Audience = Type.Object({ ru: Type.Integer(), en: Type.Integer() });

export const mailCalls = {
  'GET /mail/sendmail': {
    summary: "Mail a booking's confirmation again, to the address in the booking",
    input: Type.Object({
      number: Type.String({ maxLength: 32 }),
      id_lang: Type.Optional(Type.Integer({ minimum: 1, maximum: 2 })),
    }),
    output: Done,
  },
  'POST /promo/notification': {
    summary: 'Ask to be mailed about offers',
    input: Type.Object({ ...Subscription.properties, lang: Type.Optional(Language) }),
    output: Done,
  },
  'GET /desk/mail/audience': { summary: 'How many people have asked for offers, by language', output: Audience },
  'POST /desk/mail/offer': {
    summary: 'Mail an offer to everyone who has asked for them in one language. Needs an Idempotency-Key header',
    input: Mailing,
    output: Type.Object({ recipients: Type.Integer() }),
  },
  'POST /desk/mail/resolve': {
    summary: 'Send an undelivered letter again, or give it up',
    input: Type.Object({ id: RowId, action: OneOf(['retry', 'dismiss']) }),
    output: Done,
  },
  'GET /sandbox/mail': {
    summary: 'Only in the sandbox: the letters that would have been sent, newest first',
    input: Type.Object({ to: Type.Optional(Type.String({ maxLength: 254 })) }),
    output: Type.Array(SandboxMail),
  },
} satisfies Calls;

export const mailForms = { offerSubscription: Subscription, offerMailing: Mailing };
