import type { Programme } from '@contract/api/profile';
import { type Level, LEVELS } from '@contract/loyalty';
import { mediaPath } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';

declare module '../../platform/db/tables' {
  interface Tables {
    /** One row for each stay that counts towards a level. */
    stayed_nights: { booking_id: number; user_id: number; nights: number };
  }
}

export interface Standing {
  level: Level;
  nights: number;
  earnPercent: number;
  nextLevel: Level | null;
  nightsToNext: number;
}

export async function standingOf(ctx: Context, userId: number): Promise<Standing> {
  const { total } = await ctx.db
    .selectFrom('stayed_nights')
    .select(({ fn }) => fn.sum<number | null>('nights').as('total'))
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  const nights = total ?? 0;
  const { loyalty } = ctx.hotel;
  const level = LEVELS.findLast((one) => loyalty[one].nights <= nights) ?? 'silver';
  const nextLevel = LEVELS.find((one) => loyalty[one].nights > nights) ?? null;
  const nightsToNext = nextLevel ? loyalty[nextLevel].nights - nights : 0;
  return { level, nights, earnPercent: loyalty[level].earn, nextLevel, nightsToNext };
}

export function presentProgramme({ hotel: { loyalty } }: Context): Programme {
  return {
    sale: loyalty.memberDiscount,
    max_sale: loyalty.maxPointsShare,
    levels: LEVELS.map((level) => ({
      level,
      nights: loyalty[level].nights,
      earn_percent: loyalty[level].earn,
      guestcard: mediaPath(loyalty[level].card),
    })),
  };
}

/** False if the booking has been counted already. */
export async function countNights(tx: Tx, userId: number, bookingId: number, nights: number): Promise<boolean> {
  const counted = await tx.db
    .insertInto('stayed_nights')
    .values({ booking_id: bookingId, user_id: userId, nights })
    .onConflict((row) => row.doNothing())
    .returning('booking_id')
    .executeTakeFirst();
  return counted !== undefined;
}

/** Returns the account that they were counted for, if any. */
export async function uncountNights(tx: Tx, bookingId: number): Promise<number | undefined> {
  return (
    await tx.db.deleteFrom('stayed_nights').where('booking_id', '=', bookingId).returning('user_id').executeTakeFirst()
  )?.user_id;
}
