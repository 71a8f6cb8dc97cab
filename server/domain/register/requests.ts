import type { Selectable } from 'kysely';
import type { RequestReason } from '@contract/traveller-schema';
import { HOUR_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { today } from '../../hotel/lookup';
import { CLOCK } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { enqueue } from '../../platform/core/outbox';
import { announceToStaff, transact, type Tx } from '../../platform/core/transaction';
import { flag } from '../../platform/db/tables';
import { limitOf, spendAllowance } from '../../services/limits/allowances';
import { callDuty, DUTY_AFTER_MS } from '../../services/texter/duty';
import { lockBooking, type RoomStay, type StoredBooking } from '../bookings/stored';
import { announceBooking } from '../bookings/write';
import type { RequestTable } from './tables';

// What a guest who checks in or out alone needs from reception. Lock the booking before any command here.

export type StayRequest = Selectable<RequestTable>;

declare module '../../platform/core/outbox' {
  interface Tasks {
    'request.escalate': { requestId: number };
  }
}

const REQUESTS_PER_HOUR = 30;

const FOR_DUTY: Record<RequestReason, Text> = {
  document: { ru: 'Гость ждёт проверки документа', en: 'A guest is waiting for a document check' },
  scan: { ru: 'У гостя не читается паспорт', en: 'A guest’s passport will not scan' },
  payment: { ru: 'Гостю нужна помощь со счётом', en: 'A guest needs help with the bill' },
  no_door: { ru: 'Гость ждёт заселения', en: 'A guest is waiting to be checked in' },
  lock: { ru: 'Замок не выдал код гостю', en: 'A lock has given a guest no code' },
};

export interface Asker {
  visitorId: number | null;
  hasProof: boolean;
  /** False for what is sent ahead. */
  isHere: boolean;
}

/** The asker when the server itself calls reception for a guest who is in the lobby. */
export const FOR_THE_GUEST: Asker = { visitorId: null, hasProof: true, isHere: true };

async function announce(tx: Tx, bookingId: number): Promise<void> {
  await announceBooking(tx, bookingId);
  announceToStaff(tx, 'requests');
}

/**
 * A caller's requests, newest first. Visits that have a proof share theirs, and a visit without one sees only its own.
 */
export function requestsOf(
  { db }: Context,
  stayId: number,
  { visitorId, hasProof }: Omit<Asker, 'isHere'>,
): Promise<StayRequest[]> {
  return db
    .selectFrom('stay_requests')
    .selectAll()
    .where('stay_id', '=', stayId)
    .where((row) => row.or([row('visitor_id', '=', visitorId ?? 0), ...(hasProof ? [row('has_proof', '=', 1)] : [])]))
    .orderBy('id', 'desc')
    .execute();
}

/** Returns the request's id. Asking again reuses the open request, and notes if its guest has now arrived. */
export async function askDesk(tx: Tx, stay: RoomStay, reason: RequestReason, asker: Asker): Promise<number> {
  const open = (await requestsOf(tx, stay.id, asker)).find((each) => each.status === 'open' && each.reason === reason);
  const startsWaiting = asker.isHere && !open?.waiting_since;
  const facts = {
    has_proof: flag(asker.hasProof),
    ...(startsWaiting && { waiting_since: tx.now(), device_id: tx.actor.deviceId }),
  };
  if (open && !startsWaiting && open.has_proof === facts.has_proof) return open.id;
  if (!open && asker.visitorId !== null)
    await spendAllowance(
      tx,
      `stay-request ${stay.id} ${asker.hasProof || asker.visitorId}`,
      limitOf(tx, undefined, REQUESTS_PER_HOUR),
      HOUR_MS,
    );
  const { id } = await (
    open
      ? tx.db.updateTable('stay_requests').set(facts).where('id', '=', open.id).returning('id')
      : tx.db
          .insertInto('stay_requests')
          .values({
            stay_id: stay.id,
            reason,
            visitor_id: asker.visitorId,
            status: 'open',
            created_at: tx.now(),
            ...facts,
          })
          .returning('id')
  ).executeTakeFirstOrThrow();
  if (startsWaiting) await enqueue(tx, 'request.escalate', { requestId: id }, tx.now() + DUTY_AFTER_MS);
  await announce(tx, stay.booking_id);
  return id;
}

/** A visit has got its proof, so what it asked for without one is no longer a stranger's request. */
export async function adoptRequests(tx: Tx, stay: RoomStay, visitorId: number): Promise<void> {
  const adopted = await tx.db
    .updateTable('stay_requests')
    .set({ has_proof: 1 })
    .where('stay_id', '=', stay.id)
    .where('visitor_id', '=', visitorId)
    .where('status', '=', 'open')
    .where('has_proof', '=', 0)
    .returning('id')
    .execute();
  if (adopted.length > 0) await announce(tx, stay.booking_id);
}

/** Also deletes the photos of documents that were sent with them. */
export async function closeRequests(
  tx: Tx,
  bookingId: number,
  ids: readonly number[],
  status: 'done' | 'declined' = 'done',
): Promise<void> {
  if (ids.length === 0) return;
  await tx.db
    .updateTable('stay_requests')
    .set({ status })
    .where('id', 'in', ids)
    .where('status', '=', 'open')
    .execute();
  await tx.db.deleteFrom('document_photos').where('request_id', 'in', ids).execute();
  await announce(tx, bookingId);
}

/** Closes a room's requests for these reasons, whose cause has gone. A stranger's plea for a proof is left to staff. */
export async function withdrawRequests(
  tx: Tx,
  stay: Pick<RoomStay, 'id' | 'booking_id'>,
  ...reasons: RequestReason[]
): Promise<void> {
  const open = await tx.db
    .selectFrom('stay_requests')
    .select('id')
    .where('stay_id', '=', stay.id)
    .where('status', '=', 'open')
    .where('reason', 'in', reasons)
    .where((row) => row('reason', '!=', 'document').or('has_proof', '=', 1))
    .execute();
  await closeRequests(
    tx,
    stay.booking_id,
    open.map(({ id }) => id),
  );
}

/** Closes the requests made in the lobby for a stay that has since been moved to a later day. */
export async function closeStaleRequests(tx: Tx, { bookingId }: { bookingId: number }): Promise<void> {
  const stale = await tx.db
    .selectFrom('stay_requests as request')
    .innerJoin('room_stays as stay', 'stay.id', 'request.stay_id')
    .select('request.id')
    .where('stay.booking_id', '=', bookingId)
    .where('stay.start', '>', today(tx))
    .where('request.status', '=', 'open')
    .where('request.waiting_since', 'is not', null)
    .execute();
  await closeRequests(
    tx,
    bookingId,
    stale.map(({ id }) => id),
  );
}

export async function escalateRequest(ctx: Context, { requestId }: { requestId: number }): Promise<void> {
  await transact(ctx, CLOCK, async (tx) => {
    const request = await tx.db
      .selectFrom('stay_requests')
      .innerJoin('room_stays', 'room_stays.id', 'stay_id')
      .select('reason')
      .where('stay_requests.id', '=', requestId)
      .where('stay_requests.status', '=', 'open')
      .where((row) =>
        row('room_stays.status', 'in', ['confirmed', 'checked_in']).or(
          row('room_stays.status', '=', 'checked_out').and('reason', '=', 'payment'),
        ),
      )
      .executeTakeFirst();
    if (request) await callDuty(tx, FOR_DUTY[request.reason], '/desk/requests');
  });
}

/** Locks the booking that a request is about, and reads the request as it then is. */
export async function lockRequest(tx: Tx, id: number): Promise<{ booking: StoredBooking; request: StayRequest }> {
  const query = tx.db
    .selectFrom('stay_requests')
    .innerJoin('room_stays', 'room_stays.id', 'stay_id')
    .selectAll('stay_requests')
    .select('booking_id')
    .where('stay_requests.id', '=', id);
  const found = await query.executeTakeFirst();
  const booking = found && (await lockBooking(tx, found.booking_id));
  const request = await query.where('stay_requests.status', '=', 'open').executeTakeFirst();
  if (booking && request) return { booking, request };
  throw new Refusal(409, 'request_closed', {
    ru: 'На эту заявку уже ответили',
    en: 'This request has already been answered',
  });
}

/** Lets a phone send photos for a request that was made at a kiosk. */
export async function lendRequest(tx: Tx, id: number, visitorId: number): Promise<void> {
  await tx.db.updateTable('stay_requests').set({ phone_visitor_id: visitorId }).where('id', '=', id).execute();
}
