import type { AppSettings } from '@contract/api/kiosks';
import { MINUTE_MS } from '@contract/dates';
import { DEFAULT_LANGUAGE } from '@contract/language';
import { chatOrigins } from '../../hotel/settings/chat';
import { trustedRoots } from '../../hotel/settings/roots';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transactOnce } from '../../platform/core/idempotency';
import type { ServerModule } from '../../platform/core/module';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import type { Caller } from '../../platform/http/caller';
import {
  answerCall,
  callReception,
  closeBookedDraft,
  closeCall,
  eraseDrafts,
  escalateCall,
  handedDraft,
  listCalls,
  noteDeparture,
  ownCall,
  updateCall,
  withdrawCall,
} from './calls';
import { forgetOldCommands, giveCommand, insistOn, withdrawCommand } from './commands';
import { enrol, listKiosks, offerCode, offerReplacement, renameKiosk, resetKiosk, revokeKiosk } from './devices';
import { listInstallers, serveDownloads } from './downloads';
import { hearFrom } from './heartbeat';
import { forgetOldLogs, storedLog, storeLog } from './logs';

const MAX_LOG_BYTES = 256 * 1024;

function appSettings({ hotel, publicUrl }: Context): AppSettings {
  return {
    name: hotel.name[DEFAULT_LANGUAGE],
    phone: hotel.phone ?? hotel.selfCheckIn.dutyPhone ?? null,
    timezone: hotel.timezone,
    public_url: publicUrl(),
    origins: chatOrigins(hotel),
    idle_seconds: hotel.kiosk.idleSeconds,
    restart_at: hotel.kiosk.nightlyRestart ? hotel.kiosk.restartAt : null,
    ...(hotel.payments.trustedRoots && { trusted_roots: trustedRoots(hotel) }),
  };
}

async function carryOut(ctx: Context, caller: Caller, command: (tx: Tx) => Promise<unknown>): Promise<{ ok: true }> {
  await transact(ctx, caller.actor, command);
  return { ok: true };
}

function serveKiosks(api: Api, ctx: Context): void {
  api.serve('GET /app/settings', 'public', () => appSettings(ctx));
  api.serve('GET /app/installers', 'public', () => listInstallers(ctx));
  api.serve('POST /kiosk/enrol', 'public', ({ caller, input }) => enrol(ctx, caller, input.code, input.version));
  api.serve('POST /kiosk/heartbeat', 'device', async ({ caller: { actor, device }, input }) => ({
    name: device.name,
    ...(await transact(ctx, actor, (tx) => hearFrom(tx, device, input))),
    settings: appSettings(ctx),
  }));
  api.serve('POST /kiosk/call', 'visitor', async ({ caller, language, input }) => {
    await transact(ctx, caller.actor, (tx) => callReception(tx, caller, language, input));
    return ownCall(ctx, caller);
  });
  api.serve('PUT /kiosk/call', 'visitor', ({ caller, language, input }) =>
    carryOut(ctx, caller, (tx) => updateCall(tx, caller, language, input)),
  );
  api.serve('GET /kiosk/call', 'visitor', ({ caller }) => ownCall(ctx, caller));
  api.serve('DELETE /kiosk/call', 'visitor', ({ caller }) => carryOut(ctx, caller, (tx) => withdrawCall(tx, caller)));
}

function serveDesk(api: Api, ctx: Context): void {
  api.serve('GET /desk/kiosks', 'kiosks', () => listKiosks(ctx));
  api.serve('POST /desk/kiosks/code', 'kiosks', ({ caller, input }) =>
    transact(ctx, caller.actor, (tx) => offerCode(tx, input.name.trim())),
  );
  api.serve('POST /desk/kiosks/rename', 'kiosks', ({ caller, input }) =>
    carryOut(ctx, caller, (tx) => renameKiosk(tx, input.id, input.name.trim())),
  );
  api.serve('POST /desk/kiosks/reset', 'kiosks', ({ caller, input }) =>
    carryOut(ctx, caller, (tx) => resetKiosk(tx, input.id)),
  );
  api.serve('POST /desk/kiosks/revoke', 'kiosks', ({ caller, input }) =>
    carryOut(ctx, caller, (tx) => revokeKiosk(tx, input.id)),
  );
  api.serve('GET /desk/calls', 'kiosks', () => listCalls(ctx));
  api.serve('POST /desk/calls/answer', 'kiosks', ({ caller, input }) =>
    transact(ctx, caller.actor, (tx) => answerCall(tx, input.id)),
  );
  api.serve('GET /desk/calls/draft', 'kiosks', ({ input }) => handedDraft(ctx, input.draft_id));
  api.serve('POST /desk/calls/close', 'kiosks', ({ caller, input }) =>
    carryOut(ctx, caller, (tx) => closeCall(tx, input.id, input.booked)),
  );
}

function serveCare(api: Api, ctx: Context): void {
  for (const kind of ['restart', 'close', 'open', 'log'] as const) {
    api.serve(`POST /desk/kiosks/${kind}`, 'kiosks', async (asked) => {
      await transactOnce(ctx, asked, (tx) => giveCommand(tx, kind, asked.input));
      return { ok: true };
    });
  }
  // An idempotency key is stored with a hash of its request, which would give the PIN away. A repeat does no harm.
  api.serve('POST /desk/kiosks/pin', 'kiosks', ({ caller, input }) =>
    carryOut(ctx, caller, (tx) => giveCommand(tx, 'pin', input)),
  );
  api.serve('POST /desk/kiosks/insist', 'kiosks', ({ caller, input }) =>
    carryOut(ctx, caller, (tx) => insistOn(tx, input.id, input.command_id)),
  );
  api.serve('POST /desk/kiosks/withdraw', 'kiosks', ({ caller, input }) =>
    carryOut(ctx, caller, (tx) => withdrawCommand(tx, input.id, input.command_id)),
  );
  api.serve('POST /desk/kiosks/replace', 'kiosks', ({ caller, input }) =>
    transact(ctx, caller.actor, (tx) => offerReplacement(tx, input.id)),
  );
  api.serve('GET /desk/kiosks/log', 'kiosks', ({ input }) => storedLog(ctx, input.id));
  api.serve(
    'POST /kiosk/log',
    'device',
    ({ caller, input }) => carryOut(ctx, caller, (tx) => storeLog(tx, caller.device.id, input)),
    { bodyLimit: MAX_LOG_BYTES },
  );
}

async function forgetExpired(ctx: Context): Promise<void> {
  const { db, now } = ctx;
  await forgetOldCommands(ctx);
  await forgetOldLogs(ctx);
  await db.deleteFrom('enrolment_codes').where('expires_at', '<=', now()).execute();
  await db.deleteFrom('reception_calls').where('expires_at', '<=', now()).execute();
}

export const kiosks: ServerModule = {
  async routes(api, ctx) {
    serveKiosks(api, ctx);
    serveDesk(api, ctx);
    serveCare(api, ctx);
    await serveDownloads(api.app, ctx);
  },
  reactions: { 'visit.ended': noteDeparture, 'booking.created': closeBookedDraft },
  tasks: { 'call.escalate': (ctx, { callId }) => transact(ctx, CLOCK, (tx) => escalateCall(tx, callId)) },
  jobs: [{ name: 'forget-kiosk-calls', everyMs: 5 * MINUTE_MS, run: forgetExpired }],
  features: (ctx) => (listInstallers(ctx).length > 0 ? ['download'] : []),
  guestData: { erase: eraseDrafts },
};
