import { guestIdOf } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { createOnce, repeatable, transactOnce } from '../../platform/core/idempotency';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import type { Caller } from '../../platform/http/caller';
import { billOf } from '../folios/bill';
import { guestFolio, type Subject } from '../folios/folios';
import { dismissOpenReceipt, dismissReceipt, resolveExcess } from './attention';
import {
  assertSavesCards,
  findCard,
  followCard,
  forgetCards,
  listCards,
  savesCards,
  startSavingCard,
  unlockCard,
} from './cards';
import { followIfPossible } from './follow-payment';
import { CANNOT_PAY_NOW, doubtIn, glanceAtBill, refreshBill } from './kept-elsewhere';
import { followNotification } from './notifications';
import { describePayable, findSubject, ownsSubject } from './payable';
import { findAttempt, presentPayment } from './present';
import { methodsFor, type PaymentWish, startPayment } from './start-payment';

async function payerOf(
  ctx: Context,
  caller: Caller,
  subject: Subject,
  wantsOwnShare?: boolean,
): Promise<Pick<PaymentWish, 'isOwnShare' | 'finder'>> {
  if (await ownsSubject(ctx, caller, subject)) return { isOwnShare: wantsOwnShare };
  return { isOwnShare: true, finder: caller.visitorId };
}

export function servePayments(api: Api, ctx: Context): void {
  api.serve('POST /payment/due', 'owner', async ({ input, caller, language }) => {
    const subject = await findSubject(ctx, caller, input);
    await glanceAtBill(ctx, subject);
    const isOwner = await ownsSubject(ctx, caller, subject);
    const payable = await describePayable(ctx, subject, input.own_share || !isOwner);
    const bill = await billOf(ctx, subject);
    const { title, state, due, rest, holdUntil } = payable;
    return {
      title: title[language],
      state,
      due,
      rest: rest || undefined,
      hold_until: holdUntil,
      can_pay_at_hotel: isOwner && (payable.canPayAtHotel ?? false),
      cancellation_cost: isOwner ? (payable.cancellationCost ?? 0) : 0,
      paid: isOwner ? bill.paid : guestFolio(bill.folios).paid,
      ...((await doubtIn(ctx, subject))
        ? { methods: [], unavailable: CANNOT_PAY_NOW[language] }
        : { methods: methodsFor(ctx, payable) }),
    };
  });

  api.serve('POST /booking/pay', 'owner', async ({ input, caller, language }) => {
    const subject = await findSubject(ctx, caller, input);
    const { method = 'card', amount: seenAmount } = input;
    const userId = guestIdOf(caller.actor);
    const saveCard = input.save_card === true && method === 'card' && userId !== null && savesCards(ctx);
    const payer = await payerOf(ctx, caller, subject, input.own_share);
    const wish = { method, seenAmount, ...payer, saveCard, cardId: null, userId, language };
    await refreshBill(ctx, caller.actor, subject);
    const id = await transact(ctx, caller.actor, (tx) => startPayment(tx, subject, wish));
    return presentPayment(ctx, caller, await followIfPossible(ctx, id), language);
  });

  api.serve('POST /payment/check', 'owner', async ({ input, caller, language }) => {
    const { id } = await findAttempt(ctx, input.order);
    return presentPayment(ctx, caller, await followIfPossible(ctx, id), language);
  });

  api.serve('POST /payment/webhook', 'public', async ({ input }) => {
    await followNotification(ctx, input.object.id);
    return { ok: true };
  });

  api.serve('POST /desk/money/resolve', 'money', async (asked) => {
    const { kind, id, method } = asked.input;
    await transactOnce(ctx, asked, (tx) => {
      if (kind === 'receipt_failed') return dismissReceipt(tx, id);
      if (kind === 'receipt_cancelled' || kind === 'receipt_stuck') return dismissOpenReceipt(tx, id);
      return resolveExcess(tx, id, kind === 'return_by_site' ? 'site' : method);
    });
    return { ok: true };
  });
}

export function serveCards(api: Api, ctx: Context): void {
  api.serve('GET /paycard/getcard', 'guest', ({ caller }) => listCards(ctx, caller.account.userId));

  api.serve('POST /paycard/createcard', 'guest', async ({ caller, language }) => {
    const { id, url } = await startSavingCard(ctx, caller.actor, caller.account.userId, language);
    return { card_id: id, status: 'pending' as const, url };
  });

  api.serve('POST /paycard/checkcard', 'guest', async ({ input: { card_id }, caller }) => {
    await findCard(ctx, caller.account.userId, card_id);
    await followCard(ctx, card_id).catch((error: unknown) =>
      ctx.log.warn({ err: error }, 'A card could not be checked'),
    );
    return { card_id, status: (await findCard(ctx, caller.account.userId, card_id)).status, url: null };
  });

  api.serve('POST /paycard/paycard', 'guest', async ({ input, caller, language, request }) => {
    assertSavesCards(ctx);
    const { userId } = caller.account;
    const subject = await findSubject(ctx, caller, input);
    const cardId = await unlockCard(ctx, caller.actor, userId, input.card_id, input.last4);
    const wish = {
      method: 'card' as const,
      seenAmount: input.amount,
      ...(await payerOf(ctx, caller, subject, input.own_share)),
      saveCard: false,
      cardId,
      userId,
      language,
    };
    await refreshBill(ctx, caller.actor, subject);
    const start = (tx: Tx): Promise<number> => startPayment(tx, subject, wish);
    // This charge has no page to confirm it on, so a request that is resent after a timeout gets its first answer.
    const asked = repeatable('paycard', { caller, request }, { ...subject, card: input.card_id });
    const id = await transact(ctx, caller.actor, (tx) =>
      asked.key ? createOnce(tx, asked, () => start(tx)) : start(tx),
    );
    return presentPayment(ctx, caller, await followIfPossible(ctx, id), language);
  });

  api.serve('DELETE /paycard/deletecard', 'guest', async ({ input, caller }) => {
    const { id, user_id } = await findCard(ctx, caller.account.userId, input.card_id);
    await transact(ctx, caller.actor, (tx) => forgetCards(tx, user_id, id));
    return { ok: true };
  });
}
