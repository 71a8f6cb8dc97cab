import type { Output } from '@contract/api';
import type { StaffMember } from '@contract/api/admin';
import type { Language } from '@contract/language';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import type { Account, Caller } from '../../platform/http/caller';
import { spreadSettings } from '../../services/settings/store';
import { lastDownload, sendBackup } from './backup';
import { presentProviders, removeKeys, saveKeys, tryTypedKeys } from './provider-keys';
import { addMember, changeMember, presentStaff, setAccess, setPassword } from './staff';

interface Asked {
  caller: Caller & { account: Account };
  language: Language;
}

// None of these goes through `transactOnce`, which would store a quick hash of a password or a key.

function serveProviders(api: Api, ctx: Context): void {
  async function change(
    { caller, language }: Asked,
    work: (tx: Tx) => Promise<void>,
  ): Promise<Output<'GET /desk/providers'>> {
    await transact(ctx, caller.actor, work);
    await spreadSettings(ctx);
    return presentProviders(ctx, language);
  }
  api.serve('GET /desk/providers', 'settings', ({ language }) => presentProviders(ctx, language));
  api.serve('POST /desk/providers', 'settings', (asked) => change(asked, (tx) => saveKeys(tx, asked.input)));
  api.serve('POST /desk/providers/remove', 'settings', (asked) =>
    change(asked, (tx) => removeKeys(tx, asked.input.provider)),
  );
  api.serve('POST /desk/providers/try', 'settings', ({ input, language }) => tryTypedKeys(ctx, input, language));
}

function serveStaff(api: Api, ctx: Context): void {
  async function change({ caller }: Asked, work: (tx: Tx) => Promise<void>): Promise<StaffMember[]> {
    await transact(ctx, caller.actor, work);
    return presentStaff(ctx, caller.account.userId);
  }
  api.serve('GET /desk/staff', 'settings', ({ caller }) => presentStaff(ctx, caller.account.userId));
  api.serve('POST /desk/staff/add', 'settings', (asked) => change(asked, (tx) => addMember(tx, asked.input)));
  api.serve('POST /desk/staff/change', 'settings', (asked) => change(asked, (tx) => changeMember(tx, asked.input)));
  api.serve('POST /desk/staff/password', 'settings', (asked) =>
    change(asked, (tx) => setPassword(tx, asked.input, asked.caller.account)),
  );
  api.serve('POST /desk/staff/access', 'settings', (asked) => change(asked, (tx) => setAccess(tx, asked.input)));
}

export const admin: ServerModule = {
  routes(api, ctx) {
    serveProviders(api, ctx);
    serveStaff(api, ctx);
    api.serve('GET /desk/backup/last', 'settings', () => lastDownload(ctx));
    api.app.post(
      '/api/desk/backup',
      { config: { access: 'settings' }, schema: { summary: 'A backup, as `foyer backup` writes it' } },
      (request, reply) => sendBackup(ctx, request.caller.actor, reply),
    );
  },
};
