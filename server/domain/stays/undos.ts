import type { Kopecks } from '@contract/money';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { fromJson, toJson } from '../../platform/db/tables';
import type { Sale } from '../pricing/sale';
import type { DoorRun } from '../rooms/door-nights';
import type { Door } from '../rooms/doors';
import type { RoomState } from '../rooms/tables';
import { stayIdsOf } from './people';

/** How a stay was before each step that can be taken back. */
export interface Earlier {
  check_in: { plan: DoorRun[] };
  move: { plan: DoorRun[]; door: Door; state: RoomState };
  no_show: { plan: DoorRun[]; position: number; sale: Sale; penalty: Kopecks; otherFees: Kopecks };
}

declare module '../../platform/db/tables' {
  interface Tables {
    /** A stay's latest step only. A change of the booking's dates, rooms or price ends it. */
    stay_undos: { stay_id: number; step: keyof Earlier; earlier: Json<Earlier[keyof Earlier]> };
  }
}

export async function noteStep<Step extends keyof Earlier>(
  tx: Tx,
  stay_id: number,
  step: Step,
  earlier: Earlier[Step],
): Promise<void> {
  const values = { step, earlier: toJson<Earlier[keyof Earlier]>(earlier) };
  await tx.db
    .insertInto('stay_undos')
    .values({ stay_id, ...values })
    .onConflict((row) => row.column('stay_id').doUpdateSet(values))
    .execute();
}

/** By stay, for those of a booking whose latest step was this one. */
export async function stepsOf<Step extends keyof Earlier>(
  ctx: Context,
  bookingId: number,
  step: Step,
): Promise<Map<number, Earlier[Step]>> {
  const rows = await ctx.db
    .selectFrom('stay_undos')
    .selectAll()
    .where('stay_id', 'in', stayIdsOf(ctx, [bookingId]))
    .where('step', '=', step)
    .execute();
  return new Map(rows.map(({ stay_id, earlier }) => [stay_id, fromJson(earlier) as Earlier[Step]]));
}

/** Of some stays, or of all of the booking's. */
export async function forgetSteps(tx: Tx, bookingId: number, stayIds?: readonly number[]): Promise<void> {
  await tx.db
    .deleteFrom('stay_undos')
    .where('stay_id', 'in', stayIds ?? stayIdsOf(tx, [bookingId]))
    .execute();
}
