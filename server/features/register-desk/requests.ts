import { sql } from 'kysely';
import type { DeskRequest, Doubt } from '@contract/api/register';
import type { Language } from '@contract/language';
import { fullName } from '@contract/names';
import { sameSurname } from '@contract/surnames';
import { loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import { guestOwes } from '../../domain/register/admit';
import { registrationFor } from '../../domain/register/confirm';
import { photoIdsOf } from '../../domain/register/photos';
import { isOwn, type Registration, troublesIn } from '../../domain/register/registrations';
import type { StayRequest } from '../../domain/register/requests';
import type { Context } from '../../platform/core/context';
import { orNone } from '../../platform/db/batches';
import { isCurrent, roomFacts } from './rooms';

/**
 * Whether two requests about one room may come from different people. Two visits that both have a proof count as one
 * guest.
 */
const areStrangers = (a: StayRequest, b: StayRequest): boolean =>
  a.stay_id === b.stay_id && a.visitor_id !== b.visitor_id && !(a.has_proof && b.has_proof);

function doubtsAbout({ surname }: StoredBooking, people: Registration['people'], booked: number): Doubt[] {
  const doubts: Doubt[] = [];
  if (people.length === 0) return doubts;
  if (surname !== '' && !people.some(({ details }) => sameSurname(details.surname, surname)))
    doubts.push('other_surname');
  if (people.length < booked) doubts.push('fewer_people');
  return doubts;
}

/** It holds no document, so a page may read it again as often as it likes. */
export async function listRequests(ctx: Context, language: Language): Promise<DeskRequest[]> {
  const open = await ctx.db
    .selectFrom('stay_requests as request')
    .innerJoin('room_stays', 'room_stays.id', 'request.stay_id')
    .leftJoin('devices', 'devices.id', 'request.device_id')
    .selectAll('request')
    .select(['room_stays.booking_id', 'devices.name as kiosk'])
    .where('request.status', '=', 'open')
    .orderBy(sql`request.waiting_since is null`)
    .orderBy('request.waiting_since')
    .orderBy('request.id')
    .execute();
  const bookings = await loadBookings(ctx, (query) =>
    query.where('id', 'in', orNone(open.map(({ booking_id }) => booking_id))),
  );

  const listed: DeskRequest[] = [];
  for (const request of open) {
    const { id, reason, waiting_since, created_at, kiosk } = request;
    const booking = bookings.find((each) => each.id === request.booking_id);
    const stay = booking?.stays.find((each) => each.id === request.stay_id);
    // A check-out asks about what it has left over.
    const has_left = stay?.status === 'checked_out' && reason === 'payment';
    if (!booking || !stay || !(has_left || isCurrent(ctx, stay))) continue;
    const room = roomFacts(booking, stay, language);
    const found = await registrationFor(ctx, request);
    const registration = found?.people.length ? found : undefined;
    const doubts = reason === 'document' ? doubtsAbout(booking, registration?.people ?? [], room.booked) : [];
    if (open.some((other) => areStrangers(request, other))) doubts.push('two_visits');
    listed.push({
      id,
      reason,
      waiting_since,
      created_at,
      kiosk,
      doubts,
      ...room,
      number_booking: booking.number,
      guest: fullName(booking),
      has_proof: request.has_proof === 1,
      has_left,
      registration: registration ? { id: registration.id, revision: registration.revision } : null,
      registered: registration?.people.length ?? 0,
      is_draft: registration !== undefined && !isOwn(registration),
      photos: await photoIdsOf(ctx, id),
      troubles: registration && reason === 'document' ? troublesIn(ctx, registration) : [],
      due: await guestOwes(ctx, booking),
    });
  }
  return listed;
}
