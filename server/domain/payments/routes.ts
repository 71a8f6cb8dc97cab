import { HEADERS } from '@contract/protocol';
import { guestIdOf } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { createOnce, transactOnce } from '../../platform/core/idempotency';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { headerText, identityOf } from '../../platform/http/caller';
import { billOf } from '../folios/bill';
import { guestFolio } from '../folios/folios';
import { dismissReceipt, resolveExcess } from './attention';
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
import { followNotification } from './notifications';
import { describePayable, findSubject, ownsSubject } from './payable';
import { findAttempt, presentPayment } from './present';
import { methodsFor, startPayment } from './start-payment';

export function servePayments(api: Api, ctx: Context): void {
  api.serve('POST /payment/due', 'owner', async ({ input, caller, language }) => {
    const subject = await findSubject(ctx, caller, input);
    const isOwner = await ownsSubject(ctx, caller, subject);
    const payable = await describePayable(ctx, subject, input.own_share || !isOwner);
    const bill = await billOf(ctx, subject);
    const { title, state, due, holdUntil } = payable;
    return {
      title: title[language],
      state,
      due,
      hold_until: holdUntil,
      can_pay_at_hotel: isOwner && (payable.canPayAtHotel ?? false),
      cancellation_cost: isOwner ? (payable.cancellationCost ?? 0) : 0,
      paid: isOwner ? bill.paid : guestFolio(bill.folios).paid,
      methods: methodsFor(ctx, payable),
    };
  });

  api.serve('POST /booking/pay', 'owner', async ({ input, caller, language }) => {
    const subject = await findSubject(ctx, caller, input);
    const { method = 'card', amount: seenAmount } = input;
    const userId = guestIdOf(caller.actor);
    const saveCard = input.save_card === true && method === 'card' && userId !== null && savesCards(ctx);
    const isOwnShare = input.own_share || !(await ownsSubject(ctx, caller, subject));
    const wish = { method, seenAmount, isOwnShare, saveCard, cardId: null, userId, language };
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
    await transactOnce(ctx, asked, (tx) =>
      kind === 'receipt_failed'
        ? dismissReceipt(tx, id)
        : resolveExcess(tx, id, kind === 'return_by_site' ? 'site' : method),
    );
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
      isOwnShare: input.own_share || !(await ownsSubject(ctx, caller, subject)),
      saveCard: false,
      cardId,
      userId,
      language,
    };
    const start = (tx: Tx): Promise<number> => startPayment(tx, subject, wish);
    // This charge has no page to confirm it on, so a request that is resent after a timeout gets its first answer.
    const key = headerText(request.headers, HEADERS.idempotency);
    const repeatable = { scope: `paycard ${identityOf(caller)}`, key, body: { ...subject, card: input.card_id } };
    const id = await transact(ctx, caller.actor, (tx) =>
      key ? createOnce(tx, repeatable, () => start(tx)) : start(tx),
    );
    return presentPayment(ctx, caller, await followIfPossible(ctx, id), language);
  });

  api.serve('DELETE /paycard/deletecard', 'guest', async ({ input, caller }) => {
    const { id, user_id } = await findCard(ctx, caller.account.userId, input.card_id);
    await transact(ctx, caller.actor, (tx) => forgetCards(tx, user_id, id));
    return { ok: true };
  });
}
