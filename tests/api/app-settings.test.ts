import { expect, test } from 'vitest';
import { AUTHORITY, hasOpenSsl, issue, THIS_MACHINE } from '../support/certificates';
import { openHotel } from '../support/api';
import { sendSettings } from '../support/settings';

test.runIf(hasOpenSsl)(
  "a pasted root reaches the app whole, and a site's certificate or a key is refused",
  async () => {
    const hotel = await openHotel({ settings: {} });
    const root = issue('Root', AUTHORITY);
    const middle = issue('Middle', AUTHORITY, root);
    const save = (trustedRoots: string) =>
      sendSettings(hotel, (settings) => ({ ...settings, payments: { trustedRoots } }));
    const roots = async () => (await hotel.nobody.call('GET /app/settings')).trusted_roots;

    const cut = root.cert.replace(/\n.*\n/, '\n');
    for (const wrong of ['root.pem', cut, middle.cert, root.cert + root.key, issue('Site', THIS_MACHINE).cert]) {
      expect(JSON.stringify((await save(wrong)).error)).toContain('Paste the whole root certificate');
    }
    expect(await roots()).toBeUndefined();
    await save((root.cert + middle.cert).replaceAll('\n', ' '));
    expect(await roots()).toEqual([root.cert, middle.cert]);
  },
);

test('a hotel that has only a duty phone gives that for the notice that the server is away', async () => {
  const hotel = await openHotel({ settings: { selfCheckIn: { dutyPhone: '+7 900 000-00-09' } } });
  expect((await hotel.nobody.call('GET /app/settings')).phone).toBe('+7 900 000-00-09');
});
