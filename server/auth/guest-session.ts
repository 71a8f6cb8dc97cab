import type { Language } from '@contract/language';
import { startSession } from '../accounts/sessions';
import type { User } from '../accounts/tables';
import { adoptLanguage } from '../accounts/users';
import type { Tx } from '../core/transaction';
import { forbidden } from '../http/access';
import type { Caller } from '../http/caller';

declare module '../core/transaction' {
  interface Events {
    /** `visitorId` is the visit in which it happened. */
    'guest.signed_in': { user: User; visitorId: number | null };
  }
}

/** Every way of signing a guest in ends here. */
export async function admitGuest(tx: Tx, user: User, caller: Caller, language: Language): Promise<string> {
  if (user.disabled_at !== null) throw forbidden();
  await adoptLanguage(tx, user.id, language);
  await tx.emit('guest.signed_in', { user, visitorId: caller.visitorId });
  return startSession(tx, user.id, 'guest', caller.atKiosk);
}
