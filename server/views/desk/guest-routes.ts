import type { DeskGuest } from '@contract/api/desk-guest';
import type { Language } from '@contract/language';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import type { Account } from '../../services/identity/sessions';
import type { User } from '../../services/identity/tables';
import { adjustPoints, changePhone, correctGuest, lockGuest, readGuest } from './guests';

export function guestRoutes(api: Api, ctx: Context): void {
  function onGuest<Input extends { user_id: number; version: string }>(
    command: (tx: Tx, user: User, input: Input, staffId: number) => Promise<void>,
  ): (asked: { input: Input; caller: { account: Account }; language: Language }) => Promise<DeskGuest> {
    return async ({ input, caller, language }) => {
      await transact(ctx, async (tx) =>
        command(tx, await lockGuest(tx, input.user_id, input.version), input, caller.account.userId),
      );
      return readGuest(ctx, input.user_id, language);
    };
  }

  api.serve('GET /desk/guest', 'staff', ({ input, language }) => readGuest(ctx, input.user_id, language));
  api.serve('POST /desk/guest/details', 'staff', onGuest(correctGuest));
  api.serve('POST /desk/guest/points', 'staff', onGuest(adjustPoints));
  api.serve('POST /desk/guest/phone', 'admin', onGuest(changePhone));
}
