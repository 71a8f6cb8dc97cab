import { addDays, isDay } from '@contract/dates';
import { MAX_ADULTS_PER_ROOM } from '@contract/limits';
import type { ItineraryDraft } from '@/entities/stay-pickers/draft';

/** What a link from an offer, the chat or the hotel's site asks for: `start`, `finish`, `adults` and `promo`. */
export function itineraryFromLink(query: URLSearchParams): Partial<ItineraryDraft> | null {
  const [start, finish, promo] = ['start', 'finish', 'promo'].map((name) => query.get(name) ?? '');
  const adults = Number(query.get('adults'));
  const asked: Partial<ItineraryDraft> = {};
  if (start && isDay(start)) {
    Object.assign(asked, { start, finish: finish && isDay(finish) && finish > start ? finish : addDays(start, 1) });
  }
  if (Number.isInteger(adults) && adults >= 1 && adults <= MAX_ADULTS_PER_ROOM) {
    asked.rooms = [{ party: { adults, children: [] }, choice: null }];
  }
  if (promo) asked.promo = promo.slice(0, 64);
  return Object.keys(asked).length > 0 ? asked : null;
}
