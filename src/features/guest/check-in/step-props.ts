import type { Arrival, ArrivalRoom, ByRoom } from '@contract/api/arrival';

export interface StepProps {
  arrival: Arrival;
  room: ArrivalRoom;
  /** How calls name this room. */
  byRoom: ByRoom;
}

/** The guests' screens can be opened from any later step. */
export const isEditingPeople = (room: ArrivalRoom, query: URLSearchParams): boolean =>
  room.can_edit && query.has('guests');
