import type { Guide } from '@contract/api/guide';
import type { Language } from '@contract/language';
import { fillIn } from '@contract/placeholders';
import { mediaPath } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import type { ServerModule } from '../../platform/core/module';

function presentGuide(hotel: Hotel, language: Language): Guide {
  return {
    articles: hotel.guide.articles.map(({ title, text, picture }) => ({
      title: title[language],
      text: fillIn(text[language], hotel, language),
      picture: mediaPath(picture),
    })),
    taxi: hotel.guide.taxi.map(({ title, number, note }) => ({ title: title[language], number, note: note[language] })),
  };
}

/** The page also shows the hours and the map of `contacts`, and the shops' prices. */
function hasGuide({ guide: { articles, taxi }, contacts, restaurant, spa, services }: Hotel): boolean {
  const lists = [articles, taxi, contacts.hours, services?.extras ?? [], services?.rides ?? []];
  const parts = [contacts.map, contacts.directions.ru, contacts.directionsUrl, restaurant, spa];
  return lists.some((list) => list.length > 0) || parts.some(Boolean);
}

export const guide: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /guide', 'public', ({ language }) => presentGuide(ctx.hotel, language));
  },
  features: ({ hotel }) => (hasGuide(hotel) ? ['guide'] : []),
};
