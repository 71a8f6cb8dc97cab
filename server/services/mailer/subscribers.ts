import type { Language } from '@contract/language';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { recordConsent } from '../legal/consent';
import type { Block } from './letter';
import { revokeLinks } from './links';
import { queueMail } from './queue';

const WELCOME = {
  ru: {
    subject: 'Вы подписались на наши предложения',
    text: 'Спасибо! Мы напишем, когда появятся новые предложения и промокоды.',
    note: 'Если вы не подписывались или передумали, отпишитесь по ссылке внизу письма.',
  },
  en: {
    subject: 'You have subscribed to our offers',
    text: 'Thank you! We will write when there are new offers and promo codes.',
    note: 'If this was not you, or you change your mind, use the unsubscribe link below.',
  },
};

/** Returns the new subscriber's id, or null if the address is on the list already. */
async function addSubscriber(tx: Tx, email: string, language: Language): Promise<number | null> {
  const added = await tx.db
    .insertInto('subscribers')
    .values({ email: email.toLowerCase(), language, created_at: tx.now() })
    .onConflict((row) => row.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  return added?.id ?? null;
}

/** Subscribing again sends nothing, so the form cannot be used to flood someone's mailbox. */
export async function subscribe(tx: Tx, email: string, language: Language): Promise<void> {
  const subscriberId = await addSubscriber(tx, email, language);
  if (subscriberId === null) return;
  await recordConsent(tx, `subscriber:${subscriberId}`, 'marketing', language);
  const { subject, text, note } = WELCOME[language];
  const blocks: Block[] = [
    { kind: 'text', text },
    { kind: 'note', text: note },
  ];
  await queueMail(tx, { to: email, language, subject, blocks, subscriberId });
}

export async function unsubscribe(tx: Tx, subscriberIds: readonly number[]): Promise<void> {
  if (subscriberIds.length === 0) return;
  await tx.db.deleteFrom('subscribers').where('id', 'in', subscriberIds).execute();
  await revokeLinks(tx, 'unsubscribe', subscriberIds);
}

/** The list is the one record of who wants offers. The box in a guest's profile shows it. */
export async function isSubscribed(ctx: Context, email: string): Promise<boolean> {
  const row = await ctx.db
    .selectFrom('subscribers')
    .select('id')
    .where('email', '=', email.toLowerCase())
    .executeTakeFirst();
  return row !== undefined;
}

/** Follows the box in a guest's profile, whose consent the profile records. */
export async function setSubscription(tx: Tx, email: string, language: Language, isWanted: boolean): Promise<void> {
  if (!isWanted) await unsubscribeAddresses(tx, [email]);
  else if (email !== '') await addSubscriber(tx, email, language);
}

export async function unsubscribeAddresses(tx: Tx, emails: readonly string[]): Promise<void> {
  const lowered = emails.map((email) => email.toLowerCase());
  const subscribers = await tx.db.selectFrom('subscribers').select('id').where('email', 'in', lowered).execute();
  await unsubscribe(
    tx,
    subscribers.map(({ id }) => id),
  );
}

export async function countSubscribers(ctx: Context): Promise<Record<Language, number>> {
  const rows = await ctx.db
    .selectFrom('subscribers')
    .select(({ fn }) => ['language', fn.countAll<number>().as('people')])
    .groupBy('language')
    .execute();
  return { ru: 0, en: 0, ...Object.fromEntries(rows.map(({ language, people }) => [language, people])) };
}
