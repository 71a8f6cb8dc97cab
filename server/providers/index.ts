import type { Basics } from '../platform/core/context';
import { createCallProvider } from './calls/index';
import { createLockProvider } from './locks';
import { createMailProvider } from './mail/index';
import { createPaymentProvider } from './payments/index';
import { createPmsProvider } from './pms';
import { createRateProvider } from './rates/index';
import { createSmsProvider } from './sms';
import { createSocialProvider } from './social/index';

/** Null means that the hotel has not set the provider up. Its feature is then hidden, never simulated. */
export interface Providers {
  calls: ReturnType<typeof createCallProvider>;
  social: ReturnType<typeof createSocialProvider>;
  payments: ReturnType<typeof createPaymentProvider>;
  mail: ReturnType<typeof createMailProvider>;
  rates: ReturnType<typeof createRateProvider>;
  sms: ReturnType<typeof createSmsProvider>;
  locks: ReturnType<typeof createLockProvider>;
  pms: ReturnType<typeof createPmsProvider>;
}

declare module '../platform/core/context' {
  interface Context {
    /** They follow the hotel's settings, so keep no copy. */
    readonly providers: Providers;
  }
}

export function createProviders(basics: Basics): Providers {
  return {
    calls: createCallProvider(basics),
    social: createSocialProvider(basics),
    payments: createPaymentProvider(basics),
    mail: createMailProvider(basics),
    rates: createRateProvider(basics),
    sms: createSmsProvider(basics),
    locks: createLockProvider(basics),
    pms: createPmsProvider(basics),
  };
}
