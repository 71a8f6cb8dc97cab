import Type, { type Static } from 'typebox';
import { PIN_PATTERN } from '../bridge';
import { COMMAND_KINDS, COMMAND_PROBLEMS, MAX_LOG_DETAILS, MAX_LOG_LINES, MAX_NOTICE_LENGTH } from '../kiosk-care';
import { type Calls, Done, Instant, Nullable, OneOf, RowId } from '../schema';

const OfKiosk = Type.Object({ id: RowId });
const OfCommand = Type.Object({ id: RowId, command_id: RowId });

const NoticeText = Type.Optional(Type.String({ maxLength: MAX_NOTICE_LENGTH }));
/** What a kiosk that is out of service tells guests. A language that is left out gets the standard words. */
export const ServiceNotice = Type.Object({ ru: NoticeText, en: NoticeText });
export type ServiceNotice = Static<typeof ServiceNotice>;

/** `sent` is with the kiosk, and becomes `unconfirmed` if the kiosk is not heard from again in time. */
const COMMAND_STATUSES = [
  'waiting',
  'sent',
  'done',
  'failed',
  'unsupported',
  'withdrawn',
  'expired',
  'unconfirmed',
] as const;
export type CommandStatus = (typeof COMMAND_STATUSES)[number];

export const KioskCommand = Type.Object({
  id: RowId,
  kind: OneOf(COMMAND_KINDS),
  status: OneOf(COMMAND_STATUSES),
  /** Null if it waits only for the next heartbeat, or does not wait. */
  waits_for: Nullable(OneOf(['visit', 'payment', 'connection'])),
  is_insisted: Type.Boolean(),
  problem: Nullable(OneOf(COMMAND_PROBLEMS)),
  given_by: Nullable(Type.String()),
  created_at: Instant,
  expires_at: Instant,
});
export type KioskCommand = Static<typeof KioskCommand>;

const CommandOutcome = Type.Object({ id: RowId, problem: Nullable(OneOf(COMMAND_PROBLEMS)) });
export type CommandOutcome = Static<typeof CommandOutcome>;

/** Sent with each heartbeat by a kiosk that takes commands. */
export const CareReport = Type.Object({
  public_key: Type.String({ minLength: 1, maxLength: 1000, description: 'RSA, in PEM' }),
  is_paying: Type.Boolean(),
  /** Repeated until a heartbeat that carries them is answered. */
  outcomes: Type.Array(CommandOutcome, { maxItems: 100 }),
});
export type CareReport = Static<typeof CareReport>;

const HandedCommand = Type.Object({
  id: RowId,
  kind: OneOf(COMMAND_KINDS),
  is_insisted: Type.Boolean(),
  notice: Type.Optional(ServiceNotice),
  sealed_pin: Type.Optional(Type.String()),
});
export type HandedCommand = Static<typeof HandedCommand>;

export const CareReply = Type.Object({
  /** The kiosk's notice before any of `commands` is carried out. */
  out_of_service: Nullable(ServiceNotice),
  commands: Type.Array(HandedCommand),
  /** More commands are waiting for the guest to leave, so the kiosk should report as soon as the visit ends. */
  has_waiting: Type.Boolean(),
});
export type CareReply = Static<typeof CareReply>;

const LogLine = Type.Object({
  time: Instant,
  event: Type.String({ pattern: '^[a-z-]{1,40}$' }),
  details: Type.String({ maxLength: MAX_LOG_DETAILS }),
});
export type LogLine = Static<typeof LogLine>;

export const kioskCareCalls = {
  'POST /desk/kiosks/restart': { summary: "Restart a kiosk's app", input: OfKiosk, output: Done },
  'POST /desk/kiosks/close': {
    summary: 'Take a kiosk out of service, or change what it says meanwhile',
    input: Type.Object({ ...OfKiosk.properties, notice: Type.Optional(ServiceNotice) }),
    output: Done,
  },
  'POST /desk/kiosks/open': { summary: 'Put a kiosk back in service', input: OfKiosk, output: Done },
  'POST /desk/kiosks/pin': {
    summary: "Set a kiosk's staff PIN. Only that kiosk can read it afterwards",
    input: Type.Object({ ...OfKiosk.properties, pin: Type.String({ pattern: PIN_PATTERN }) }),
    output: Done,
  },
  'POST /desk/kiosks/log': { summary: 'Ask a kiosk for the end of its log', input: OfKiosk, output: Done },
  'GET /desk/kiosks/log': {
    summary: 'The log that a kiosk last sent, oldest line first',
    input: OfKiosk,
    output: Nullable(Type.Object({ received_at: Instant, lines: Type.Array(LogLine) })),
  },
  'POST /desk/kiosks/insist': {
    summary: "Let a waiting command go ahead during a guest's visit. It still waits for a payment",
    input: OfCommand,
    output: Done,
  },
  'POST /desk/kiosks/withdraw': { summary: 'Withdraw a command that still waits', input: OfCommand, output: Done },
  'POST /desk/kiosks/replace': {
    summary: "A single-use code that enrols another machine in this kiosk's place",
    input: OfKiosk,
    output: Type.Object({ code: Type.String(), expires_at: Instant }),
  },
  'POST /kiosk/log': {
    summary: 'Hand in the log that a command has asked for',
    input: Type.Object({ command_id: RowId, lines: Type.Array(LogLine, { maxItems: MAX_LOG_LINES }) }),
    output: Done,
  },
} satisfies Calls;
