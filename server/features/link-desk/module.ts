import { markDone, sendAgain } from '../../domain/link/by-hand';
import { readBooking } from '../../domain/link/reading';
import { sendWaiting } from '../../domain/link/sending';
import { announceLink, readLink, setReadOnly } from '../../domain/link/state';
import { syncLink } from '../../domain/link/sync';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { recordAction } from '../../services/audit/record';
import { listProblemsIn } from '../../services/settings/refusals';
import { spreadSettings } from '../../services/settings/store';
import { judgeTwin, matchRoom, matchRoomTypes } from './matching';
import { presentLink } from './present';

function serveLink(api: Api, ctx: Context): void {
  api.serve('GET /desk/link', 'channels', ({ language }) => presentLink(ctx, language));

  api.serve('POST /desk/link/read', 'channels', async ({ language }) => {
    await syncLink(ctx, { isAsked: true });
    return presentLink(ctx, language);
  });

  api.serve('POST /desk/link/read-only', 'settings', async ({ input, caller, language }) => {
    await transact(ctx, caller.actor, async (tx) => {
      await setReadOnly(tx, input.is_read_only);
      await recordAction(tx, 'link.read_only', { isOn: input.is_read_only });
    });
    if (input.is_read_only) await sendWaiting(ctx);
    announceLink(ctx);
    return presentLink(ctx, language);
  });

  api.serve('POST /desk/link/room-types', 'settings', async ({ input, caller, language }) => {
    await transact(ctx, caller.actor, (tx) => matchRoomTypes(tx, input.matches)).catch(listProblemsIn(language));
    await spreadSettings(ctx);
    announceLink(ctx);
    return presentLink(ctx, language);
  });

  api.serve('POST /desk/link/room', 'channels', async ({ input, caller, language }) => {
    await transact(ctx, caller.actor, (tx) => matchRoom(tx, input.room, input.door));
    return presentLink(ctx, language);
  });

  api.serve('POST /desk/link/twin', 'channels', async ({ input, caller, language }) => {
    await transact(ctx, caller.actor, (tx) => judgeTwin(tx, input.id, input.is_same));
    const link = await readLink(ctx);
    if (link) await readBooking(ctx, link, input.id, 'soon');
    announceLink(ctx);
    return presentLink(ctx, language);
  });

  api.serve('POST /desk/link/done', 'channels', async ({ input, caller }) => {
    await markDone(ctx, caller.actor, input.id);
    return { ok: true };
  });

  api.serve('POST /desk/link/retry', 'channels', async ({ input, caller }) => {
    await transact(ctx, caller.actor, (tx) => sendAgain(tx, input.id));
    return { ok: true };
  });
}

export const linkDesk: ServerModule = { routes: serveLink };
