import { DAY_MS, HOUR_MS, type Instant, MINUTE_MS } from '@contract/dates';
import { staffIdOf } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { fromJson, toJson } from '../../platform/db/tables';
import { type Caller, originOf } from '../../platform/http/caller';
import { PmsError, type PmsOffer, type PmsProvider } from '../../providers/pms/provider';
import { countUse } from '../../services/limits/allowances';
import { noteLimit } from '../../services/limits/reached';

// The linked system answers a thousand searches an hour, so its answers are kept and its searches shared out.

declare module '../../platform/db/tables' {
  interface Tables {
    linked_offers: { wish: string; offers: Json<PmsOffer[]>; read_at: Instant };
  }
}

const FRESH_MS = 5 * MINUTE_MS;
const KEPT_MS = DAY_MS;

/** Searches an hour. Whatever the public spends, the hotel's own kiosks and desk have the rest. */
const SEARCHES = { address: 40, public: 600, own: 150 };

type RoomWish = Parameters<PmsProvider['offers']>[0];

export interface KnownOffers {
  offers: PmsOffer[];
  readAt: Instant;
  isFresh: boolean;
}

async function maySearch(ctx: Context, caller: Caller): Promise<boolean> {
  const isWithin = async (who: string, limit: number): Promise<boolean> =>
    (await countUse(ctx, `linked-search ${who}`, HOUR_MS)).used <= limit;
  const staffId = staffIdOf(caller.actor);
  if (staffId !== null) return isWithin(`staff:${staffId}`, SEARCHES.own);
  if (caller.device) return isWithin(originOf(caller), SEARCHES.own);
  if (!(await isWithin(originOf(caller), SEARCHES.address))) return false;
  if (await isWithin('public', SEARCHES.public)) return true;
  await noteLimit(ctx, { name: 'linked-searches' });
  return false;
}

async function search(ctx: Context, pms: PmsProvider, wish: RoomWish): Promise<PmsOffer[] | null> {
  try {
    return await pms.offers(wish);
  } catch (error) {
    if (!(error instanceof PmsError)) throw error;
    ctx.log.warn({ problem: error.problem }, 'The linked system gave no prices');
    return null;
  }
}

/** The latest answer to `wish`. It is asked for again if it is old, and null if there has been none for a day. */
export async function knownOffers(ctx: Context, caller: Caller, wish: RoomWish): Promise<KnownOffers | null> {
  const { pms } = ctx.providers;
  if (!pms) return null;
  const ages = wish.children.toSorted((a, b) => a - b);
  const key = [pms.system, pms.propertyId, wish.start, wish.finish, wish.adults, ...ages].join(' ');
  const row = await ctx.db
    .selectFrom('linked_offers')
    .selectAll()
    .where('wish', '=', key)
    .where('read_at', '>', ctx.now() - KEPT_MS)
    .executeTakeFirst();
  const kept = row && {
    offers: fromJson(row.offers),
    readAt: row.read_at,
    isFresh: ctx.now() - row.read_at < FRESH_MS,
  };
  if (kept?.isFresh) return kept;

  const offers = (await maySearch(ctx, caller)) ? await search(ctx, pms, wish) : null;
  if (!offers) return kept ?? null;
  const answer = { offers: toJson(offers), read_at: ctx.now() };
  await ctx.db
    .insertInto('linked_offers')
    .values({ wish: key, ...answer })
    .onConflict((conflict) => conflict.column('wish').doUpdateSet(answer))
    .execute();
  return { offers, readAt: answer.read_at, isFresh: true };
}

export async function forgetOldOffers({ db, now }: Context): Promise<void> {
  await db
    .deleteFrom('linked_offers')
    .where('read_at', '<=', now() - KEPT_MS)
    .execute();
}
