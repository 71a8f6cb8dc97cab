import { type Instant, instantAt, MINUTE_MS } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { firstNightOnSale } from '../../hotel/lookup';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { flag } from '../../platform/db/tables';
import { pendingChange } from '../bookings/pending-change';
import { lockBooking, type RoomStay, stayWithId, type StoredBooking } from '../bookings/stored';
import { announceBooking } from '../bookings/write';
import { billOf, guestDueOf } from '../folios/bill';
import { ofBooking } from '../folios/folios';
import { doubtIn } from '../payments/kept-elsewhere';
import { checkIn } from '../stays/check-in';
import { doorsOfCategory } from '../stays/fitting';
import { giveReadyDoor } from '../stays/ready-door';
import { othersPartOf } from '../stays/room-debts';
import { arrivalOf, type ArrivalRow, noteArrival } from './contacts';
import { type Registration, registrationOf, troublesIn } from './registrations';
import { askDesk, FOR_THE_GUEST, requestsOf, withdrawRequests } from './requests';

// The last step of a check-in that a guest does alone. It is taken again whenever something may have changed.

declare module '../../platform/core/transaction' {
  interface Events {
    /** A guest who was waiting for a room has one. */
    'room.ready': { booking: StoredBooking; stay: RoomStay };
  }
}

const LONG_WAIT_MS = 30 * MINUTE_MS;

export async function guestOwes(ctx: Context, booking: StoredBooking): Promise<Kopecks> {
  return (await pendingChange(ctx, booking))?.amount ?? guestDueOf(await billOf(ctx, ofBooking(booking.id)));
}

/** A debt that is all for a group's other rooms does not hold this one up, nor one that an outage keeps from being paid. */
export async function dueToCheckIn(ctx: Context, booking: StoredBooking, stay: RoomStay): Promise<Kopecks> {
  if ((await doubtIn(ctx, ofBooking(booking.id)))?.cause === 'away') return 0;
  const due = await guestOwes(ctx, booking);
  const isOthers = !(await pendingChange(ctx, booking)) && (await othersPartOf(ctx, booking, stay, due)) === 'all';
  return isOthers ? 0 : due;
}

export const isTimeToCheckIn = (ctx: Context, { start, check_in }: RoomStay): boolean =>
  ctx.now() >= instantAt(start, check_in, ctx.hotel.timezone);

/** Only reception can find a room in a category that has no doors, or for a stay with no night left. */
export function needsReception(ctx: Context, stay: RoomStay): boolean {
  return (
    (stay.door === null && doorsOfCategory(ctx, stay.category).length === 0) || stay.finish <= firstNightOnSale(ctx)
  );
}

/** Whether the guests have said that they are here. An arrival from before the stay's first day does not count. */
export function isInLobby(ctx: Context, stay: RoomStay, arrival: ArrivalRow | undefined): boolean {
  return (
    stay.status === 'confirmed' && (arrival?.arrived_at ?? 0) >= instantAt(stay.start, '00:00', ctx.hotel.timezone)
  );
}

async function needsStaff(ctx: Context, registration: Registration): Promise<boolean> {
  if (registration.confirmed_at !== null) return false;
  if (!ctx.hotel.selfCheckIn.unattended || troublesIn(ctx, registration).length > 0) return true;
  const requests = await requestsOf(ctx, registration.stay_id, FOR_THE_GUEST);
  return requests.some(({ status, waiting_since }) => status === 'declined' && waiting_since !== null);
}

/** At night nobody may be cleaning, and a room may never come free by itself. Reception is called once. */
async function callAfterLongWait(tx: Tx, stay: RoomStay, arrivedAt: Instant): Promise<void> {
  const since = Math.max(arrivedAt, instantAt(stay.start, stay.check_in, tx.hotel.timezone));
  if (tx.now() - since < LONG_WAIT_MS) return;
  const requests = await requestsOf(tx, stay.id, FOR_THE_GUEST);
  if (!requests.some(({ reason, created_at }) => reason === 'no_door' && created_at >= since))
    await askDesk(tx, stay, 'no_door', FOR_THE_GUEST);
}

/** Gives guests who are in the lobby a door, and checks them in, as far as money, room and identity now allow. */
export async function admit(tx: Tx, bookingId: number, stayId: number): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  const stay = stayWithId(booking, stayId);
  const [arrival, registration] = [await arrivalOf(tx, stayId), await registrationOf(tx, stayId)];
  if (!stay || !isInLobby(tx, stay, arrival) || !registration?.signed_at) return;
  if (needsReception(tx, stay)) {
    await noteArrival(tx, stayId, { arrived_at: null });
    await askDesk(tx, stay, 'no_door', FOR_THE_GUEST);
    return;
  }
  const isPaid = (await dueToCheckIn(tx, booking, stay)) === 0;
  // Whoever was promised news of the room gets it even if the bill has grown since.
  const isNext = isPaid || arrival?.is_waiting === 1;
  const door = isNext && isTimeToCheckIn(tx, stay) ? await giveReadyDoor(tx, booking, stay.position) : null;
  const isWaiting = flag(door === null && (isNext || !isTimeToCheckIn(tx, stay)));
  if (isWaiting !== arrival?.is_waiting) {
    await noteArrival(tx, stayId, { is_waiting: isWaiting });
    await announceBooking(tx, bookingId);
    if (door) {
      await withdrawRequests(tx, stay, 'no_door');
      await tx.emit('room.ready', { booking, stay });
    }
  }
  if (isWaiting) await callAfterLongWait(tx, stay, arrival?.arrived_at ?? tx.now());
  if (!door || !isPaid) return;
  if (await needsStaff(tx, registration)) await askDesk(tx, stay, 'document', FOR_THE_GUEST);
  else await checkIn(tx, bookingId, [door.door], [stay.position]);
}

/** Rooms get cleaned, bills get paid and check-in time comes with nobody at the kiosk. The first to come is first. */
export async function admitWaitingGuests(ctx: Context): Promise<void> {
  const waiting = await ctx.db
    .selectFrom('arrivals')
    .innerJoin('room_stays', 'room_stays.id', 'stay_id')
    .select(['stay_id', 'booking_id'])
    .where('arrived_at', 'is not', null)
    .where('status', '=', 'confirmed')
    .orderBy('arrived_at')
    .orderBy('stay_id')
    .execute();
  for (const { booking_id, stay_id } of waiting) {
    await transact(ctx, CLOCK, (tx) => admit(tx, booking_id, stay_id)).catch((error: unknown) =>
      ctx.log.warn({ err: error }, 'A waiting guest could not be checked in'),
    );
  }
}
