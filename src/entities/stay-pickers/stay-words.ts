import type { Party } from '@contract/api/itinerary';
import { daysBetween } from '@contract/dates';
import { sum } from '@contract/money';
import type { Format } from '@/i18n/format';
import type { ItineraryDraft } from './draft';

/** "2 adults, 1 child". */
export function describeParties(format: Format, parties: readonly Party[]): string {
  const children = sum(parties.map((party) => party.children?.length ?? 0));
  const adults = format.count('adults', sum(parties.map((party) => party.adults)));
  return children > 0 ? `${adults}, ${format.count('children', children)}` : adults;
}

/** "2 nights · 2 adults", and the number of rooms if there are several. */
export function describeItinerary(format: Format, { start, finish, rooms }: ItineraryDraft): string {
  const parts = [
    format.count('nights', daysBetween(start, finish)),
    describeParties(
      format,
      rooms.map((room) => room.party),
    ),
  ];
  return [...parts, ...(rooms.length > 1 ? [format.count('rooms', rooms.length)] : [])].join(' · ');
}
