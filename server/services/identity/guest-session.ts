import type { Language } from '@contract/language';
import type { Tx } from '../../platform/core/transaction';
import { forbidden } from '../../platform/http/access';
import type { Caller } from '../../platform/http/caller';
import { startSession } from './sessions';
import type { User } from './tables';
import { adoptLanguage } from './users';

declare module '../../platform/core/transaction' {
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
