import { describe, expect, test } from 'vitest';
import { AUTHORITY, hasOpenSsl, issue, type Issued, secureSite, THIS_MACHINE } from '../tests/support/certificates';
import { leadsToRoots, rootsFrom } from './bank-roots';
import type { DeviceSettings } from './device';

test('a root that came over plain HTTP does not count', () => {
  const settings = { hotel: { trusted_roots: ['root'] } } as DeviceSettings;
  const servers = ['https://hotel.example.com', 'http://hotel.example.com'];
  expect(servers.map((server) => rootsFrom(server, settings))).toEqual([['root'], []]);
});

describe.runIf(hasOpenSsl)("a bank's certificate under the hotel's own root", () => {
  async function isTrusted(roots: Issued[], own: Issued, chain: Issued[] = [], shown = own) {
    const site = await secureSite(own, chain);
    const pems = roots.map(({ cert }) => cert);
    return leadsToRoots(site.url, shown.cert, pems).finally(site.close);
  }

  test('is trusted whether the bank or the hotel gives the intermediate one', async () => {
    const root = issue('Root', AUTHORITY);
    const middle = issue('Middle', AUTHORITY, root);
    const bank = issue('Bank', THIS_MACHINE, middle);
    expect(await isTrusted([root], bank, [middle])).toBe(true);
    expect(await isTrusted([root, middle], bank)).toBe(true);
    expect(await isTrusted([root], bank)).toBe(false);
  });

  test('is refused for any other fault in its chain, its dates or its name', async () => {
    const root = issue('Root', AUTHORITY);
    const namesake = issue('Root', AUTHORITY);
    const shop = issue('Shop', 'basicConstraints=CA:FALSE', root);
    const last = issue('Last', `${AUTHORITY},pathlen:0`, root);
    const extra = issue('Extra', AUTHORITY, last);
    const bank = (by?: Issued, extensions = THIS_MACHINE, days?: number) => issue('Bank', extensions, by, days);
    const verdicts = {
      sound: await isTrusted([root], bank(root)),
      selfSigned: await isTrusted([root], bank()),
      anotherRoot: await isTrusted([root], bank(namesake), [namesake]),
      anotherName: await isTrusted([root], bank(root, 'subjectAltName=DNS:bank.example.com')),
      expired: await isTrusted([root], bank(root, THIS_MACHINE, -1)),
      notForSites: await isTrusted([root], bank(root, `${THIS_MACHINE}\nextendedKeyUsage=emailProtection`)),
      signedBySite: await isTrusted([root], bank(shop), [shop]),
      tooLong: await isTrusted([root], bank(extra), [extra, last]),
      notTheOneShown: await isTrusted([root], bank(root), [], bank()),
    };
    expect(Object.entries(verdicts).filter(([, verdict]) => verdict)).toEqual([['sound', true]]);
  });
});
