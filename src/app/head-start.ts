// A small script of its own, which runs while the first screen's is still on its way and asks for what that will need.
import { itineraryFromLink } from '@/entities/booking-flow/link-query';
import { searchInput } from '@/entities/booking-flow/search-input';
// The first use of Intl is slow, and here the page has nothing else to do.
import '@/i18n/translator';
import { askEarly, beginRead } from '@/lib/use-api';

beginRead('GET /hotel', undefined);

if (location.pathname === '/booking/index') {
  const { start, finish, rooms, promo = '' } = itineraryFromLink(new URLSearchParams(location.search)) ?? {};
  if (start && finish && rooms) askEarly('POST /booking/available', searchInput({ start, finish, rooms, promo }));
  // The router imports these too, and reports a failure.
  void Promise.allSettled([import('./shells/public-shell'), import('@/entities/booking-flow/booking-flow')]);
}
