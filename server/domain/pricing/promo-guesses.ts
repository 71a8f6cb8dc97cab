import { MINUTE_MS } from '@contract/dates';
import { findPromo, foldCode } from '../../hotel/settings/promos';
import { turnsByKey } from '../../platform/base/turns';
import type { Context } from '../../platform/core/context';
import { type Caller, originOf } from '../../platform/http/caller';
import { countUse, limitOf, readUse, tooManyRequests } from '../../services/limits/allowances';

const WRONG_GUESSES = 20;
const GUESS_WINDOW_MS = 10 * MINUTE_MS;

/** Guesses are judged one at a time. Otherwise many sent at once would all be judged before the first was counted. */
const guessInTurn = turnsByKey();

/** Past the limit right codes are refused too, or the refusal itself would tell them from wrong ones. */
export async function limitPromoGuesses(ctx: Context, caller: Caller, typed: string | undefined): Promise<void> {
  const limit = limitOf(ctx, undefined, WRONG_GUESSES);
  if (!typed?.trim() || limit === Infinity) return;
  const key = `promo guesses ${originOf(caller)}`;
  await guessInTurn(key, async () => {
    const guessed = await readUse(ctx, key, GUESS_WINDOW_MS);
    const instead = { ru: 'Без промокода можно продолжить сейчас', en: 'You can continue without the promo code' };
    if (guessed && guessed.used >= limit) throw tooManyRequests(ctx, guessed.resets_at, { instead });
    if (findPromo(ctx.hotel, typed)) return;
    // A mistyped code is sent again with every search, and counts as one guess.
    const ownKey = `${key} ${foldCode(typed)}`;
    if (await readUse(ctx, ownKey, GUESS_WINDOW_MS)) return;
    const { used } = await countUse(ctx, ownKey, GUESS_WINDOW_MS);
    if (used === 1) await countUse(ctx, key, GUESS_WINDOW_MS);
  });
}
