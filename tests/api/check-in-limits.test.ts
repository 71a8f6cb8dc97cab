import { expect, test } from 'vitest';
import { HOUR_MS } from '@contract/dates';
import { openHotel } from '../support/api';
import { checkingIn } from '../support/arrivals';
import { book } from '../support/bookings';

test('a photo that nobody checks is deleted after a day, with its request', async () => {
  const hotel = await openHotel();
  const guest = await hotel.guest();
  const { byRoom } = checkingIn(guest, (await book(guest)).number_booking);
  await guest.call('POST /arrival/photo', {
    room: byRoom,
    jpeg: Buffer.from([0xff, 0xd8, 0xff, 0xe0]).toString('base64'),
  });
  const keptAfter = async (hours: number) => {
    hotel.advance(hours * HOUR_MS);
    await hotel.drain();
    const photos = await hotel.ctx.db.selectFrom('document_photos').select('id').execute();
    return [photos.length, (await (await hotel.staff()).call('GET /desk/requests')).length];
  };
  expect([await keptAfter(23), await keptAfter(2)]).toEqual([
    [1, 1],
    [0, 0],
  ]);
});

test('a live hotel offers SMS only with a provider, and phones only with an address that they can reach', async () => {
  const hotel = await openHotel({ sandbox: false });
  const offered = async () =>
    (await hotel.nobody.call('GET /hotel')).features.filter((name) => ['sms', 'phones'].includes(name));
  expect(await offered()).toEqual([]);
  await hotel.start({ publicUrl: 'http://localhost:8080' });
  expect(await offered()).toEqual([]);
  await hotel.start({ publicUrl: 'https://hotel.example' });
  expect(await offered()).toEqual(['phones']);
});
