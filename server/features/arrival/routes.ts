import type { FastifyRequest } from 'fastify';
import { type Arrival, type ByRoom, MAX_PHOTO_BYTES } from '@contract/api/arrival';
import type { Language } from '@contract/language';
import { assertSelfService, lockRoom, openBooking, type OpenedRoom, roomOf } from '../../domain/bookings/stay-access';
import { saveContact } from '../../domain/register/contacts';
import { guestIdOf } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transactOnce } from '../../platform/core/idempotency';
import { transact, type Tx } from '../../platform/core/transaction';
import { assertAccess } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Caller } from '../../platform/http/caller';
import { findStay } from './find';
import { arrive, buyEarly, codeFor } from './getting-in';
import { handOver, sendPhoto, takeOver } from './handoffs';
import { presentArrival } from './present';
import { joinAccount, proveByDigits } from './proofs';
import { askFor, catchUpWithProof, registerPerson, sign } from './registering';

type OnRoom<Sent> = (asked: {
  input: Sent;
  caller: Caller;
  request: FastifyRequest;
  language: Language;
}) => Promise<Arrival>;

/** Runs a guest's command on one room, once, and answers with how the check-in then stands. */
function onRoom<Sent extends ByRoom>(
  ctx: Context,
  command: (tx: Tx, room: OpenedRoom, asked: Parameters<OnRoom<Sent>>[0]) => Promise<unknown>,
): OnRoom<Sent> {
  return async (asked) => {
    const { input, caller, language } = asked;
    assertSelfService(ctx);
    await transactOnce(ctx, asked, async (tx) => command(tx, await lockRoom(tx, caller, input), asked));
    return presentArrival(ctx, caller, input.number_booking, language);
  };
}

function serveAccess(api: Api, ctx: Context): void {
  async function viewOf(caller: Caller, number: string | number, language: Language): Promise<Arrival> {
    await catchUpWithProof(ctx, caller, number);
    return presentArrival(ctx, caller, number, language);
  }
  api.serve('POST /arrival/find', 'visitor', async ({ input, caller, language }) => {
    assertSelfService(ctx);
    const number_booking = await findStay(ctx, caller, input);
    return { number_booking, view: input.with_view ? await viewOf(caller, number_booking, language) : undefined };
  });
  api.serve('POST /arrival/view', 'owner', ({ input, caller, language }) =>
    viewOf(caller, input.number_booking, language),
  );
  api.serve('POST /arrival/digits', 'visitor', async ({ input, caller, language }) => {
    await proveByDigits(
      ctx,
      caller,
      roomOf(await openBooking(ctx, caller, input.number_booking), input.position),
      input.digits,
    );
    return viewOf(caller, input.number_booking, language);
  });
  api.serve('POST /arrival/handoff', 'visitor', ({ input, caller }) =>
    transact(ctx, caller.actor, async (tx) => handOver(tx, caller, await lockRoom(tx, caller, input))),
  );
  api.serve('POST /arrival/open', 'visitor', ({ input, caller }) => {
    assertAccess('visitor', { ...caller, account: null });
    return transact(ctx, caller.actor, (tx) => takeOver(tx, caller.visitorId as number, input));
  });
  api.serve(
    'POST /arrival/join',
    'guest',
    onRoom(ctx, (tx, room, { caller }) => joinAccount(tx, caller, room, guestIdOf(caller.actor) as number)),
  );
}

function serveSteps(api: Api, ctx: Context): void {
  api.serve(
    'POST /arrival/person',
    'owner',
    onRoom(ctx, (tx, room, { caller, input }) => registerPerson(tx, caller, room, input)),
  );
  api.serve(
    'POST /arrival/sign',
    'owner',
    onRoom(ctx, (tx, room, { caller, input, language }) => sign(tx, caller, room, input.signature, language)),
  );
  api.serve(
    'POST /arrival/ask',
    'owner',
    onRoom(ctx, (tx, room, { caller, input }) => askFor(tx, caller, room, input.reason)),
  );
  api.serve(
    'POST /arrival/photo',
    'owner',
    async (asked) => {
      await transactOnce(ctx, asked, (tx) => sendPhoto(tx, asked.caller, asked.input));
      return { ok: true };
    },
    { bodyLimit: 2 * MAX_PHOTO_BYTES },
  );
  api.serve(
    'POST /arrival/early',
    'owner',
    onRoom(ctx, (tx, room, { input }) => buyEarly(tx, room, input.time, input.total)),
  );
  api.serve(
    'POST /arrival/room',
    'owner',
    onRoom(ctx, (tx, room, { caller, language }) => arrive(tx, caller, room, language)),
  );
  api.serve(
    'POST /arrival/contact',
    'owner',
    onRoom(ctx, (tx, room, { input, language }) => saveContact(tx, room, input, language)),
  );
  api.serve('POST /arrival/code', 'owner', async ({ input, caller }) => ({
    code: await codeFor(
      ctx,
      caller.actor,
      roomOf(await openBooking(ctx, caller, input.number_booking), input.position),
    ),
  }));
}

export function serveArrivals(api: Api, ctx: Context): void {
  serveAccess(api, ctx);
  serveSteps(api, ctx);
}
