import type { Arrival, ArrivalRoom, ByRoom } from '@contract/api/arrival';

export interface StepProps {
  arrival: Arrival;
  room: ArrivalRoom;
  /** How calls name this room. */
  byRoom: ByRoom;
}
