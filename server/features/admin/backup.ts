import { createReadStream, mkdtempSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyReply } from 'fastify';
import type { Output } from '@contract/api';
import { today } from '../../hotel/lookup';
import { type Actor, staffIdIn } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { writeBackup } from '../../platform/db/backup/write';
import { openStore } from '../../platform/db/open';
import { recordAction } from '../../services/audit/record';
import { staffNames } from '../../services/identity/staff-names';

export async function sendBackup(ctx: Context, actor: Actor, reply: FastifyReply): Promise<FastifyReply> {
  const folder = mkdtempSync(join(ctx.dataDir, 'download-'));
  const file = join(folder, 'backup');
  const remove = (): Promise<void> =>
    rm(folder, { recursive: true, force: true }).catch((error: unknown) =>
      ctx.log.warn({ err: error }, 'A downloaded backup could not be removed from the data folder'),
    );
  try {
    // On the server's own connection to SQLite, every write would wait until the last row was read.
    const store = openStore(ctx.dataDir, ctx.env.DATABASE_URL);
    await writeBackup(store, file).finally(() => store.db.destroy());
    await transact(ctx, actor, (tx) => recordAction(tx, 'backup.downloaded', {}));
  } catch (error) {
    await remove();
    throw error;
  }
  return reply
    .type('application/gzip')
    .header('content-length', statSync(file).size)
    .header('content-disposition', `attachment; filename="foyer-${today(ctx)}.jsonl.gz"`)
    .send(createReadStream(file).on('close', () => void remove()));
}

export async function lastDownload(ctx: Context): Promise<Output<'GET /desk/backup/last'>> {
  const last = await ctx.db
    .selectFrom('audit')
    .select(['created_at', 'actor_kind', 'actor_id'])
    .where('action', '=', 'backup.downloaded')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const staffId = last ? staffIdIn(last) : null;
  return { at: last?.created_at ?? null, who: (await staffNames(ctx, [staffId]))(staffId) };
}
