import { SetupError } from '../../platform/base/setup-error';
import type { Basics } from '../../platform/core/context';
import type { LockProvider } from './provider';
import { sandboxLocks } from './sandbox';
import { ttlock } from './ttlock';

const VARIABLES = ['TTLOCK_CLIENT_ID', 'TTLOCK_CLIENT_SECRET', 'TTLOCK_USERNAME', 'TTLOCK_PASSWORD'];

export function createLockProvider(basics: Basics): LockProvider | null {
  const { hotel, sandbox, env } = basics;
  if (hotel.locks?.provider !== 'ttlock') return null;
  if (sandbox) return sandboxLocks(basics);
  const missing = VARIABLES.filter((name) => !env[name]);
  if (missing.length === VARIABLES.length) return null;
  if (missing.length > 0) throw new SetupError(`TTLock is set up in part. Set ${missing.join(', ')} too`);
  const [clientId = '', clientSecret = '', username = '', password = ''] = VARIABLES.map((name) => env[name]);
  const url = (env.TTLOCK_URL || 'https://euapi.ttlock.com').replace(/\/+$/, '');
  return ttlock(basics, { url, clientId, clientSecret, username, password });
}
