import { expect, test } from 'vitest';
import { MINUTE_MS } from '@contract/dates';
import { openHotel } from '../support/api';
import { TEST_HOTEL } from '../support/hotel';
import { saveSettings } from '../support/settings';

test('new settings apply to a running server at once: nothing keeps a copy from its start', async () => {
  const hotel = await openHotel({
    sandbox: false,
    env: { CBR_URL: 'http://127.0.0.1:1' },
    settings: { chat: { enabled: false }, feedback: { enabled: false } },
  });
  const { nobody } = hotel;
  const statuses = async () => [
    (await nobody.send('GET /chat/info')).status,
    (await nobody.send('GET /feedback/areas')).status,
  ];
  expect(await statuses()).toEqual([404, 404]);

  const settings = {
    ...TEST_HOTEL,
    publicUrl: 'https://hotel.example',
    tariffs: [{ id: 'new' }],
    extras: [{ id: 'parking', name: 'Parking', price: 500 }],
    extraBedPrice: 100,
    currencies: ['USD'],
    chat: { greeting: 'Welcome back' },
    requestsPerMinute: 5000,
  };
  const replace = (changes: object = {}) => saveSettings(hotel, () => ({ ...settings, ...changes }));
  await replace();
  expect(await statuses()).toEqual([200, 200]);
  expect(await nobody.call('GET /hotel')).toMatchObject({
    public_url: 'https://hotel.example',
    features: expect.arrayContaining(['currency', 'chat']),
  });
  expect(await nobody.call('GET /chat/info')).toMatchObject({ greeting: 'Welcome back' });
  expect(await nobody.call('GET /booking/dopservices', {})).toMatchObject([{ id: 'parking' }]);
  expect(await nobody.call('POST /tariff/irrevocable', { id: 'new' })).toMatchObject({ irrevocable: false });
  expect(
    await nobody.call('POST /category-room/price-dopbed', {
      category: 'double',
      start: '2027-06-10',
      finish: '2027-06-11',
    }),
  ).toMatchObject({ total: 10_000 });

  await replace({ requestsPerMinute: 1 });
  hotel.advance(2 * MINUTE_MS);
  expect(await statuses()).toEqual([200, 429]);
  await replace();
});
