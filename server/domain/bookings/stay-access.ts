import { STAY_ACCESS, type StayAccess } from '@contract/api/arrival';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';
import { mayOpen } from './ownership';
import { loadBookings, lockBooking, noSuchBooking, noSuchRoom, type RoomStay, type StoredBooking } from './stored';

/** A booking as someone may use it for checking in and out. That is less than owning it: no change, no cancellation. */
export interface OpenedBooking {
  booking: StoredBooking;
  isOwner: boolean;
  /** The rooms that are open to the caller. */
  rooms: { stay: RoomStay; access: StayAccess }[];
}

/** Access only ever grows during a visit. */
export async function grantStay(ctx: Context, visitor_id: number, stay_id: number, access: StayAccess): Promise<void> {
  await ctx.db
    .insertInto('stay_grants')
    .values({ visitor_id, stay_id, access })
    .onConflict((row) =>
      row
        .columns(['visitor_id', 'stay_id'])
        .doUpdateSet({ access })
        .where('stay_grants.access', 'in', STAY_ACCESS.slice(0, STAY_ACCESS.indexOf(access) + 1)),
    )
    .execute();
}

export async function revokeStayGrants(tx: Tx, stayIds: readonly number[]): Promise<void> {
  await tx.db.deleteFrom('stay_grants').where('stay_id', 'in', stayIds).execute();
}

async function accessTo(ctx: Context, caller: Caller, booking: StoredBooking): Promise<OpenedBooking> {
  if (await mayOpen(ctx, caller, booking))
    return { booking, isOwner: true, rooms: booking.stays.map((stay) => ({ stay, access: 'proven' })) };
  const grants = await ctx.db
    .selectFrom('stay_grants')
    .selectAll()
    .where('visitor_id', '=', caller.visitorId ?? 0)
    .execute();
  const rooms = booking.stays.flatMap((stay) =>
    grants.filter(({ stay_id }) => stay_id === stay.id).map(({ access }) => ({ stay, access })),
  );
  return { booking, isOwner: false, rooms };
}

/** Someone else's booking looks exactly like one that does not exist. */
export async function openBooking(ctx: Context, caller: Caller, number: string | number): Promise<OpenedBooking> {
  const [booking] = await loadBookings(ctx, (query) => query.where('number', '=', String(number)));
  const opened = booking && (await accessTo(ctx, caller, booking));
  if (!opened?.rooms.length) throw noSuchBooking();
  return opened;
}

export interface OpenedRoom extends Omit<OpenedBooking, 'rooms'> {
  stay: RoomStay;
  access: StayAccess;
}

export function roomOf({ rooms, ...opened }: OpenedBooking, position: number): OpenedRoom {
  const room = rooms.find(({ stay }) => stay.position === position);
  if (!room) throw noSuchRoom('position');
  return { ...opened, ...room };
}

/** Every command of a guest on one room starts here, so that it acts on what is true now. */
export async function lockRoom(
  tx: Tx,
  caller: Caller,
  { number_booking, position }: { number_booking: string | number; position: number },
): Promise<OpenedRoom> {
  const { booking } = await openBooking(tx, caller, number_booking);
  return roomOf(await accessTo(tx, caller, await lockBooking(tx, booking.id)), position);
}

export function assertProven({ access }: { access: StayAccess }): void {
  if (access === 'proven') return;
  throw new Refusal(403, 'proof_needed', {
    ru: 'Сначала подтвердите, что это ваша бронь',
    en: 'Please confirm that this booking is yours first',
  });
}

export function assertSelfService({ hotel }: Context): void {
  if (hotel.selfCheckIn.enabled) return;
  throw new Refusal(403, 'at_reception', {
    ru: 'В этом отеле заселяют и выселяют на ресепшене',
    en: 'This hotel checks guests in and out at reception',
  });
}
