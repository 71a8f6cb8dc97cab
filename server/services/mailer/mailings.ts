import { HOUR_MS, SECOND_MS } from '@contract/dates';
import type { Language } from '@contract/language';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { countTasks, enqueue, type Tasks } from '../../platform/core/outbox';
import { transact, type Tx } from '../../platform/core/transaction';
import { fromJson, toJson } from '../../platform/db/tables';
import type { Block } from './letter';
import { queueOffers } from './queue';

// A mailing is one row. Its letters are made a batch at a time, as fast as the mail server takes them.

declare module '../../platform/core/outbox' {
  interface Tasks {
    'mailing.queue': { mailingId: number };
  }
}

const BATCH = 100;
/** Older letters that still wait have addresses which the mail server keeps deferring, and hold up nobody else's. */
const WAITED_FOR_MS = HOUR_MS;

const SEE_DATES = { ru: 'Выбрать даты', en: 'Choose your dates' };

/** Returns to how many it goes: those who are subscribed now. */
export async function mailOffer(
  tx: Tx,
  { language, subject, text }: { language: Language; subject: string; text: string },
): Promise<number> {
  const { people, lastId } = await tx.db
    .selectFrom('subscribers')
    .select(({ fn }) => [fn.countAll<number>().as('people'), fn.max('id').as('lastId')])
    .where('language', '=', language)
    .executeTakeFirstOrThrow();
  if (people === 0) return 0;
  const blocks: Block[] = [
    ...text
      .trim()
      .split(/\n\s*\n/)
      .map((paragraph): Block => ({ kind: 'text', text: paragraph })),
    { kind: 'button', text: SEE_DATES[language], url: `${tx.publicUrl()}/booking/index` },
  ];
  const { id } = await tx.db
    .insertInto('mailings')
    .values({ letter: toJson({ language, subject, blocks }), queued_to: 0, last_subscriber_id: lastId })
    .returning('id')
    .executeTakeFirstOrThrow();
  await enqueue(tx, 'mailing.queue', { mailingId: id });
  return people;
}

/** False once everyone has a letter. */
async function queueBatch(tx: Tx, id: number): Promise<boolean> {
  await tx.lock(`mailing:${id}`);
  const mailing = await tx.db.selectFrom('mailings').selectAll().where('id', '=', id).executeTakeFirst();
  if (!mailing) return false;
  const offer = fromJson(mailing.letter);
  const subscribers = await tx.db
    .selectFrom('subscribers')
    .select(['id', 'email'])
    .where('language', '=', offer.language)
    .where('id', '>', mailing.queued_to)
    .where('id', '<=', mailing.last_subscriber_id)
    .orderBy('id')
    .limit(BATCH)
    .execute();
  await queueOffers(
    tx,
    subscribers.map(({ id: subscriberId, email }) => ({ ...offer, to: email, subscriberId })),
  );
  const last = subscribers[BATCH - 1];
  if (last) await tx.db.updateTable('mailings').set({ queued_to: last.id }).where('id', '=', id).execute();
  else await tx.db.deleteFrom('mailings').where('id', '=', id).execute();
  return last !== undefined;
}

export async function continueMailing(
  ctx: Context,
  { mailingId }: Tasks['mailing.queue'],
): Promise<{ againInMs: number } | void> {
  if ((await countTasks(ctx, 'mail.offer', ctx.now() - WAITED_FOR_MS)) > BATCH) return { againInMs: SECOND_MS };
  if (await transact(ctx, CLOCK, (tx) => queueBatch(tx, mailingId))) return { againInMs: 0 };
}
