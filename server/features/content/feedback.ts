import type { Output } from '@contract/api';
import { FEEDBACK_AREAS, type FeedbackArea, type FeedbackQuery, type Rating } from '@contract/api/content';
import { addDays, HOUR_MS, instantAt } from '@contract/dates';
import { DEFAULT_LIMITS } from '@contract/default-limits';
import { sum } from '@contract/money';
import type { OpenedRoom } from '../../domain/bookings/stay-access';
import { assertMayLeave, isGroupMember } from '../../domain/stays/leaving';
import { stayIdsOf } from '../../domain/stays/people';
import { guestIdOf } from '../../platform/base/actor';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { GuestData } from '../../platform/core/guest-data';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { flag } from '../../platform/db/tables';
import { limitOf, spendAllowance } from '../../services/limits/allowances';

const PAGE = 50;

export type Answers = Partial<Record<FeedbackArea, Rating>> & { comment?: string };

export async function saveFeedback(
  tx: Tx,
  origin: string,
  answers: Answers,
  about?: { stay_id: number; user_id: number | null },
): Promise<number> {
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
  await spendAllowance(tx, `feedback ${origin}`, limitOf(tx, perHour, DEFAULT_LIMITS.reviewsPerHour), HOUR_MS);
  const { id } = await tx.db
    .insertInto('feedback')
    .values({
      ...Object.fromEntries(rated.map((area) => [area, answers[area]])),
      comment,
      user_id: guestIdOf(tx.actor),
      ...about,
      at_kiosk: flag(tx.actor.kind === 'kiosk'),
      created_at: tx.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  announceToStaff(tx, 'feedback');
  return id;
}

/** A stay is rated once, so a second tap adds nothing. Lock its booking first. */
export async function rateStay(tx: Tx, origin: string, room: OpenedRoom, answers: Answers): Promise<void> {
  assertMayLeave(tx, room);
  const stay_id = room.stay.id;
  if (await tx.db.selectFrom('feedback').select('id').where('stay_id', '=', stay_id).executeTakeFirst()) return;
  const user_id = guestIdOf(tx.actor) ?? (isGroupMember(room) ? null : room.booking.user_id);
  await saveFeedback(tx, origin, answers, { stay_id, user_id });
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
    .leftJoin('users', 'users.id', 'feedback.user_id')
    .leftJoin('room_stays', 'room_stays.id', 'stay_id')
    .leftJoin('bookings', 'bookings.id', 'room_stays.booking_id')
    .selectAll('feedback')
    .select(['users.name', 'users.surname', 'users.phone', 'door', 'number'])
    .select(['bookings.name as buyer_name', 'bookings.surname as buyer_surname'])
    .$if(only === 'comments', (query) => query.where('comment', '<>', ''))
    .$if(only === 'bad', (query) => query.where((row) => row.or(FEEDBACK_AREAS.map((area) => row(area, '=', 'bad')))))
    .orderBy('feedback.id', 'desc')
    .limit(limit + 1)
    .execute();
  return {
    count: sum(groups.map(({ count }) => count)),
    totals: totals.filter(
      ({ area, bad, good, excellent }) => hotel.feedback.areas.includes(area) || bad + good + excellent > 0,
    ),
    entries: rows.slice(0, limit).map((row) => ({
      id: row.id,
      ratings: FEEDBACK_AREAS.flatMap((area) => (row[area] ? [{ area, rating: row[area] }] : [])),
      comment: row.comment,
      guest: row.user_id ? { id: row.user_id, name: `${row.name} ${row.surname}`.trim() || (row.phone ?? '') } : null,
      stay:
        row.number === null
          ? null
          : { number_booking: row.number, door: row.door, buyer: `${row.buyer_name} ${row.buyer_surname}`.trim() },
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
  async erase(tx, { userId, bookingIds }) {
    await tx.db
      .updateTable('feedback')
      .set({ user_id: null, stay_id: null, comment: '' })
      .where((row) => row('user_id', '=', userId ?? 0).or('stay_id', 'in', stayIdsOf(tx, bookingIds)))
      .execute();
  },
};
