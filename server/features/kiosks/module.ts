import type { AppSettings } from '@contract/api/kiosks';
import { MINUTE_MS } from '@contract/dates';
import { DEFAULT_LANGUAGE } from '@contract/language';
import { chatOrigins } from '../../hotel/settings/chat';
import type { Context } from '../../platform/core/context';
import type { Topic } from '../../platform/core/module';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import {
  answerCall,
  callReception,
  closeCall,
  eraseDrafts,
  listCalls,
  noteDeparture,
  ownCallStatus,
  updateCall,
  withdrawCall,
} from './calls';
import { enrol, hearFrom, listKiosks, offerCode, renameKiosk, resetKiosk, revokeKiosk } from './devices';
import { listInstallers, serveDownloads } from './downloads';

function appSettings({ hotel, publicUrl }: Context): AppSettings {
  return {
    name: hotel.name[DEFAULT_LANGUAGE],
    phone: hotel.phone ?? null,
    timezone: hotel.timezone,
    public_url: publicUrl(),
    origins: chatOrigins(hotel),
    idle_seconds: hotel.kiosk.idleSeconds,
    restart_at: hotel.kiosk.nightlyRestart ? hotel.kiosk.restartAt : null,
  };
}

async function carryOut(ctx: Context, command: (tx: Tx) => Promise<unknown>): Promise<{ ok: true }> {
  await transact(ctx, command);
  return { ok: true };
}

function serveKiosks(api: Api, ctx: Context): void {
  api.serve('GET /app/settings', 'public', () => appSettings(ctx));
  api.serve('GET /app/installers', 'public', () => listInstallers(ctx));
  api.serve('POST /kiosk/enrol', 'public', ({ caller, input }) => enrol(ctx, caller.address, input));
  api.serve('POST /kiosk/heartbeat', 'device', async ({ caller: { device }, input }) => ({
    name: device.name,
    reset: await transact(ctx, (tx) => hearFrom(tx, device.id, input)),
    settings: appSettings(ctx),
  }));
  api.serve('POST /kiosk/call', 'visitor', async ({ caller, language, input }) => ({
    status: await transact(ctx, (tx) => callReception(tx, caller, language, input)),
  }));
  api.serve('PUT /kiosk/call', 'visitor', ({ caller, language, input }) =>
    carryOut(ctx, (tx) => updateCall(tx, caller, language, input)),
  );
  api.serve('GET /kiosk/call', 'visitor', async ({ caller }) => ({ status: await ownCallStatus(ctx, caller) }));
  api.serve('DELETE /kiosk/call', 'visitor', ({ caller }) => carryOut(ctx, (tx) => withdrawCall(tx, caller)));
}

function serveDesk(api: Api, ctx: Context): void {
  api.serve('GET /desk/kiosks', 'staff', () => listKiosks(ctx));
  api.serve('POST /desk/kiosks/code', 'staff', ({ caller, input }) =>
    transact(ctx, (tx) => offerCode(tx, caller.account.userId, input.name.trim())),
  );
  api.serve('POST /desk/kiosks/rename', 'staff', ({ caller, input }) =>
    carryOut(ctx, (tx) => renameKiosk(tx, caller.account.userId, input.id, input.name.trim())),
  );
  api.serve('POST /desk/kiosks/reset', 'staff', ({ caller, input }) =>
    carryOut(ctx, (tx) => resetKiosk(tx, caller.account.userId, input.id)),
  );
  api.serve('POST /desk/kiosks/revoke', 'staff', ({ caller, input }) =>
    carryOut(ctx, (tx) => revokeKiosk(tx, caller.account.userId, input.id)),
  );
  api.serve('GET /desk/calls', 'staff', () => listCalls(ctx));
  api.serve('POST /desk/calls/answer', 'staff', async ({ caller, input }) => ({
    draft: await transact(ctx, (tx) => answerCall(tx, caller.account.userId, input.id)),
  }));
  api.serve('POST /desk/calls/close', 'staff', ({ caller, input }) =>
    carryOut(ctx, (tx) => closeCall(tx, caller.account.userId, input)),
  );
}

async function forgetExpired({ db, now }: Context): Promise<void> {
  for (const table of ['enrolment_codes', 'reception_calls'] as const) {
    await db.deleteFrom(table).where('expires_at', '<=', now()).execute();
  }
}

export const kiosks: Topic = {
  async routes(api, ctx) {
    serveKiosks(api, ctx);
    serveDesk(api, ctx);
    await serveDownloads(api.app, ctx);
  },
  reactions: { 'visit.ended': noteDeparture },
  jobs: [{ name: 'forget-kiosk-calls', everyMs: 5 * MINUTE_MS, run: forgetExpired }],
  features: (ctx) => (listInstallers(ctx).length > 0 ? ['download'] : []),
  guestData: { erase: eraseDrafts },
};
