import type { Language } from '@contract/language';
import { startSession } from '../accounts/sessions';
import type { User } from '../accounts/tables';
import { forbidden } from '../http/access';
import type { Tx } from '../core/transaction';
import type { Caller } from '../http/caller';

declare module '../core/transaction' {
  interface Events {
    /** `visitorId` is the visit in which it happened. */
    'guest.signed_in': { user: User; visitorId: number | null };
  }
}

/** Every way of signing a guest in ends here. The language on the screen at that moment becomes the account's. */
export async function admitGuest(tx: Tx, user: User, caller: Caller, language: Language): Promise<string> {
  if (user.disabled_at !== null) throw forbidden();
  await tx.db.updateTable('users').set({ language }).where('id', '=', user.id).execute();
  await tx.emit('guest.signed_in', { user, visitorId: caller.visitorId });
  return startSession(tx, user.id, 'guest', caller.atKiosk);
}
