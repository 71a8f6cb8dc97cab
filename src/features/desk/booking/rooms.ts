import type { DeskBooking, DeskStay, RoomAction } from '@contract/api/desk-booking';
import type { PricedRoom } from '@contract/api/itinerary';

/** One room of a booking: what was sold, and how its stay stands. */
export interface BookedRoom extends DeskStay {
  sold: PricedRoom;
  /** Tells it from the booking's other rooms: `2. Double`. */
  label: string;
  /** The same, with the door and the first guest where they are known. */
  title: string;
}

export function roomsOf({ booking: { rooms }, stays }: DeskBooking): BookedRoom[] {
  return rooms.flatMap((sold, index) => {
    const stay = stays.find(({ position }) => position === sold.position);
    if (!stay) return [];
    const label = rooms.length > 1 ? `${index + 1}. ${sold.category_name}` : sold.category_name;
    return [{ ...stay, sold, label, title: [label, stay.door, stay.people[0]?.surname].filter(Boolean).join(' · ') }];
  });
}

export function roomsFor(page: DeskBooking, action: RoomAction): BookedRoom[] {
  return roomsOf(page).filter(({ actions }) => actions.includes(action));
}

export function roomAt(page: DeskBooking, position: number | null | undefined): BookedRoom | undefined {
  return roomsOf(page).find((room) => room.position === position);
}

export const positionsOf = (rooms: readonly BookedRoom[]): number[] => rooms.map(({ position }) => position);
