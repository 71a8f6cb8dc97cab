import Type, { type Static } from 'typebox';
import { PIN_PATTERN } from '../bridge';
import {
  type Calls,
  Day,
  Done,
  Formatted,
  Instant,
  Kopecks,
  Language,
  Nullable,
  OneOf,
  RowId,
  TimeOfDay,
} from '../schema';
import { BOOKING_STATUSES } from './bookings';
import { CareReply, CareReport, kioskCareCalls, KioskCommand, ServiceNotice } from './kiosk-care';

const ById = Type.Object({ id: RowId });
const KioskName = Type.Object({ name: Formatted('not-blank', 60) });
const Version = Type.String({ minLength: 1, maxLength: 40 });
const EnrolmentCode = Formatted('not-blank', 20);
const Pin = Type.String({ pattern: PIN_PATTERN });

const AppSettings = Type.Object({
  name: Type.String(),
  phone: Nullable(Type.String()),
  timezone: Type.String(),
  public_url: Type.String(),
  /** Other servers that the pages call. */
  origins: Type.Array(Type.String()),
  idle_seconds: Type.Integer(),
  restart_at: Nullable(TimeOfDay),
  /** Extra root certificates for providers' pages, in PEM. */
  trusted_roots: Type.Optional(Type.Array(Type.String())),
});
export type AppSettings = Static<typeof AppSettings>;

const Installer = Type.Object({
  system: OneOf(['windows', 'macos', 'linux']),
  file: Type.String(),
  version: Nullable(Type.String()),
  bytes: Type.Integer(),
  /** A path on the server. */
  url: Type.String(),
});
export type Installer = Static<typeof Installer>;

const Kiosk = Type.Object({
  id: RowId,
  name: Type.String(),
  state: OneOf(['free', 'in_use', 'silent']),
  version: Type.String(),
  last_seen_at: Instant,
  enrolled_at: Instant,
  is_resetting: Type.Boolean(),
  is_paying: Type.Boolean(),
  /** False if the kiosk's app is too old to take commands. It can still be reset, revoked and replaced. */
  takes_commands: Type.Boolean(),
  out_of_service: Nullable(ServiceNotice),
  commands: Type.Array(KioskCommand),
  log_received_at: Nullable(Instant),
});
export type Kiosk = Static<typeof Kiosk>;

/** The booking screens' own draft. The server keeps it for the desk, and reads only its `id`. */
const Draft = Type.Unsafe<Record<string, unknown>>({ type: 'object', additionalProperties: true });

export const GUEST_STEPS = [
  'dates',
  'rooms',
  'details',
  'booking',
  'sign_in',
  'check_in',
  'check_out',
  'other',
] as const;
export type GuestStep = (typeof GUEST_STEPS)[number];

export const CALL_STATUSES = ['waiting', 'answered', 'closed', 'booked'] as const;
export type CallStatus = (typeof CALL_STATUSES)[number];

const ReceptionCall = Type.Object({
  id: RowId,
  /** Null for a sandbox kiosk that is not enrolled. */
  kiosk: Nullable(Type.String()),
  step: OneOf(GUEST_STEPS),
  language: Language,
  status: OneOf(CALL_STATUSES),
  has_draft: Type.Boolean(),
  /** The kiosk has been wiped since; the guest may be walking to the desk. */
  has_left: Type.Boolean(),
  answered_by: Nullable(Type.String()),
  created_at: Instant,
});
export type ReceptionCall = Static<typeof ReceptionCall>;

const BookingOutline = Type.Object({
  number_booking: Type.String(),
  status: OneOf(BOOKING_STATUSES),
  start: Day,
  finish: Day,
  total: Kopecks,
});
export type BookingOutline = Static<typeof BookingOutline>;

const Progress = Type.Object({ step: OneOf(GUEST_STEPS), draft: Type.Optional(Draft) });
const OwnCall = Type.Object({
  status: Nullable(OneOf(CALL_STATUSES)),
  /** Present once the call has waited for a minute. */
  is_unanswered: Type.Optional(Type.Boolean()),
  /** What the desk has made of the draft. */
  booking: Type.Optional(BookingOutline),
});
export type OwnCall = Static<typeof OwnCall>;

/** Whoever was signed in at the kiosk. */
const CallingGuest = Type.Object({
  user_id: RowId,
  name: Type.String(),
  surname: Type.String(),
  phone: Type.String(),
  email: Type.String(),
});
export type CallingGuest = Static<typeof CallingGuest>;

const KioskDraft = Type.Object({ draft: Draft, guest: Nullable(CallingGuest) });
export type KioskDraft = Static<typeof KioskDraft>;

export const kioskCalls = {
  'GET /app/settings': { summary: 'What the installed app remembers about the hotel', output: AppSettings },
  'GET /app/installers': { summary: 'The newest installer of each kind', output: Type.Array(Installer) },
  'POST /kiosk/enrol': {
    summary: "Exchange the desk's code for a device token",
    input: Type.Object({ code: EnrolmentCode, version: Version }),
    output: Type.Object({ token: Type.String(), name: Type.String() }),
  },
  'POST /kiosk/heartbeat': {
    summary: 'Report that a kiosk is alive, and learn what the desk wants of it',
    input: Type.Object({
      version: Version,
      in_use: Type.Boolean(),
      care: Type.Optional(CareReport),
      is_probe: Type.Optional(Type.Boolean({ description: 'Only tests the token, and changes nothing' })),
    }),
    output: Type.Object({
      name: Type.String(),
      reset: Type.Boolean(),
      settings: AppSettings,
      care: Type.Optional(CareReply),
    }),
  },
  'POST /kiosk/call': {
    summary: 'Call reception to a kiosk. Calling again updates the same call',
    input: Progress,
    output: OwnCall,
  },
  'PUT /kiosk/call': { summary: "Update this visit's call, if it is still open", input: Progress, output: Done },
  'GET /kiosk/call': { summary: "The state of this visit's call", output: OwnCall },
  'DELETE /kiosk/call': { summary: "Withdraw this visit's call", output: Done },
  'GET /desk/kiosks': { summary: 'The enrolled kiosks', output: Type.Array(Kiosk) },
  'POST /desk/kiosks/code': {
    summary: 'A single-use code that enrols a kiosk under this name',
    input: KioskName,
    output: Type.Object({ code: Type.String(), expires_at: Instant }),
  },
  'POST /desk/kiosks/rename': {
    summary: 'Rename a kiosk',
    input: Type.Object({ ...ById.properties, ...KioskName.properties }),
    output: Done,
  },
  'POST /desk/kiosks/reset': {
    summary: 'Wipe a kiosk at its next heartbeat, or after a payment',
    input: ById,
    output: Done,
  },
  'POST /desk/kiosks/revoke': { summary: "End a kiosk's device token", input: ById, output: Done },
  ...kioskCareCalls,
  'GET /desk/calls': { summary: 'Open calls from kiosks, oldest first', output: Type.Array(ReceptionCall) },
  'POST /desk/calls/answer': {
    summary: "Tell the guest that help is coming, and get the guest's draft",
    input: ById,
    output: Type.Object({
      draft: Nullable(Draft),
      draft_id: Nullable(Type.String({ description: 'The `draft` of the booking that finishes it' })),
      guest: Nullable(CallingGuest),
    }),
  },
  'GET /desk/calls/draft': {
    summary: 'A draft that the desk has opened, as it is on the kiosk now. Null once its call has ended',
    input: Type.Object({ draft_id: Type.String({ maxLength: 64 }) }),
    output: Nullable(KioskDraft),
  },
  'POST /desk/calls/close': {
    summary: 'Close a call and forget its draft. With `booked`, the kiosk says that the desk has finished the booking',
    input: Type.Object({ ...ById.properties, booked: Type.Optional(Type.Boolean()) }),
    output: Done,
  },
} satisfies Calls;

export const kioskForms = {
  kioskName: KioskName,
  kioskServer: Type.Object({ address: Formatted('not-blank', 200) }),
  kioskNotice: ServiceNotice,
  kioskPin: Type.Object({ pin: Pin }),
  kioskNewPin: Type.Object({ pin: Pin, pin_again: Pin }),
  kioskEnrolment: Type.Object({ code: EnrolmentCode, pin: Pin, pin_again: Pin }),
};
