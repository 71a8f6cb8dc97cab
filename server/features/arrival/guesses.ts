import type { Context } from '../../platform/core/context';
import { countUse, spendAllowance } from '../../services/limits/allowances';

export interface GuessLimit {
  key: string;
  misses: number;
  windowMs: number;
}

/**
 * Runs a guess, unless one of the limits is spent. It is counted first and given back if it is right, so that guesses
 * sent side by side cannot pass a limit. Call it outside a transaction, which would take a miss back too.
 */
export async function limitGuess<Found>(
  ctx: Context,
  limits: readonly GuessLimit[],
  guess: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  for (const { key, misses, windowMs } of limits) await spendAllowance(ctx, key, misses, windowMs);
  const found = await guess();
  if (found !== undefined)
    for (const { key, misses, windowMs } of limits) if (misses !== Infinity) await countUse(ctx, key, windowMs, -1);
  return found;
}
