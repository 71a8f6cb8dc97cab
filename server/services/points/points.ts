import type { Generated } from 'kysely';
import type { PointsEntry } from '@contract/api/profile';
import type { Instant } from '@contract/dates';
import type { PointsReason } from '@contract/loyalty';
import { staffIdOf } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { GuestRecords } from '../../platform/core/guest-data';
import type { Tx } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';

declare module '../../platform/db/tables' {
  interface Tables {
    /** Append-only. One point is one rouble. */
    points: {
      id: Generated<number>;
      user_id: number;
      amount: number;
      reason: PointsReason;
      booking_id: number | null;
      order_id: number | null;
      staff_id: number | null;
      note: Generated<string>;
      created_at: Instant;
    };
  }
}

const MAX_HISTORY = 500;

export interface PointsMove {
  user_id: number;
  /** Negative to take points away. */
  amount: number;
  reason: PointsReason;
  booking_id?: number;
  order_id?: number;

  note?: string;
}

export async function pointsBalance(ctx: Context, userId: number): Promise<number> {
  const { total } = await ctx.db
    .selectFrom('points')
    .select(({ fn }) => fn.sum<number | null>('amount').as('total'))
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  return total ?? 0;
}

/** The only way a balance changes. It never goes below zero. */
export async function movePoints(tx: Tx, move: PointsMove): Promise<void> {
  if (move.amount === 0) return;
  await tx.lock(`points:${move.user_id}`);
  const balance = await pointsBalance(tx, move.user_id);
  if (balance + move.amount < 0) {
    const text = {
      ru: `Недостаточно баллов: на счёте ${balance} GR`,
      en: `Not enough points: the balance is ${balance} GR`,
    };
    throw new Refusal(409, 'not_enough_points', text, 'points', { balance });
  }
  await tx.db
    .insertInto('points')
    .values({ ...move, staff_id: move.reason === 'adjusted' ? staffIdOf(tx.actor) : null, created_at: tx.now() })
    .execute();
  tx.afterCommit(() => tx.live.announce([`user:${move.user_id}`], { topic: 'points' }));
}

/** Newest first. Staff's notes are left out: they are written for colleagues. */
export function pointsHistory(ctx: Context, userId: number): Promise<PointsEntry[]> {
  return ctx.db
    .selectFrom('points')
    .leftJoin('bookings', 'bookings.id', 'points.booking_id')
    .select(['points.id', 'amount', 'reason', 'bookings.number as number_booking', 'order_id', 'points.created_at'])
    .where('points.user_id', '=', userId)
    .orderBy('points.id', 'desc')
    .limit(MAX_HISTORY)
    .execute();
}

/** Staff's notes may name the guest. They are the one thing in the ledger that is ever changed. */
export async function erasePointsNotes({ db }: Tx, { userId, bookingIds }: GuestRecords): Promise<void> {
  await db
    .updateTable('points')
    .set({ note: '' })
    .where((row) => row('user_id', '=', userId ?? 0).or('booking_id', 'in', orNone(bookingIds)))
    .execute();
}
