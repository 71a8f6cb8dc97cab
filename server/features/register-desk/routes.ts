import type { FastifyRequest } from 'fastify';
import type { SeenRegistration } from '@contract/api/register';
import { findOwnBooking } from '../../domain/bookings/ownership';
import { confirmRegistration, confirmRequest, declineRequest } from '../../domain/register/confirm';
import type { Context } from '../../platform/core/context';
import { transactOnce } from '../../platform/core/idempotency';
import type { Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import type { Caller } from '../../platform/http/caller';
import { listArrivals } from './arrivals';
import { exportRegister, makeCard, viewDocuments, viewPhoto } from './documents';
import {
  enterPerson,
  lockSeenRoom,
  presentRegistration,
  type SeenRoom,
  signOnPaper,
  takeOverDraft,
} from './registration';
import { markReported, readRegister } from './reporting';
import { listRequests } from './requests';

const DONE = { ok: true };

interface OnRoom {
  number_booking: string | number;
  position: number;
  registration: SeenRegistration | null;
}
type Handler<Sent> = (asked: { input: Sent; caller: Caller; request: FastifyRequest }) => Promise<typeof DONE>;

export function serveRegister(api: Api, ctx: Context): void {
  function once<Sent>(command: (tx: Tx, input: Sent, caller: Caller) => Promise<void>): Handler<Sent> {
    return (asked) => transactOnce(ctx, asked, (tx) => command(tx, asked.input, asked.caller)).then(() => DONE);
  }

  function onRoom<Sent extends OnRoom>(command: (tx: Tx, room: SeenRoom, input: Sent) => Promise<void>): Handler<Sent> {
    return once<Sent>(async (tx, input, caller) => {
      const { id } = await findOwnBooking(tx, caller, input.number_booking);
      await command(tx, await lockSeenRoom(tx, id, input.position, input.registration), input);
    });
  }

  api.serve('GET /desk/requests', 'desk', ({ language }) => listRequests(ctx, language));
  api.serve('GET /desk/arrivals', 'desk', () => listArrivals(ctx));
  api.serve('GET /desk/requests/photo', 'documents', async ({ input, caller }) => ({
    jpeg: await viewPhoto(ctx, caller.actor, input.id, input.photo),
  }));
  api.serve(
    'POST /desk/requests/confirm',
    'documents',
    once((tx, { id, registration }) => confirmRequest(tx, id, registration)),
  );
  api.serve(
    'POST /desk/requests/decline',
    'documents',
    once((tx, { id }) => declineRequest(tx, id)),
  );

  api.serve('GET /desk/registration', 'documents', async ({ input, caller, language }) =>
    presentRegistration(ctx, await findOwnBooking(ctx, caller, input.number_booking), language),
  );
  api.serve('GET /desk/registration/documents', 'documents', ({ input, caller }) =>
    viewDocuments(ctx, caller.actor, input.id),
  );
  api.serve('GET /desk/registration/card', 'documents', ({ input, caller }) => makeCard(ctx, caller.actor, input.id));
  api.serve(
    'POST /desk/registration/person',
    'documents',
    onRoom((tx, room, { place, person }) => enterPerson(tx, room, place, person)),
  );
  api.serve('POST /desk/registration/sign', 'documents', onRoom(signOnPaper));
  api.serve(
    'POST /desk/registration/confirm',
    'documents',
    onRoom((tx, { booking, registration }) => confirmRegistration(tx, booking, registration, registration.revision)),
  );
  api.serve(
    'POST /desk/registration/adopt',
    'documents',
    onRoom((tx, room, { draft }) => takeOverDraft(tx, room, draft)),
  );

  api.serve('GET /desk/register', 'documents', ({ input }) => readRegister(ctx, input));
  api.serve('GET /desk/register/xlsx', 'documents', ({ input, caller, language }) =>
    exportRegister(ctx, caller.actor, input, language),
  );
  api.serve('POST /desk/register/mark', 'documents', once(markReported));
}
