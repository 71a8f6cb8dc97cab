import { randomUUID } from 'node:crypto';
import type { SavedCard } from '@contract/api/payments';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@contract/dates';
import type { Language } from '@contract/language';
import { today } from '../../hotel/lookup';
import { type Actor, guestActor } from '../../platform/base/actor';
import { notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { enqueue } from '../../platform/core/outbox';
import { transact, type Tx } from '../../platform/core/transaction';
import type { ProviderCard } from '../../providers/payments/provider';
import { limitOf, spendAllowance } from '../../services/limits/allowances';
import { requireProvider } from './provider-calls';
import type { StoredCard } from './tables';

declare module '../../platform/core/outbox' {
  interface Tasks {
    'payment.follow-card': { cardId: number };
  }
}

const MAX_WRONG_TRIES = 3;
const NEW_CARDS_PER_HOUR = 10;
const BRANDS = new Map([
  ['MasterCard', 'Mastercard'],
  ['Unknown', ''],
]);

const lockCards = (tx: Tx, userId: number): Promise<void> => tx.lock(`cards:${userId}`);
const noSuchCard = (): Refusal => notFound({ ru: 'Карта не найдена', en: 'The card was not found' });

/** A live shop needs the provider's permission to save cards, so the hotel has to turn it on. */
export function savesCards(ctx: Context): boolean {
  return ctx.providers.payments !== null && (ctx.hotel.payments.savedCards ?? ctx.sandbox);
}

export function assertSavesCards(ctx: Context): void {
  if (savesCards(ctx)) return;
  throw new Refusal(409, 'saved_cards_off', {
    ru: 'Этот отель не сохраняет карты',
    en: 'This hotel does not save cards',
  });
}

function statusOf(ctx: Context, card: StoredCard): SavedCard['status'] {
  if (card.wrong_tries >= MAX_WRONG_TRIES) return 'locked';
  return card.expiry < today(ctx).slice(0, 7) ? 'expired' : 'active';
}

/** The last four digits are what pays with a card, so they never leave the server. */
export async function listCards(ctx: Context, userId: number): Promise<SavedCard[]> {
  const cards = await ctx.db
    .selectFrom('saved_cards')
    .selectAll()
    .where('user_id', '=', userId)
    .where('status', '=', 'saved')
    .orderBy('id')
    .execute();
  return cards.map((card) => ({
    card_id: card.id,
    brand: BRANDS.get(card.brand) ?? card.brand,
    expiry: card.expiry,
    added_at: card.created_at,
    status: statusOf(ctx, card),
  }));
}

export async function findCard(ctx: Context, userId: number, cardId: number): Promise<StoredCard> {
  const card = await ctx.db
    .selectFrom('saved_cards')
    .selectAll()
    .where('id', '=', cardId)
    .where('user_id', '=', userId)
    .executeTakeFirst();
  if (!card) throw noSuchCard();
  return card;
}

/** Saving a card again replaces it, which is also how its owner unlocks it. */
export async function keepCard(tx: Tx, userId: number, card: ProviderCard, pendingId?: number): Promise<void> {
  const { id, brand, last4, expiry } = card;
  await lockCards(tx, userId);
  await tx.db
    .deleteFrom('saved_cards')
    .where((row) => row.and({ user_id: userId, status: 'saved', brand, last4, expiry }))
    .where('id', '!=', pendingId ?? 0)
    .execute();
  const values = { user_id: userId, status: 'saved' as const, provider_id: id, brand, last4, expiry };
  if (pendingId) await tx.db.updateTable('saved_cards').set(values).where('id', '=', pendingId).execute();
  else
    await tx.db
      .insertInto('saved_cards')
      .values({ ...values, created_at: tx.now() })
      .execute();
  tx.afterCommit(() => tx.live.announce([`user:${userId}`], { topic: 'cards' }));
}

/** Asks the provider for a page on which to type a card. No money moves, so a failure needs no retry. */
export async function startSavingCard(
  ctx: Context,
  actor: Actor,
  userId: number,
  language: Language,
): Promise<{ id: number; url: string | null }> {
  assertSavesCards(ctx);
  await spendAllowance(ctx, `new-card ${userId}`, limitOf(ctx, undefined, NEW_CARDS_PER_HOUR), HOUR_MS);
  const id = await transact(ctx, actor, async (tx) => {
    const card = await tx.db
      .insertInto('saved_cards')
      .values({ user_id: userId, status: 'pending', created_at: tx.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    await enqueue(tx, 'payment.follow-card', { cardId: card.id }, tx.now() + MINUTE_MS);
    return card.id;
  });
  const binding = await requireProvider(ctx)
    .bindCard(randomUUID(), `${ctx.publicUrl()}/payment/success?card=${id}`, language)
    .catch((error: unknown) => {
      ctx.log.warn({ err: error }, 'The provider did not start saving a card');
      throw new Refusal(424, 'provider_unavailable', {
        ru: 'Платёжный сервис сейчас не отвечает. Попробуйте добавить карту позже',
        en: 'The payment service is not responding. Please try adding the card later',
      });
    });
  await ctx.db.updateTable('saved_cards').set({ provider_id: binding.id }).where('id', '=', id).execute();
  return { id, url: binding.url };
}

/** Brings a card that is being saved up to date with the provider. Returns it while it is still pending. */
export async function followCard(ctx: Context, cardId: number): Promise<StoredCard | null> {
  const card = await ctx.db.selectFrom('saved_cards').selectAll().where('id', '=', cardId).executeTakeFirst();
  if (card?.status !== 'pending') return null;
  const isAbandoned = ctx.now() - card.created_at > DAY_MS;
  const binding = card.provider_id && !isAbandoned ? await requireProvider(ctx).getCardBinding(card.provider_id) : null;
  if (binding?.status === 'pending') return card;
  const saved = binding?.status === 'succeeded' ? binding.card : null;
  if (saved) await transact(ctx, guestActor(card.user_id), (tx) => keepCard(tx, card.user_id, saved, cardId));
  else await ctx.db.updateTable('saved_cards').set({ status: 'failed' }).where('id', '=', cardId).execute();
  return null;
}

function refusalFor(ctx: Context, card: StoredCard): Refusal {
  const status = statusOf(ctx, card);
  if (status === 'expired')
    return new Refusal(409, 'card_expired', { ru: 'Срок действия карты истёк', en: 'The card has expired' });
  if (status === 'locked') {
    return new Refusal(409, 'card_locked', {
      ru: 'Цифры трижды введены неверно. Чтобы платить этой картой, добавьте её заново',
      en: 'The digits were entered incorrectly three times. To pay with this card, add it again',
    });
  }
  const left = MAX_WRONG_TRIES - card.wrong_tries;
  const text = {
    ru: `Цифры не совпали. Осталось попыток: ${left}`,
    en: `The digits do not match. Attempts left: ${left}`,
  };
  return new Refusal(400, 'wrong_digits', text, 'last4', { tries_left: left });
}

/** The provider's id of a card whose last four digits the guest knows. A wrong try is committed before it is refused. */
export async function unlockCard(
  ctx: Context,
  actor: Actor,
  userId: number,
  cardId: number,
  last4: string,
): Promise<string> {
  const card = await transact(ctx, actor, async (tx) => {
    await lockCards(tx, userId);
    const found = await findCard(tx, userId, cardId);
    if (found.status !== 'saved') throw noSuchCard();
    if (statusOf(tx, found) !== 'active') throw refusalFor(tx, found);
    const tries = { wrong_tries: found.last4 === last4 ? 0 : found.wrong_tries + 1 };
    await tx.db.updateTable('saved_cards').set(tries).where('id', '=', cardId).execute();
    return { ...found, ...tries };
  });
  if (card.wrong_tries > 0 || !card.provider_id) throw refusalFor(ctx, card);
  return card.provider_id;
}

/** The provider has no call to delete a card: forgetting its id is what makes it unusable. */
export async function forgetCards(tx: Tx, userId: number, cardId?: number): Promise<void> {
  const cards = tx.db.deleteFrom('saved_cards').where('user_id', '=', userId);
  await (cardId === undefined ? cards : cards.where('id', '=', cardId)).execute();
  tx.afterCommit(() => tx.live.announce([`user:${userId}`], { topic: 'cards' }));
}
