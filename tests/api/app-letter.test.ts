import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openHotel } from '../support/api';
import { ANNA, book } from '../support/bookings';
import { mailTo } from '../support/payments';

test('a letter leads to the download page once the app is published, and never to a scheme that mail strips', async () => {
  const hotel = await openHotel();
  async function confirmationTo(email: string) {
    await book(await hotel.visitor(), { guest: { ...ANNA, email } });
    return (await mailTo(hotel, email))[0]!;
  }
  expect(JSON.stringify(await confirmationTo('early@example.com'))).not.toContain('/download');

  mkdirSync(join(hotel.dataDir, 'downloads'));
  writeFileSync(join(hotel.dataDir, 'downloads', 'Foyer-1.0.0-x64.exe'), 'installer');
  const { html, text } = await confirmationTo('late@example.com');
  expect(html).toContain(`href="${hotel.url}/download"`);
  expect(text).toContain(`${hotel.url}/download\n`);
  expect(html + text).not.toContain('foyer://');
});
