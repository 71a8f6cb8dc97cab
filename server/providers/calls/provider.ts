import type { KeyCheck } from '@contract/providers';

/** The provider answered, and no call was made or billed. After any other error the outcome is unknown. */
export class CallRefused extends Error {
  constructor(
    readonly reason: 'number' | 'too_often' | 'country' | 'address' | 'busy' | 'service',
    message: string,
  ) {
    super(message);
  }
}

export interface CallProvider {
  /** Tries the key, at no cost. The sandbox has none. */
  check?(): Promise<KeyCheck>;
  /** Rings `phone` once, and returns the last 4 digits of the number that called. `address` is the guest's own IP. */
  call(phone: string, address: string | null): Promise<string>;
}
