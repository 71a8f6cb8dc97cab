import type { Context } from '../../platform/core/context';
import type { PmsRoom } from '../../providers/pms/provider';
import { type Door, findDoor } from '../rooms/doors';
import { categoryOfRoomType } from './room-types';
import type { Link } from './state';

/** Which of the system's rooms is which door: as staff have matched them, or else by name. */
export interface RoomMatches {
  doorOf(roomId: string | null): Door | undefined;
  roomOf(door: string | null): string | undefined;
  isManual(roomId: string): boolean;
}

export async function readRoomMatches(ctx: Context, { catalog: { rooms } }: Link): Promise<RoomMatches> {
  const manual = (await ctx.db.selectFrom('link_rooms').selectAll().execute()).filter(({ room_id }) =>
    rooms.some(({ id }) => id === room_id),
  );
  const matchOf = (roomId: string): string | undefined => manual.find(({ room_id }) => room_id === roomId)?.door;

  function doorFor({ id, name, roomTypeId }: PmsRoom): Door | undefined {
    const category = categoryOfRoomType(ctx, roomTypeId)?.id ?? '';
    const door = findDoor(ctx.hotel, matchOf(id) ?? name, category);
    if (!door?.category) return undefined;
    if (matchOf(id) !== undefined) return door;
    // Two buildings may each have a room 1.
    const isAmbiguous = door.category !== category && rooms.some((other) => other.id !== id && other.name === name);
    return isAmbiguous || manual.some((match) => match.door === door.door) ? undefined : door;
  }

  return {
    doorOf(roomId) {
      const room = rooms.find(({ id }) => id === roomId);
      return room && doorFor(room);
    },
    roomOf: (door) => rooms.find((room) => doorFor(room)?.door === door)?.id,
    isManual: (roomId) => matchOf(roomId) !== undefined,
  };
}
