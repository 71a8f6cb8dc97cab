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
  /** `promised` carries on the check-in's plan, since a stay keeps only its latest step. */
  move: { plan: DoorRun[]; door: Door; state: RoomState; promised?: DoorRun[] };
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

/** The doors that a stay had been assigned before its check-in, whether or not it has moved since. */
export async function promisedDoors(ctx: Context, bookingId: number): Promise<(stayId: number) => DoorRun[]> {
  const [checkIns, moves] = [await stepsOf(ctx, bookingId, 'check_in'), await stepsOf(ctx, bookingId, 'move')];
  return (stayId) => checkIns.get(stayId)?.plan ?? moves.get(stayId)?.promised ?? [];
}

/** Of some stays, or of all of the booking's. */
export async function forgetSteps(tx: Tx, bookingId: number, stayIds?: readonly number[]): Promise<void> {
  await tx.db
    .deleteFrom('stay_undos')
    .where('stay_id', 'in', stayIds ?? stayIdsOf(tx, [bookingId]))
    .execute();
}
