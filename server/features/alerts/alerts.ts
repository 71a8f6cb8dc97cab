import type { Generated } from 'kysely';
import type { DeskAlert } from '@contract/api/desk';
import { DAY_MS, type Instant } from '@contract/dates';
import { fullName } from '@contract/names';
import type { BookingEvent } from '../../domain/bookings/write';
import { staffIdOf } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';

declare module '../../platform/db/tables' {
  interface Tables {
    /** Only those that nobody has seen yet. */
    desk_alerts: {
      id: Generated<number>;
      booking_id: number;
      kind: DeskAlert['kind'];
      staff_id: number | null;
      created_at: Instant;
    };
  }
}

const ALERT_LIFE_MS = 7 * DAY_MS;
const MAX_LISTED = 200;

const announce = (ctx: Context): void => ctx.live.announce(['staff'], { topic: 'desk-alerts' });

export async function raiseAlert(tx: Tx, kind: DeskAlert['kind'], { bookingId }: BookingEvent): Promise<void> {
  await tx.db
    .insertInto('desk_alerts')
    .values({ booking_id: bookingId, kind, staff_id: staffIdOf(tx.actor), created_at: tx.now() })
    .execute();
  tx.afterCommit(() => announce(tx));
}

/** Nobody is alerted to their own work. */
export async function listAlerts(ctx: Context, staffId: number): Promise<DeskAlert[]> {
  const rows = await ctx.db
    .selectFrom('desk_alerts as alert')
    .innerJoin('bookings', 'bookings.id', 'alert.booking_id')
    .select([
      'alert.id',
      'kind',
      'alert.created_at as at',
      'number as number_booking',
      'name',
      'surname',
      'start',
      'finish',
    ])
    .where((row) => row.or([row('staff_id', 'is', null), row('staff_id', '!=', staffId)]))
    .orderBy('alert.id', 'desc')
    .limit(MAX_LISTED)
    .execute();
  return rows.map((row) => ({ ...row, guest: fullName(row) }));
}

export async function clearAlerts(ctx: Context, ids: readonly number[]): Promise<void> {
  await ctx.db.deleteFrom('desk_alerts').where('id', 'in', ids).execute();
  announce(ctx);
}

export async function forgetOldAlerts(ctx: Context): Promise<void> {
  await ctx.db
    .deleteFrom('desk_alerts')
    .where('created_at', '<', ctx.now() - ALERT_LIFE_MS)
    .execute();
}
