import { sql } from 'kysely';
import type { Takings } from '@contract/api/desk-takings';
import type { Instant } from '@contract/dates';
import { APPLIED_DEPOSIT } from '@contract/ledger';
import { amountOf, type Kopecks } from '@contract/money';
import { type Entry, standing } from '../../domain/folios/entries';
import type { Movement } from '../../domain/folios/money';
import type { Context } from '../../platform/core/context';

type Deposits = Takings['deposits'];
type Step = Deposits['entries'][number]['kind'];

/** Like payments, deposits are shown positive when they come in. */
export function depositsIn(entries: readonly Entry[]): Movement[] {
  return standing(entries).flatMap(({ method, ...entry }) =>
    entry.kind === 'deposit' && method ? [{ ...entry, method, amount: -entry.amount }] : [],
  );
}

/** A reversal lowers the sum that its entry raised. */
export function stepOf({ item, amount, reverses_id }: Movement): Step {
  if (item === APPLIED_DEPOSIT) return 'applied';
  return (reverses_id === null ? amount : -amount) > 0 ? 'taken' : 'returned';
}

export function depositSums(deposits: readonly Movement[]): Pick<Deposits, Step | 'net'> {
  const totalOf = (step: Step): Kopecks => amountOf(deposits.filter((deposit) => stepOf(deposit) === step));
  const [taken, returned, applied] = [totalOf('taken'), 0 - totalOf('returned'), 0 - totalOf('applied')];
  return { taken, returned, applied, net: taken - returned - applied };
}

export async function depositsHeldAt(ctx: Context, instant: Instant): Promise<Kopecks> {
  const { total } = await ctx.db
    .selectFrom('folio_entries')
    .select(({ fn }) => fn.sum<Kopecks | null>('amount').as('total'))
    // A literal, so that the partial index of deposits is seen to apply.
    .where('kind', '=', sql.lit('deposit' as const))
    .where('created_at', '<', instant)
    .executeTakeFirstOrThrow();
  return 0 - (total ?? 0);
}
