import type { Shift, Takings } from '@contract/api/desk-takings';
import { APPLIED_DEPOSIT, LEDGER_METHODS, type LedgerMethod } from '@contract/ledger';
import { amountOf, type Kopecks } from '@contract/money';
import { isVoidable } from '../../domain/bookings/bill-commands';
import { bookingNumbers } from '../../domain/bookings/numbers';
import { type Entry, readEntries } from '../../domain/folios/entries';
import { handledBy, type Movement, movementsIn } from '../../domain/folios/money';
import type { EntryKind } from '../../domain/folios/tables';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { staffNames } from '../../services/identity/staff-names';
import { depositsHeldAt, depositsIn, depositSums, stepOf } from './deposits';
import { spanOfShift } from './shift';

type Line = Takings['entries'][number];

/** A refund that is refused on a later day lowers that day's `returned`, and a voided payment its `taken`. */
function sumsOf(movements: readonly Movement[]): Pick<Takings, 'taken' | 'returned' | 'net'> {
  const totalOf = (kind: EntryKind): Kopecks => amountOf(movements.filter((movement) => movement.kind === kind));
  const [taken, returned] = [totalOf('payment'), 0 - totalOf('refund')];
  return { taken, returned, net: taken - returned };
}

function byMethod<Sums>(
  rows: readonly Movement[],
  addUp: (own: readonly Movement[]) => Sums,
): (Sums & { method: LedgerMethod })[] {
  return LEDGER_METHODS.flatMap((method) => {
    const own = rows.filter((row) => row.method === method);
    return own.length === 0 ? [] : [{ method, ...addUp(own) }];
  });
}

function kindOf({ kind, item }: Movement): Line['kind'] {
  if (kind === 'refund') return 'refund';
  return item === APPLIED_DEPOSIT ? 'from_deposit' : 'payment';
}

/** What staff both wrote down and voided among these entries, as the voiding ones. An applied deposit shows once. */
function voidingsIn(entries: readonly Entry[]): Movement[] {
  const ids = new Set<number | null>(entries.map(({ id }) => id));
  const reversals = entries.filter((entry) => isVoidable(entry) && ids.has(entry.reverses_id));
  return [...movementsIn(reversals), ...depositsIn(reversals).filter((deposit) => stepOf(deposit) !== 'applied')].sort(
    (a, b) => a.id - b.id,
  );
}

/** Money that came with an import, or that a travel site collected, never passed through the hotel's hands. */
export async function readTakings(ctx: Context, shift: Shift): Promise<Takings> {
  const span = spanOfShift(ctx, shift);
  const entries = await readEntries(ctx, (row) =>
    row.and([
      row('method', 'is not', null),
      row('created_at', '>=', span.starts_at),
      row('created_at', '<', span.ends_at),
      row('method', 'not in', ['imported', 'linked']),
    ]),
  );
  const own = entries.filter(({ method }) => method !== 'site');
  const isAsked = (each: Movement): boolean => shift.staff_id === undefined || handledBy(each) === shift.staff_id;
  const [everyones, voidings] = [[...movementsIn(own), ...depositsIn(own)], voidingsIn(own)];
  const slipOf = (voiding: Movement): Movement => ({
    ...voiding,
    ...own.find(({ id }) => id === voiding.reverses_id),
    method: voiding.method,
  });
  const asked = everyones.filter(isAsked);
  const voided = voidings.filter((voiding) => isAsked(voiding) || isAsked(slipOf(voiding)));
  const movements = asked.filter(({ kind }) => kind !== 'deposit');
  const deposits = asked.filter(({ kind }) => kind === 'deposit');

  const staffIds = [
    ...new Set([...everyones, ...voidings, ...voidings.map(slipOf)].flatMap((each) => handledBy(each) ?? [])),
  ];
  const staffName = await staffNames(ctx, staffIds);
  const numberOf = await bookingNumbers(ctx, [...new Set([...asked, ...voided].map(({ folio }) => folio.booking_id))]);
  const lineOf = (movement: Movement): Omit<Line, 'kind' | 'is_reversal'> => ({
    id: movement.id,
    at: movement.created_at,
    number_booking: numberOf(movement.folio.booking_id),
    order_id: movement.folio.order_id,
    method: movement.method,
    staff: staffName(handledBy(movement)),
    amount: movement.amount,
  });
  const standingLineOf = (movement: Movement): Omit<Line, 'kind'> => ({
    ...lineOf(movement),
    is_reversal: movement.reverses_id !== null,
  });
  return {
    day: shift.day,
    ...span,
    ...sumsOf(movements),
    by_method: byMethod(movements, sumsOf),
    by_staff: [...groupBy(movements, handledBy)].flatMap(([staffId, handled]) =>
      byMethod(handled, sumsOf).map((line) => ({ ...line, staff: staffName(staffId) })),
    ),
    entries: movements.map((movement) => ({ ...standingLineOf(movement), kind: kindOf(movement) })),
    voided: voided.map((voiding) => ({
      ...lineOf(voiding),
      kind: voiding.kind === 'deposit' ? stepOf(voiding) : kindOf(voiding),
      amount: -voiding.amount,
      reason: voiding.note,
    })),
    collected_by_sites: amountOf(movementsIn(entries).filter((each) => each.method === 'site' && isAsked(each))),
    deposits: {
      ...depositSums(deposits),
      held: await depositsHeldAt(ctx, span.ends_at),
      by_method: byMethod(deposits, depositSums),
      entries: deposits.map((deposit) => ({ ...standingLineOf(deposit), kind: stepOf(deposit) })),
    },
    // An applied deposit is a payment and the end of a deposit at once, which leaves the till as it was.
    cash_in_till: amountOf(asked.filter(({ method }) => method === 'cash')),
    staff: staffIds.map((id) => ({ id, name: staffName(id) ?? '' })),
  };
}
