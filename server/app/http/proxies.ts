import { isIP } from 'node:net';
import { SetupError } from '../../platform/base/setup-error';
import type { Environment } from '../../platform/core/context';

function isProxyAddress(text: string): boolean {
  const [address = '', bits, ...rest] = text.split('/');
  const maxBits = { 4: 32, 6: 128 }[isIP(address)];
  if (maxBits === undefined || rest.length > 0) return text === 'loopback';
  return bits === undefined || (/^[1-9]\d*$/.test(bits) && Number(bits) <= maxBits);
}

/** The proxies whose X-Forwarded-For is believed. "Everyone" cannot be named: any client could then pick its address. */
export function trustedProxies(env: Environment): string[] | false {
  const proxies = (env.TRUST_PROXY ?? '').split(/[\s,]+/).filter(Boolean);
  const mistake = proxies.find((proxy) => !isProxyAddress(proxy));
  if (mistake) {
    throw new SetupError(
      `TRUST_PROXY: expected loopback, or addresses such as 10.0.0.5,10.1.0.0/24; found "${mistake}"`,
    );
  }
  return proxies.length > 0 && proxies;
}
