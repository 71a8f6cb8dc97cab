import type { NetworkInterfaceInfo } from 'node:os';
import { expect, test } from 'vitest';
import { reachableAddresses } from './addresses';

test('a server that listens on every address is reached by those that a browser can open', () => {
  const found = (address: string, family: string, internal = false) =>
    ({ address, family, internal }) as NetworkInterfaceInfo;
  const interfaces = () => ({
    lo: [found('127.0.0.1', 'IPv4', true)],
    eth0: [found('192.0.2.7', 'IPv4'), found('fe80::1', 'IPv6')],
  });
  const at = (address: string) => reachableAddresses({ address, port: 8080, family: '' }, interfaces);
  expect(at('0.0.0.0')).toEqual(['http://127.0.0.1:8080', 'http://192.0.2.7:8080']);
  expect(at('::')).toEqual(at('0.0.0.0'));
  expect([at('127.0.0.1'), at('::1')]).toEqual([['http://127.0.0.1:8080'], ['http://[::1]:8080']]);
});
