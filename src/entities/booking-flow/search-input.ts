import type { Input } from '@contract/api';
import type { ItineraryDraft } from '@/entities/stay-pickers/draft';

type Wanted = Pick<ItineraryDraft, 'start' | 'finish' | 'rooms' | 'promo'>;

/** What the rooms step asks the server. */
export function searchInput({ start, finish, rooms, promo }: Wanted): Input<'POST /booking/available'> {
  return { start, finish, rooms: rooms.map((room) => room.party), ...(promo && { promo }) };
}
