import { addDays, DAY_MS, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { billOf, guestDueOf } from '../folios/bill';
import { ofBooking } from '../folios/folios';
import { stayIdsOf } from '../stays/people';
import { admitWaitingGuests } from './admit';
import { forgetOldPhotos } from './photos';
import { closeRequests, closeStaleRequests, escalateRequest, withdrawRequests } from './requests';
import { afterCorrection, afterUndoneCheckIn } from './shut-out';

/** Long enough for a guest who typed at a kiosk the day before to be confirmed at the desk. */
const DRAFT_LIFE_MS = 3 * DAY_MS;

async function forgetUnfinished(ctx: Context): Promise<void> {
  const { db, now } = ctx;
  await forgetOldPhotos(ctx);
  await db
    .deleteFrom('registrations')
    .where('draft_of', 'is not', null)
    .where('created_at', '<', now() - DRAFT_LIFE_MS)
    .execute();
  // With its photos gone, a request that was sent ahead has nothing left to check.
  await db
    .deleteFrom('stay_requests')
    .where((row) =>
      row.or([
        row('waiting_since', '<', now() - DAY_MS),
        row('waiting_since', 'is', null)
          .and('created_at', '<', now() - DAY_MS)
          .and('id', 'not in', db.selectFrom('document_photos').select('request_id')),
      ]),
    )
    .execute();
  await db
    .deleteFrom('arrivals')
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('room_stays')
          .select('id')
          .whereRef('id', '=', 'arrivals.stay_id')
          .where('status', '!=', 'checked_in')
          .where('finish', '<', addDays(today(ctx), -1)),
      ),
    )
    .execute();
}

export const register: ServerModule = {
  reactions: {
    async 'stays.checked_in'(tx, { bookingId, stayIds }) {
      for (const id of stayIds) {
        // Forget that they are in the lobby, or a check-in that staff undo would be made again automatically.
        await tx.db
          .updateTable('arrivals')
          .set({ arrived_at: null, is_waiting: 0 })
          .where('stay_id', '=', id)
          .execute();
        await withdrawRequests(tx, { id, booking_id: bookingId }, 'document', 'scan', 'no_door', 'payment');
      }
    },
    'stays.check_in_undone': afterUndoneCheckIn,
    async 'stays.check_out_undone'(tx, { bookingId, stayIds }) {
      // The request about what the check-out left over would now read as a guest in house who cannot pay.
      for (const id of stayIds) await withdrawRequests(tx, { id, booking_id: bookingId }, 'payment');
    },
    'booking.corrected': afterCorrection,
    'booking.changed': closeStaleRequests,
    async 'money.moved'(tx, { kind, id }) {
      if (kind !== 'booking') return;
      const asked = await tx.db
        .selectFrom('stay_requests')
        .select('id')
        // Once a room has left, what it asked about is a deposit or an order, which paying does not settle.
        .where('stay_id', 'in', stayIdsOf(tx, [id]).where('status', '!=', 'checked_out'))
        .where('status', '=', 'open')
        .where('reason', '=', 'payment')
        .execute();
      if (asked.length > 0 && guestDueOf(await billOf(tx, ofBooking(id))) === 0)
        await closeRequests(
          tx,
          id,
          asked.map((request) => request.id),
        );
    },
  },
  tasks: { 'request.escalate': escalateRequest },
  jobs: [
    {
      name: 'admit-waiting-guests',
      everyMs: 10 * SECOND_MS,
      duty: { ru: 'Заселение гостей, которые ждут номер', en: 'Checking in guests who wait for a room' },
      run: admitWaitingGuests,
    },
    { name: 'forget-unfinished-check-ins', everyMs: 5 * MINUTE_MS, run: forgetUnfinished },
  ],
  guestData: {
    /** The register itself stays until its retention period ends. */
    async erase(tx, { bookingIds }) {
      const stays = stayIdsOf(tx, bookingIds);
      await tx.db.deleteFrom('arrivals').where('stay_id', 'in', stays).execute();
      await tx.db.deleteFrom('stay_requests').where('stay_id', 'in', stays).execute();
      await tx.db.deleteFrom('registrations').where('stay_id', 'in', stays).where('draft_of', 'is not', null).execute();
    },
  },
};
