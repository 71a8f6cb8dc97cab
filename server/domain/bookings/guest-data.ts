import type { Language } from '@contract/language';
import type { Context } from '../../platform/core/context';
import type { GuestData } from '../../platform/core/guest-data';
import { orNone } from '../../platform/db/batches';
import { isCharge, readLedger, standing } from '../folios/entries';
import { ofBooking } from '../folios/folios';
import { movementsIn } from '../folios/money';
import { revokeGrants } from './ownership';
import { presentBooking } from './present';
import { loadBookings } from './stored';
import { updateBooking } from './write';

async function ledgerOf(ctx: Context, bookingId: number, language: Language): Promise<object> {
  const { entries } = await readLedger(ctx, ofBooking(bookingId));
  return {
    payments: movementsIn(entries).map(({ amount, method, created_at }) => ({ amount, method, created_at })),
    deposits: standing(entries)
      .filter(({ kind }) => kind === 'deposit')
      .map(({ amount, method, created_at }) => ({ amount: -amount, method, created_at })),
    charges: entries
      .filter(isCharge)
      .map(({ title, amount, created_at }) => ({ title: title?.[language], amount, created_at })),
  };
}

export const bookingGuestData: GuestData = {
  async download(ctx, { userId, bookingIds, language }) {
    const own = await loadBookings(ctx, (query) => query.where('user_id', '=', userId).orderBy('start').orderBy('id'));
    return {
      bookings: await Promise.all(
        own.map(async (booking) => ({
          ...(await presentBooking(ctx, booking, language)),
          ...(await ledgerOf(ctx, booking.id, language)),
        })),
      ),
      doors: own.flatMap(({ number, stays }) =>
        stays.flatMap(({ door }) => (door === null ? [] : [{ number_booking: number, door }])),
      ),
      reception_notes: await ctx.db
        .selectFrom('booking_notes as note')
        .innerJoin('bookings', 'bookings.id', 'note.booking_id')
        .select(['number as number_booking', 'text', 'note.created_at'])
        .where('booking_id', 'in', orNone(bookingIds))
        .execute(),
    };
  },

  async erase(tx, { bookingIds }) {
    for (const id of bookingIds) {
      await updateBooking(tx, id, { name: '', surname: '', phone: '', email: '', folded_name: '', wishes: '' });
      await revokeGrants(tx, id);
    }
    await tx.db.deleteFrom('booking_notes').where('booking_id', 'in', orNone(bookingIds)).execute();
    await tx.db.deleteFrom('unverified_bookings').where('booking_id', 'in', orNone(bookingIds)).execute();
  },
};
