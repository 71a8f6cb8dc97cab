import Type from 'typebox';
import type { Static } from 'typebox';
import { LEDGER_METHODS } from '../ledger';
import { type Calls, Day, Instant, Nullable, OneOf, RowId, SignedKopecks, TimeOfDay } from '../schema';

const method = OneOf(LEDGER_METHODS);
const sums = { taken: SignedKopecks, returned: SignedKopecks, net: SignedKopecks };
/** `net` is what was taken, less what was handed back or applied to bills. */
const depositSums = { ...sums, applied: SignedKopecks };

const entry = {
  id: RowId,
  at: Instant,
  number_booking: Nullable(Type.String()),
  order_id: Nullable(RowId),
  method,
  staff: Nullable(Type.String()),
  amount: SignedKopecks,
};
const standingEntry = {
  ...entry,
  /** It takes back an entry from before these takings began. */
  is_reversal: Type.Boolean(),
};
const PAYMENT_KINDS = ['payment', 'refund', 'from_deposit'] as const;
const DEPOSIT_STEPS = ['taken', 'returned', 'applied'] as const;

const Takings = Type.Object({
  day: Day,
  starts_at: Instant,
  /** The first moment that is left out. */
  ends_at: Instant,
  ...sums,
  by_method: Type.Array(Type.Object({ method, ...sums })),
  /** `staff` is null for money paid online. */
  by_staff: Type.Array(Type.Object({ staff: Nullable(Type.String()), method, ...sums })),
  entries: Type.Array(Type.Object({ ...standingEntry, kind: OneOf(PAYMENT_KINDS) })),
  /** Written down and voided within these takings, and so in no sum. `at` and `staff` are the voiding's. */
  voided: Type.Array(
    Type.Object({ ...entry, kind: OneOf([...PAYMENT_KINDS, ...DEPOSIT_STEPS]), reason: Type.String() }),
  ),
  /** Recorded in this time as taken by travel sites. It is in no other sum. */
  collected_by_sites: SignedKopecks,
  deposits: Type.Object({
    ...depositSums,
    /** The deposits that the whole hotel holds at `ends_at`. */
    held: SignedKopecks,
    by_method: Type.Array(Type.Object({ method, ...depositSums })),
    entries: Type.Array(Type.Object({ ...standingEntry, kind: OneOf(DEPOSIT_STEPS) })),
  }),
  /** How much more cash the till holds than at the start: payments and deposits together. */
  cash_in_till: SignedKopecks,
  /** Everyone who handled money in this time, even if the takings of only one of them were asked for. */
  staff: Type.Array(Type.Object({ id: RowId, name: Type.String() })),
});
export type Takings = Static<typeof Takings>;

const Shift = Type.Object({
  day: Day,
  /** By default midnight. */
  from_time: Type.Optional(TimeOfDay),
  /** By default the day on which the clock next shows `to_time`. */
  to_day: Type.Optional(Day),
  /** By default `from_time`. */
  to_time: Type.Optional(TimeOfDay),
  staff_id: Type.Optional(RowId),
});
export type Shift = Static<typeof Shift>;

export const deskTakingsCalls = {
  'GET /desk/takings': {
    summary: "A day's or a shift's payments, refunds and deposits, by method and by member of staff",
    input: Shift,
    output: Takings,
  },
} satisfies Calls;

export const deskTakingsForms = {
  takingsShift: Type.Object({ day: Day, from_time: TimeOfDay, to_day: Day, to_time: TimeOfDay }),
};
