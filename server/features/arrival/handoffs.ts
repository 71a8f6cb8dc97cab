import type { Input, Output } from '@contract/api';
import type { ByRoom } from '@contract/api/arrival';
import { assertStatus } from '../../domain/bookings/status';
import { assertProven, grantStay, lockRoom, type OpenedRoom } from '../../domain/bookings/stay-access';
import { addPhoto } from '../../domain/register/photos';
import { askDesk, lendRequest, lockRequest } from '../../domain/register/requests';
import { notFound } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';
import { offerHandoff, takeHandoff } from '../../services/identity/handoffs';
import { adoptIfProven, askerOf } from './registering';

// Carrying on from a kiosk on one's own phone. Without a proof, the phone gets no access beyond sending a photo.

export async function handOver(tx: Tx, caller: Caller, room: OpenedRoom): Promise<Output<'POST /arrival/handoff'>> {
  if (room.access !== 'proven')
    return offerHandoff(tx, caller, 'photo', await askDesk(tx, room.stay, 'document', askerOf(caller, room)));
  await adoptIfProven(tx, caller, room);
  return offerHandoff(tx, caller, 'stay', room.stay.id);
}

export async function takeOver(
  tx: Tx,
  visitorId: number,
  { by, token }: Input<'POST /arrival/open'>,
): Promise<Output<'POST /arrival/open'>> {
  const id = await takeHandoff(tx, by, token);
  if (by === 'photo') {
    await lendRequest(tx, id, visitorId);
    return { number_booking: null, request: id };
  }
  await grantStay(tx, visitorId, id, 'proven');
  const { number } = await tx.db
    .selectFrom('room_stays')
    .innerJoin('bookings', 'bookings.id', 'booking_id')
    .select('number')
    .where('room_stays.id', '=', id)
    .executeTakeFirstOrThrow();
  return { number_booking: number, request: null };
}

async function sendForRoom(tx: Tx, caller: Caller, asked: ByRoom, jpeg: string): Promise<void> {
  const room = await lockRoom(tx, caller, asked);
  assertProven(room);
  assertStatus(room.stay, ['confirmed']);
  await addPhoto(tx, room.booking.id, await askDesk(tx, room.stay, 'document', askerOf(caller, room)), jpeg);
}

export async function sendPhoto(
  tx: Tx,
  caller: Caller,
  { room, request: id = 0, jpeg }: Input<'POST /arrival/photo'>,
): Promise<void> {
  if (room) return sendForRoom(tx, caller, room, jpeg);
  const lent = await tx.db
    .selectFrom('stay_requests')
    .select('id')
    .where('id', '=', id)
    .where('phone_visitor_id', '=', caller.visitorId ?? 0)
    .executeTakeFirst();
  if (!lent) throw notFound();
  await addPhoto(tx, (await lockRequest(tx, id)).booking.id, id, jpeg);
}
