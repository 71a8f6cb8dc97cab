import type { GuestData } from '../../platform/core/guest-data';

export const guestData: GuestData = {
  async download({ db }, { bookingIds }) {
    if (bookingIds.length === 0) return {};
    const notes = await db
      .selectFrom('booking_notes as note')
      .innerJoin('bookings', 'bookings.id', 'note.booking_id')
      .select(['number as number_booking', 'text', 'note.created_at'])
      .where('booking_id', 'in', bookingIds)
      .execute();
    const doors = await db
      .selectFrom('stay_doors')
      .innerJoin('bookings', 'bookings.id', 'stay_doors.booking_id')
      .select(['number as number_booking', 'door'])
      .where('booking_id', 'in', bookingIds)
      .execute();
    return { reception_notes: notes, doors };
  },

  async erase({ db }, { userId, bookingIds }) {
    const reasons = db.updateTable('staff_actions').set({ reason: '' });
    if (userId !== null) await reasons.where('user_id', '=', userId).execute();
    if (bookingIds.length === 0) return;
    await reasons.where('booking_id', 'in', bookingIds).execute();
    await db.deleteFrom('booking_notes').where('booking_id', 'in', bookingIds).execute();
    await db.deleteFrom('desk_alerts').where('booking_id', 'in', bookingIds).execute();
  },
};
