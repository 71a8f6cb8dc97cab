import type { TextFile } from '@contract/api/operations';
import type { Language } from '@contract/language';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';

const NOTE = {
  ru: 'Суммы указаны в копейках, баллы — в GR, время — в UTC.',
  en: 'Sums are in kopecks, points are in GR, and times are in UTC.',
};

/** A person cannot read milliseconds since 1970. */
function readableTimes(key: string, value: unknown): unknown {
  return typeof value === 'number' && /(_at|_until|At)$/.test(key) ? new Date(value).toISOString() : value;
}

/** All that belongs to an account. A booking that only carries its phone is left out: the phone may be mistyped. */
export async function downloadGuestData(ctx: Context, userId: number, language: Language): Promise<TextFile> {
  const owned = await ctx.db.selectFrom('bookings').select('id').where('user_id', '=', userId).execute();
  const sections = {
    hotel: ctx.hotel.name[language],
    note: NOTE[language],
    created_at: ctx.now(),
    profile: await ctx.db
      .selectFrom('users')
      .select(['surname', 'name', 'fathername', 'phone', 'email', 'birthday', 'language', 'created_at'])
      .where('id', '=', userId)
      .executeTakeFirstOrThrow(),
  };
  for (const { guestData } of ctx.modules) {
    Object.assign(
      sections,
      await guestData?.download?.(ctx, { userId, bookingIds: owned.map(({ id }) => id), language }),
    );
  }
  return { filename: `my-data-${today(ctx)}.json`, content: JSON.stringify(sections, readableTimes, 2) };
}
