import Type, { type Static } from 'typebox';
import { type Calls, Done, Formatted, Instant, Nullable, OneOf, Phone, RowId } from '../schema';
import { ByNumber } from './bookings';

const SandboxSms = Type.Object({ to: Type.String(), text: Type.String() });
export type SandboxSms = Static<typeof SandboxSms>;

/** A lock with a gateway, a lock without one, or a key box. */
const KEY_KINDS = ['gateway', 'offline', 'box'] as const;
export type KeyKind = (typeof KEY_KINDS)[number];

/** `ordinary`: no code has been asked for. */
const KeyState = OneOf(['ordinary', 'pending', 'ready', 'failed']);

const ById = Type.Object({ id: RowId });
const ByRoom = Type.Object({ ...ByNumber.properties, position: Type.Integer({ minimum: 0, maximum: 10_000 }) });
const Door = Formatted('not-blank', 64);
const Code = Type.Object({ code: Type.String() });
const BoxCode = Type.String({ pattern: '^\\d{3,10}$' });

export const KeyTrouble = Type.Object({
  id: RowId,
  door: Type.String(),
  number_booking: Nullable(Type.String()),
  message: Type.String(),
  is_box: Type.Boolean(),
  /** A code that should no longer open the door. Staff can mark it as handled. */
  is_old: Type.Boolean(),
});
export type KeyTrouble = Static<typeof KeyTrouble>;

const BookingKeys = Type.Object({
  /** Those that are in the house, behind a door with a code. */
  rooms: Type.Array(
    Type.Object({
      position: Type.Integer(),
      door: Type.String(),
      state: KeyState,
      id: Nullable(RowId),
      kind: Nullable(OneOf(KEY_KINDS)),
      until: Nullable(Instant),
      /** The phone and the address that it is sent to. */
      goes_to: Type.Array(Type.String()),
    }),
  ),
  troubles: Type.Array(KeyTrouble),
});
export type BookingKeys = Static<typeof BookingKeys>;

const DoorLock = Type.Object({
  id: Type.String(),
  name: Type.String(),
  has_gateway: Type.Boolean(),
  battery: Nullable(Type.Number()),
});
export type DoorLock = Static<typeof DoorLock>;

const CodedDoors = Type.Object({
  /** Why the locks could not be listed. */
  problem: Nullable(Type.String()),
  doors: Type.Array(
    Type.Object({
      door: Type.String(),
      is_box: Type.Boolean(),
      lock: Nullable(DoorLock),
      box_changed_at: Nullable(Instant),
      state: KeyState,
      number_booking: Nullable(Type.String()),
    }),
  ),
  other_locks: Type.Array(DoorLock),
});
export type CodedDoors = Static<typeof CodedDoors>;

export const keyCalls = {
  'GET /desk/keys': { summary: 'The doors that open by a code, with their locks and key boxes', output: CodedDoors },
  'GET /desk/keys/booking': {
    summary: "How a booking's door codes stand, without their digits",
    input: ByNumber,
    output: BookingKeys,
  },
  'POST /desk/keys/show': { summary: "A code's digits. Each view is audited", input: ById, output: Code },
  'POST /desk/keys/resend': { summary: "Send a code to its room's guests again", input: ById, output: Done },
  'POST /desk/keys/replace': {
    summary: 'Give a room a new code in place of `id`, or without `id` its first',
    input: Type.Object({ ...ByRoom.properties, id: Type.Optional(RowId) }),
    output: Done,
  },
  'POST /desk/keys/phone': {
    summary: "Correct the phone that one room's code goes to, and send the code there",
    input: Type.Object({ ...ByRoom.properties, phone: Phone }),
    output: Done,
  },
  'POST /desk/keys/handled': {
    summary: 'Say that a code which could not be revoked has been dealt with',
    input: ById,
    output: Done,
  },
  'POST /desk/keys/box': {
    summary: "Enter the code that a room's key box now has",
    input: Type.Object({ door: Door, code: BoxCode }),
    output: Done,
  },
  'POST /desk/keys/box/show': {
    summary: "A key box's code. Each view is audited",
    input: Type.Object({ door: Door }),
    output: Code,
  },
  'GET /sandbox/sms': {
    summary: 'Only in the sandbox: the SMS that would have been sent, newest first',
    input: Type.Object({ phone: Type.Optional(Type.String({ maxLength: 32 })) }),
    output: Type.Array(SandboxSms),
  },
} satisfies Calls;

export const keyForms = { keyBox: Type.Object({ code: BoxCode }), keyPhone: Type.Object({ phone: Phone }) };
