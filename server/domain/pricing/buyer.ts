import { may } from '@contract/permissions';
import { findPromo, foldCode } from '../../hotel/settings/promos';
import { type Actor, guestIdOf } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { forbidden } from '../../platform/http/access';
import { requireGuest } from '../../services/identity/users';
import { pointsBalance } from '../../services/points/points';
import { assertNoBreach, breachesOfSale } from './breaches';
import type { Buyer } from './discounts';
import { judgePromo, type SaleOutline, type Verdict } from './promo-codes';
import type { Wish } from './wish';

type Wishes = Pick<Wish, 'promo' | 'points'>;

/** Keeps a code's uses and the guest's points as they are until the transaction ends. */
export async function lockDiscounts(tx: Tx, userId: number | null, { promo, points }: Wishes): Promise<void> {
  const code = promo && findPromo(tx.hotel, promo)?.code;
  const names = [...(code ? [`promo:${foldCode(code)}`] : []), ...(points && userId ? [`points:${userId}`] : [])];
  if (names.length > 0) await tx.lock(...names);
}

/** What of the code and the points that someone asks for they may really have. */
export async function buyerFor(
  ctx: Context,
  userId: number | null,
  { promo, points }: Wishes,
  outline: SaleOutline,
): Promise<{ buyer: Buyer; verdict: Verdict | null }> {
  const verdict = promo?.trim() ? await judgePromo(ctx, promo, userId, outline) : null;
  const spendable = points && userId !== null ? Math.min(points, await pointsBalance(ctx, userId)) : 0;
  return { buyer: { userId, promo: verdict?.rule, points: spendable }, verdict };
}

/** The buyer of a whole stay, who is held to the conditions of sale. */
export async function buyerOfStay(
  ctx: Context,
  userId: number | null,
  wish: Wish,
): Promise<{ buyer: Buyer; verdict: Verdict | null }> {
  const { start, finish, rooms } = wish;
  const [categories, tariffs] = [rooms.map(({ category }) => category), rooms.map(({ tariff }) => tariff)];
  const { buyer, verdict } = await buyerFor(ctx, userId, wish, { start, finish, categories, tariffs });
  const needsCode = ctx.hotel.tariffs.some(({ id, codeOnly }) => codeOnly && tariffs.includes(id));
  if (needsCode && verdict && !verdict.rule) throw new Refusal(400, 'promo_refused', verdict.text, 'promo');
  assertNoBreach(breachesOfSale(ctx, wish, buyer.promo));
  return { buyer, verdict };
}

/** The account that a price is for: the caller's own, or the one that staff name. */
export async function buyerIdOf(ctx: Context, actor: Actor, forGuest: number | undefined): Promise<number | null> {
  if (forGuest === undefined) return guestIdOf(actor);
  if (!may(actor, 'guests')) throw forbidden();
  return (await requireGuest(ctx, forGuest)).id;
}
