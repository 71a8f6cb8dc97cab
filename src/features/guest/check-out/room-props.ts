import type { ArrivalRoom, ByRoom } from '@contract/api/arrival';
import type { Departure } from '@contract/api/departure';

/** One room of a booking, as each screen of the check-out gets it. */
export interface RoomProps {
  byRoom: ByRoom & { number_booking: string };
  room: ArrivalRoom;
  departure: Departure;
}

export interface OpenedProps extends RoomProps {
  opened: NonNullable<Departure['opened']>;
}
