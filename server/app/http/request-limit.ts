import { type Instant, MINUTE_MS } from '@contract/dates';
import { DEFAULT_LIMITS } from '@contract/default-limits';
import { may } from '@contract/permissions';
import { staffIdOf } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { type Caller, originOf } from '../../platform/http/caller';
import { countUse, latestPlausible, limitOf, tooManyRequests } from '../../services/limits/allowances';

const SHARES_PER_LIMIT = 30;
const MAX_REMEMBERED_ORIGINS = 50_000;

/** The part of an origin's allowance that this process has taken from the shared counter. */
interface Share {
  left: number;
  /** How much of the allowance all processes have taken, this share included. */
  used: number;
  isLast: boolean;
  resetsAt: Instant;
  refill?: Promise<void>;
}

/**
 * Counts every call against its origin. A process takes the allowance from the database in shares, so most requests,
 * and all refused ones, cost no write, and all processes together never pass the limit.
 */
export function requestLimiter(ctx: Context): (caller: Caller) => Promise<void> {
  const shares = new Map<string, Share>();

  function take(origin: string, share: Share, uses: number): ReturnType<typeof countUse> {
    const own = { used: share.used + uses, resets_at: Math.min(share.resetsAt, ctx.now() + MINUTE_MS) };
    // SQLite has one server, where a search must not wait for the writer just to be counted.
    if (ctx.dialect === 'sqlite') return Promise.resolve(own);
    // A full disk must not stop the calls that only read.
    return countUse(ctx, `requests ${origin}`, MINUTE_MS, uses).catch(() => own);
  }

  async function refill(origin: string, share: Share, limit: number): Promise<void> {
    const shareSize = Math.ceil(limit / SHARES_PER_LIMIT);
    const { used, resets_at } = await take(origin, share, shareSize);
    share.used = used;
    share.left = Math.min(shareSize, limit - (used - shareSize));
    share.isLast = used >= limit;
    share.resetsAt = resets_at;
    share.refill = undefined;
  }

  return async (caller) => {
    const given = limitOf(ctx, ctx.hotel.requestsPerMinute, DEFAULT_LIMITS.requestsPerMinute);
    // An admin who has set it too low must still be able to open Settings.
    const limit = may(caller.actor, 'settings') ? Math.max(given, DEFAULT_LIMITS.requestsPerMinute) : given;
    if (limit === Infinity) return;
    // Reception shares its address with the guests' Wi-Fi, and must not be locked out by them.
    const staffId = staffIdOf(caller.actor);
    const origin = staffId === null ? originOf(caller) : `staff:${staffId}`;
    let share = shares.get(origin);
    if (!share || share.resetsAt <= ctx.now() || share.resetsAt > latestPlausible(ctx, MINUTE_MS)) {
      if (shares.size >= MAX_REMEMBERED_ORIGINS) shares.clear();
      share = { left: 0, used: 0, isLast: false, resetsAt: ctx.now() + MINUTE_MS };
      shares.set(origin, share);
    }
    while (share.left <= 0) {
      if (share.isLast) throw tooManyRequests(ctx, share.resetsAt);
      await (share.refill ??= refill(origin, share, limit));
    }
    share.left -= 1;
  };
}
