import { expect, test } from 'vitest';
import { openHotel } from '../support/api';

test('the guide is offered once it has something to show, to anyone, and never has the Wi-Fi password', async () => {
  const selfCheckIn = { wifi: { network: 'Lobby', password: 'quiet-lake' } };
  const hotel = await openHotel({ settings: { selfCheckIn } });
  const isOffered = async () => (await hotel.nobody.call('GET /hotel')).features.includes('guide');
  expect(await isOffered()).toBe(false);
  const articles = [{ title: { ru: 'Пляж', en: 'The beach' }, text: 'Behind {{hotel}}' }];
  const taxi = [{ title: 'Lake Cabs', number: '+7 000 555-02-02' }];
  await hotel.start({ selfCheckIn, guide: { articles, taxi } });
  expect(await isOffered()).toBe(true);
  expect(await hotel.nobody.call('GET /guide')).toEqual({
    articles: [{ title: 'The beach', text: 'Behind Test Hotel', picture: null }],
    taxi: [{ ...taxi[0], note: '' }],
  });
});
