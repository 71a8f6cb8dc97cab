import type { TextFile } from '@contract/api/operations';
import type { Language } from '@contract/language';
import { presentBooking } from '../../domain/bookings/present';
import { holderOf, loadBookings } from '../../domain/bookings/stored';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';

const NOTE = {
  ru: 'Суммы указаны в копейках, баллы — в GR, время — в UTC.',
  en: 'Sums are in kopecks, points are in GR, and times are in UTC.',
};

/** A person cannot read milliseconds since 1970. */
function readableTimes(key: string, value: unknown): unknown {
  return typeof value === 'number' && /(_at|_until|At)$/.test(key) ? new Date(value).toISOString() : value;
}

async function coreSections(ctx: Context, userId: number, language: Language): Promise<Record<string, unknown>> {
  const { db } = ctx;
  const bookings = await loadBookings(ctx, (query) =>
    query.where('user_id', '=', userId).orderBy('start').orderBy('id'),
  );
  const ledger = async (bookingId: number): Promise<object> => ({
    payments: await db
      .selectFrom('payments')
      .select(['amount', 'method', 'created_at'])
      .where('booking_id', '=', bookingId)
      .orderBy('id')
      .execute(),
    charges: (
      await db
        .selectFrom('charges')
        .select(['title', 'amount', 'created_at'])
        .where('booking_id', '=', bookingId)
        .orderBy('id')
        .execute()
    ).map((charge) => ({ ...charge, title: fromJson(charge.title)[language] })),
  });
  return {
    profile: await db
      .selectFrom('users')
      .select(['surname', 'name', 'fathername', 'phone', 'email', 'birthday', 'language', 'created_at'])
      .where('id', '=', userId)
      .executeTakeFirstOrThrow(),
    bookings: await Promise.all(
      bookings.map(async (booking) => ({
        ...(await presentBooking(ctx, booking, language)),
        ...(await ledger(booking.id)),
      })),
    ),
    points: await db
      .selectFrom('points')
      .select(['amount', 'reason', 'note', 'created_at'])
      .where('user_id', '=', userId)
      .orderBy('id')
      .execute(),
    consents: await db
      .selectFrom('consents')
      .select(['kind', 'text_version', 'given_at'])
      .where('subject', 'in', [`user:${userId}`, ...bookings.map(({ id }) => holderOf(id))])
      .orderBy('id')
      .execute(),
  };
}

/** All that belongs to an account. A booking that only carries its phone is left out: the phone may be mistyped. */
export async function downloadGuestData(ctx: Context, userId: number, language: Language): Promise<TextFile> {
  const owned = await ctx.db.selectFrom('bookings').select('id').where('user_id', '=', userId).execute();
  const sections = {
    hotel: ctx.hotel.name[language],
    note: NOTE[language],
    created_at: ctx.now(),
    ...(await coreSections(ctx, userId, language)),
  };
  for (const { guestData } of ctx.topics) {
    Object.assign(sections, await guestData?.download?.(ctx, { userId, bookingIds: owned.map(({ id }) => id) }));
  }
  return { filename: `my-data-${today(ctx)}.json`, content: JSON.stringify(sections, readableTimes, 2) };
}
