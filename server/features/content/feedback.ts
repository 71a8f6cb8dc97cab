import type { Output } from '@contract/api';
import { FEEDBACK_AREAS, type FeedbackArea, type FeedbackQuery, type Rating } from '@contract/api/content';
import { addDays, HOUR_MS, instantAt } from '@contract/dates';
import { guestIdOf } from '../../platform/base/actor';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { GuestData } from '../../platform/core/guest-data';
import type { Tx } from '../../platform/core/transaction';
import { flag } from '../../platform/db/tables';
import { limitOf, spendAllowance } from '../../services/limits/allowances';

const LIVE_LIMIT_PER_HOUR = 30;
const PAGE = 50;

export type Answers = Partial<Record<FeedbackArea, Rating>> & { comment?: string };

export async function saveFeedback(tx: Tx, origin: string, answers: Answers): Promise<number> {
  const { areas, perHour } = tx.hotel.feedback;
  const rated = FEEDBACK_AREAS.filter((area) => answers[area] !== undefined);
  const unknown = rated.find((area) => !areas.includes(area));
  if (unknown) throw invalid(unknown, { ru: 'в анкете нет такого вопроса', en: 'the hotel does not ask about this' });
  const comment = answers.comment?.trim() ?? '';
  if (rated.length === 0 && comment === '') {
    throw new Refusal(400, 'empty_feedback', {
      ru: 'Поставьте хотя бы одну оценку или напишите комментарий',
      en: 'Give at least one rating, or write a comment',
    });
  }
  await spendAllowance(tx, `feedback ${origin}`, limitOf(tx, perHour, LIVE_LIMIT_PER_HOUR), HOUR_MS);
  const { id } = await tx.db
    .insertInto('feedback')
    .values({
      ...Object.fromEntries(rated.map((area) => [area, answers[area]])),
      comment,
      user_id: guestIdOf(tx.actor),
      at_kiosk: flag(tx.actor.kind === 'kiosk'),
      created_at: tx.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  tx.afterCommit(() => tx.live.announce(['staff'], { topic: 'feedback' }));
  return id;
}

export async function readFeedback(
  { db, hotel }: Context,
  { from, to, only, limit = PAGE }: FeedbackQuery,
): Promise<Output<'GET /desk/feedback'>> {
  if (from && to && to < from) throw invalid('to', { ru: 'конец раньше начала', en: 'the end is before the start' });
  let period = db.selectFrom('feedback');
  if (from) period = period.where('feedback.created_at', '>=', instantAt(from, '00:00', hotel.timezone));
  if (to) period = period.where('feedback.created_at', '<', instantAt(addDays(to, 1), '00:00', hotel.timezone));

  // Four areas, each with three ratings or none, make at most 256 groups.
  const groups = await period
    .select(({ fn }) => [...FEEDBACK_AREAS, fn.countAll<number>().as('count')])
    .groupBy([...FEEDBACK_AREAS])
    .execute();
  const totals = FEEDBACK_AREAS.map((area) => {
    const tally: Record<Rating, number> = { bad: 0, good: 0, excellent: 0 };
    for (const { [area]: rating, count } of groups) if (rating) tally[rating] += count;
    return { area, ...tally };
  });

  const rows = await period
    .leftJoin('users', 'users.id', 'user_id')
    .selectAll('feedback')
    .select(['name', 'surname', 'phone'])
    .$if(only === 'comments', (query) => query.where('comment', '<>', ''))
    .$if(only === 'bad', (query) => query.where((row) => row.or(FEEDBACK_AREAS.map((area) => row(area, '=', 'bad')))))
    .orderBy('feedback.id', 'desc')
    .limit(limit + 1)
    .execute();
  return {
    count: groups.reduce((total, { count }) => total + count, 0),
    totals: totals.filter(
      ({ area, bad, good, excellent }) => hotel.feedback.areas.includes(area) || bad + good + excellent > 0,
    ),
    entries: rows.slice(0, limit).map((row) => ({
      id: row.id,
      ratings: FEEDBACK_AREAS.flatMap((area) => (row[area] ? [{ area, rating: row[area] }] : [])),
      comment: row.comment,
      guest: row.user_id ? { id: row.user_id, name: `${row.name} ${row.surname}`.trim() || (row.phone ?? '') } : null,
      at_kiosk: row.at_kiosk === 1,
      created_at: row.created_at,
    })),
    more: rows.length > limit,
  };
}

export const feedbackGuestData: GuestData = {
  download: async ({ db }, { userId }) => ({
    feedback: await db
      .selectFrom('feedback')
      .select([...FEEDBACK_AREAS, 'comment', 'created_at'])
      .where('user_id', '=', userId)
      .execute(),
  }),

  /** The ratings stay in the totals, with no name and no words. */
  async erase({ db }, { userId }) {
    if (userId === null) return;
    await db.updateTable('feedback').set({ user_id: null, comment: '' }).where('user_id', '=', userId).execute();
  },
};
