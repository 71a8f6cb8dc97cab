import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** Where a browser can reach a listening socket. One that listens on every address is given this machine's own. */
export function reachableAddresses({ address, port }: AddressInfo, interfaces = networkInterfaces): string[] {
  const outward = (): string[] =>
    Object.values(interfaces())
      .flatMap((found) => found ?? [])
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map((found) => found.address);
  const hosts = EVERY_ADDRESS.includes(address) ? ['127.0.0.1', ...outward()] : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`);
}
