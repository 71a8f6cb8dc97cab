import type { GuestData } from '../../platform/core/guest-data';
import { orNone } from '../../platform/db/batches';

export const linkGuestData: GuestData = {
  async download({ db }, { bookingIds }) {
    const linked = await db
      .selectFrom('link_bookings as linked')
      .innerJoin('bookings', 'bookings.id', 'linked.booking_id')
      .select(['bookings.id', 'bookings.number as number_booking', 'linked.number as their_number'])
      .where('bookings.id', 'in', orNone(bookingIds))
      .execute();
    const writes = await db
      .selectFrom('link_writes')
      .select(['booking_id', 'kind', 'door', 'amount', 'status', 'happened_at'])
      .where('booking_id', 'in', orNone(bookingIds))
      .where('status', '!=', 'dropped')
      .orderBy('id')
      .execute();
    const toldOf = (id: number): object[] =>
      writes.filter(({ booking_id }) => booking_id === id).map(({ booking_id: _id, ...write }) => write);
    return linked.length > 0
      ? { linked_bookings: linked.map(({ id, ...numbers }) => ({ ...numbers, told: toldOf(id) })) }
      : {};
  },

  /** The system still has the guest's name, which a later reading must not bring back. */
  async erase({ db }, { bookingIds }) {
    const ids = orNone(bookingIds);
    await db
      .updateTable('link_bookings')
      .set({ is_erased: 1, contact_hash: null })
      .where('booking_id', 'in', ids)
      .execute();
    await db.updateTable('link_stays').set({ guests_hash: null }).where('booking_id', 'in', ids).execute();
    await db.updateTable('link_writes').set({ refusal: null }).where('booking_id', 'in', ids).execute();
    await db.deleteFrom('link_writes').where('booking_id', 'in', ids).where('kind', '=', 'document').execute();
  },
};
