import type { Language } from '@contract/language';
import { fullName } from '@contract/names';
import type { RoomStay, StoredBooking } from '../bookings/stored';
import { peopleIn } from '../stays/people';
import { nameOf } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';

export interface NamedRoom {
  stay: RoomStay;
  /** By its door, or until it has one by its category and its place in the booking. */
  name: string;
  people: string;
}

export async function namedRooms(
  ctx: Context,
  { id, stays, sale }: StoredBooking,
  language: Language,
): Promise<NamedRoom[]> {
  const people = await peopleIn(ctx, [id]);
  return stays.map((stay, index) => {
    const sold = sale.rooms.find(({ position }) => position === stay.position);
    const category = sold?.categoryName ?? nameOf({ id: stay.category });
    const unassigned = stays.length > 1 ? `${category[language]} (${index + 1})` : category[language];
    return {
      stay,
      name: stay.door === null ? unassigned : `${{ ru: 'Номер', en: 'Room' }[language]} ${stay.door}`,
      people: people
        .filter(({ stay_id }) => stay_id === stay.id)
        .map(fullName)
        .join(', '),
    };
  });
}

export const roomLabel = ({ name, people }: NamedRoom): string => [name, people].filter(Boolean).join(' · ');
