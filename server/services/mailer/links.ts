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
