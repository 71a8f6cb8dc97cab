import Type from 'typebox';
import type { Static } from 'typebox';
import { LEDGER_METHODS } from '../ledger';
import { type Calls, Day, Instant, Nullable, OneOf, RowId, SignedKopecks } from '../schema';

const sums = { taken: SignedKopecks, returned: SignedKopecks, net: SignedKopecks };
const Takings = Type.Object({
  day: Day,
  ...sums,
  by_method: Type.Array(Type.Object({ method: OneOf(LEDGER_METHODS), ...sums })),
  /** `staff` is null for money paid online. */
  by_staff: Type.Array(Type.Object({ staff: Nullable(Type.String()), method: OneOf(LEDGER_METHODS), ...sums })),
  entries: Type.Array(
    Type.Object({
      id: RowId,
      at: Instant,
      number_booking: Nullable(Type.String()),
      order_id: Nullable(RowId),
      method: OneOf(LEDGER_METHODS),
      staff: Nullable(Type.String()),
      amount: SignedKopecks,
    }),
  ),
});
export type Takings = Static<typeof Takings>;

export const deskTakingsCalls = {
  'GET /desk/takings': {
    summary: "A day's payments and refunds, by method and by member of staff",
    input: Type.Object({ day: Day }),
    output: Takings,
  },
} satisfies Calls;
