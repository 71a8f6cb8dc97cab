import { makeAutoObservable, reaction } from 'mobx';
import { platform } from './platform/index';

/** The tokens by which the server knows this client. Who they belong to is server data: see `useUser`. */
class Session {
  token = platform.storage.get('token') ?? null;
  visitorToken = platform.storage.get('token_request') ?? null;
  hasBooked = false;

  constructor() {
    makeAutoObservable(this);
  }

  /**
   * Signs in or changes the role. Null only drops the token, as when the server rejects it: see `signOut` for the rest.
   */
  setToken(token: string | null): Promise<void> {
    const stored = platform.storage.get('token');
    // A browser's tabs share the stored token, and another tab may have signed in since this one did.
    const isAnotherTabs = token === null && stored !== undefined && stored !== this.token;
    this.token = token;
    return isAnotherTabs ? Promise.resolve() : platform.storage.set('token', token);
  }

  noteBooking(): void {
    this.hasBooked = true;
  }

  setVisitorToken(token: string | null): Promise<void> {
    this.visitorToken = token;
    return platform.storage.set('token_request', token);
  }
}

export const session = new Session();

/** Calls `forget` when whoever was signed in no longer is. Signing in keeps what a visitor has begun. */
export function whenGuestLeaves(forget: () => void): void {
  reaction(
    () => session.token,
    (_token, before) => before !== null && forget(),
  );
}
