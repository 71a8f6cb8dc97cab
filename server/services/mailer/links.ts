import { today } from '../../hotel/lookup';
import { notFound } from '../../platform/base/refusal';
import { hashOf, newToken } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Tables } from '../../platform/db/tables';

type LinkKind = Tables['mail_links']['kind'];

export async function issueLink(ctx: Context, kind: LinkKind, targetId: number): Promise<string> {
  const token = newToken();
  await ctx.db
    .insertInto('mail_links')
    .values({ token_hash: hashOf(token), kind, target_id: targetId })
    .execute();
  return token;
}

export async function linkTarget(ctx: Context, kind: LinkKind, token: string): Promise<number | null> {
  const link = await ctx.db
    .selectFrom('mail_links')
    .select('target_id')
    .where('token_hash', '=', hashOf(token))
    .where('kind', '=', kind)
    .executeTakeFirst();
  return link?.target_id ?? null;
}

export async function revokeLinks(ctx: Context, kind: LinkKind, targetIds: readonly number[]): Promise<void> {
  if (targetIds.length === 0) return;
  await ctx.db.deleteFrom('mail_links').where('kind', '=', kind).where('target_id', 'in', targetIds).execute();
}

/** A link works through the day of departure, wherever a change has moved that day. */
export async function followBookingLink(ctx: Context, token: string): Promise<number> {
  const booking = await ctx.db
    .selectFrom('bookings')
    .select('id')
    .where('id', '=', (await linkTarget(ctx, 'booking', token)) ?? 0)
    .where('finish', '>=', today(ctx))
    .executeTakeFirst();
  if (booking) return booking.id;
  throw notFound({
    ru: 'Эта ссылка больше не действует. Войдите по номеру телефона или свяжитесь с отелем',
    en: 'This link no longer works. Sign in with your phone, or contact the hotel',
  });
}
