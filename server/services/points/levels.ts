import type { Programme } from '@contract/api/profile';
import { type Level, LEVELS } from '@contract/loyalty';
import { mediaPath } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';

declare module '../../platform/db/tables' {
  interface Tables {
    /** One row for each stay that counts towards a level. */
    stayed_nights: {
      booking_id: number;
      user_id: number;
      nights: number;
      /** The percent that it earns, in hundredths. Null for a stay from before this was kept. */
      earn_hundredths: number | null;
    };
  }
}

export interface Standing {
  level: Level;
  nights: number;
  earnPercent: number;
  nextLevel: Level | null;
  nightsToNext: number;
}

export async function standingOf(ctx: Context, userId: number, lessNights = 0): Promise<Standing> {
  const { total } = await ctx.db
    .selectFrom('stayed_nights')
    .select(({ fn }) => fn.sum<number | null>('nights').as('total'))
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  const nights = (total ?? 0) - lessNights;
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

/** Counts a stay once, and fixes its rate: that of the level which the guest arrived with. */
export async function countNights(tx: Tx, userId: number, bookingId: number, nights: number): Promise<void> {
  const { earnPercent } = await standingOf(tx, userId);
  await tx.db
    .insertInto('stayed_nights')
    .values({ booking_id: bookingId, user_id: userId, nights, earn_hundredths: Math.round(earnPercent * 100) })
    .onConflict((row) => row.doNothing())
    .execute();
}

/** Whom a stay earns points for, and at what rate. Null unless it has been counted. */
export async function earningOf(ctx: Context, bookingId: number): Promise<{ userId: number; percent: number } | null> {
  const stay = await ctx.db
    .selectFrom('stayed_nights')
    .selectAll()
    .where('booking_id', '=', bookingId)
    .executeTakeFirst();
  if (!stay) return null;
  const { user_id: userId, earn_hundredths: hundredths, nights } = stay;
  return {
    userId,
    percent: hundredths === null ? (await standingOf(ctx, userId, nights)).earnPercent : hundredths / 100,
  };
}

/** Returns the account that they were counted for, if any. */
export async function uncountNights(tx: Tx, bookingId: number): Promise<number | undefined> {
  return (
    await tx.db.deleteFrom('stayed_nights').where('booking_id', '=', bookingId).returning('user_id').executeTakeFirst()
  )?.user_id;
}
