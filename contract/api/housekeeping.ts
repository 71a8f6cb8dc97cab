import Type, { type Static } from 'typebox';
import { type Calls, Day, Done, Instant, Nullable, RowId, Slug, TimeOfDay } from '../schema';
import { Door, Reason } from './desk-rows';

/** Guests coming to a door, or leaving it. It never says who they are. */
const Passage = Type.Object({
  day: Day,
  /** Null for a move between rooms, and once the day has passed. */
  time: Nullable(TimeOfDay),
  /** The time is an early check-in or a late check-out that reception has agreed to. */
  is_agreed: Type.Boolean(),
});
export type Passage = Static<typeof Passage>;

const CaredRoom = Type.Object({
  door: Type.String(),
  category: Slug,
  category_name: Type.String(),
  dirty: Type.Boolean(),
  occupied: Type.Boolean(),
  out_of_service: Type.Boolean(),
  /** Set if it was marked clean today. */
  cleaned_at: Nullable(Instant),
  arrival: Nullable(Passage),
  departure: Nullable(Passage),
});
export type CaredRoom = Static<typeof CaredRoom>;

const RoomFault = Type.Object({
  id: RowId,
  door: Type.String(),
  category: Slug,
  text: Type.String(),
  staff: Type.String(),
  reported_at: Instant,
});
export type RoomFault = Static<typeof RoomFault>;

export const housekeepingCalls = {
  'GET /desk/housekeeping': {
    summary: 'Every room and its state today, those that guests arrive to first. It names no guest and no sum',
    output: Type.Object({ today: Day, rooms: Type.Array(CaredRoom) }),
  },
  'GET /desk/faults': { summary: 'The faults that are open, the oldest first', output: Type.Array(RoomFault) },
  'POST /desk/faults': {
    summary: 'Report a fault in a room to reception',
    input: Type.Object({ category: Slug, door: Door, text: Reason }),
    output: Done,
  },
  'POST /desk/faults/close': {
    summary: 'Close a fault that has been fixed',
    input: Type.Object({ id: RowId }),
    output: Done,
  },
  'POST /desk/faults/repair': {
    summary: 'Close a fault by taking its room out of service, as `/desk/rooms/outage` does',
    input: Type.Object({ id: RowId, from: Day, to: Day, reason: Reason, overbook: Type.Optional(Type.Boolean()) }),
    output: Done,
  },
} satisfies Calls;

export const housekeepingForms = { roomFault: Type.Object({ text: Reason }) };
