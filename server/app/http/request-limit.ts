import { type Instant, MINUTE_MS } from '@contract/dates';
import { staffIdOf } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { type Caller, originOf } from '../../platform/http/caller';
import { countUse, limitOf, tooManyRequests } from '../../services/limits/allowances';

const REQUESTS_PER_MINUTE = 3000;
const SHARES_PER_LIMIT = 30;
const MAX_REMEMBERED_ORIGINS = 50_000;

/** The part of an origin's allowance that this process has taken from the shared counter. */
interface Share {
  left: number;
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

  async function refill(origin: string, share: Share, limit: number): Promise<void> {
    const shareSize = Math.ceil(limit / SHARES_PER_LIMIT);
    // A full disk must not stop the calls that only read.
    const { used, resets_at } = await countUse(ctx, `requests ${origin}`, MINUTE_MS, shareSize).catch(() => ({
      used: shareSize,
      resets_at: ctx.now() + MINUTE_MS,
    }));
    share.left = Math.min(shareSize, limit - (used - shareSize));
    share.isLast = used >= limit;
    share.resetsAt = resets_at;
    share.refill = undefined;
  }

  return async (caller) => {
    const limit = limitOf(ctx, ctx.hotel.requestsPerMinute, REQUESTS_PER_MINUTE);
    if (limit === Infinity) return;
    // Reception shares its address with the guests' Wi-Fi, and must not be locked out by them.
    const staffId = staffIdOf(caller.actor);
    const origin = staffId === null ? originOf(caller) : `staff:${staffId}`;
    let share = shares.get(origin);
    if (!share || share.resetsAt <= ctx.now()) {
      if (shares.size >= MAX_REMEMBERED_ORIGINS) shares.clear();
      share = { left: 0, isLast: false, resetsAt: Infinity };
      shares.set(origin, share);
    }
    while (share.left <= 0) {
      if (share.isLast) throw tooManyRequests(ctx, share.resetsAt);
      await (share.refill ??= refill(origin, share, limit));
    }
    share.left -= 1;
  };
}
