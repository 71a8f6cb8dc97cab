import { sql } from 'kysely';
import type { ArrivalProgress } from '@contract/api/register';
import { fullName } from '@contract/names';
import { loadBookings, type RoomStay, type StoredBooking } from '../../domain/bookings/stored';
import { guestOwes, isInLobby } from '../../domain/register/admit';
import { isOwn, type Registration, registrationsOf } from '../../domain/register/registrations';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { orNone } from '../../platform/db/batches';
import { isCurrent } from './rooms';

function stateOf(stays: readonly RoomStay[], registrations: readonly Registration[]): ArrivalProgress['registration'] {
  const own = stays.map(({ id }) => registrations.find((each) => each.stay_id === id && isOwn(each)));
  if (own.every((each) => each?.signed_at)) return own.every((each) => each?.confirmed_at) ? 'confirmed' : 'signed';
  return own.some((each) => each?.people.length) ? 'partly' : 'none';
}

/** What Today adds to its list of arrivals. */
export async function listArrivals(ctx: Context): Promise<ArrivalProgress[]> {
  const { db } = ctx;
  const day = today(ctx);
  // Most guests have begun nothing by themselves, and their bookings need not be read.
  const due: { id: number; booking_id: number }[] = [];
  for (const table of ['arrivals', 'registrations', 'stay_requests']) {
    const stays = await db
      .selectFrom('room_stays')
      .select(['id', 'booking_id'])
      .where('status', '=', 'confirmed')
      .where('start', '<=', day)
      .where(sql<boolean>`exists (select 1 from ${sql.table(table)} where stay_id = room_stays.id)`)
      .execute();
    due.push(...stays);
  }
  const [stayIds, bookingIds] = [orNone(due.map(({ id }) => id)), orNone(due.map(({ booking_id }) => booking_id))];
  const arrivals = await db.selectFrom('arrivals').selectAll().where('stay_id', 'in', stayIds).execute();
  const requests = await db
    .selectFrom('stay_requests')
    .select(['stay_id', 'waiting_since'])
    .where('status', '=', 'open')
    .execute();
  const bookings = await loadBookings(ctx, (query) => query.where('id', 'in', bookingIds).orderBy('id'));
  const registrations = await registrationsOf(
    ctx,
    bookings.flatMap(({ stays }) => stays.map(({ id }) => id)),
  );

  async function lobbyOf(booking: StoredBooking, stays: readonly RoomStay[]): Promise<ArrivalProgress['lobby']> {
    const current = stays.filter((stay) => isCurrent(ctx, stay));
    const asked = requests.flatMap(({ stay_id, waiting_since }) =>
      current.some(({ id }) => id === stay_id) ? (waiting_since ?? []) : [],
    );
    const came = arrivals.flatMap((arrival) =>
      current.some((stay) => stay.id === arrival.stay_id && isInLobby(ctx, stay, arrival))
        ? (arrival.arrived_at ?? [])
        : [],
    );
    if (asked.length + came.length === 0) return null;
    const since = Math.min(...asked, ...came);
    if (asked.length > 0) return { since, waits_for: 'reception' };
    return { since, waits_for: (await guestOwes(ctx, booking)) > 0 ? 'payment' : 'room' };
  }

  const begun: ArrivalProgress[] = [];
  for (const booking of bookings) {
    const stays = booking.stays.filter(({ status, start }) => status === 'confirmed' && start <= day);
    const [registration, lobby] = [stateOf(stays, registrations), await lobbyOf(booking, stays)];
    if (registration !== 'none' || lobby)
      begun.push({ number_booking: booking.number, guest: fullName(booking), registration, lobby });
  }
  return begun;
}
