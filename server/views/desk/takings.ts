import type { Takings } from '@contract/api/desk';
import { addDays, type Day, instantAt } from '@contract/dates';
import { LEDGER_METHODS } from '@contract/ledger';
import { type Kopecks, sum } from '@contract/money';
import { today } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { staffNames } from '../../services/identity/staff-names';

const FIRST_DAY: Day = '1970-01-01';

function sumsOf(rows: readonly { amount: Kopecks }[]): Pick<Takings, 'taken' | 'returned' | 'net'> {
  const taken = sum(rows.map(({ amount }) => Math.max(0, amount)));
  const returned = sum(rows.map(({ amount }) => Math.max(0, -amount)));
  return { taken, returned, net: taken - returned };
}

function byMethod(rows: readonly Pick<Takings['entries'][number], 'method' | 'amount'>[]): Takings['by_method'] {
  return LEDGER_METHODS.flatMap((method) => {
    const own = rows.filter((row) => row.method === method);
    return own.length === 0 ? [] : [{ method, ...sumsOf(own) }];
  });
}

/** From midnight to midnight by the hotel's clock. Money that came with an import was not taken that day. */
export async function readTakings(ctx: Context, day: Day): Promise<Takings> {
  if (day < FIRST_DAY || day > today(ctx)) {
    throw invalid('day', {
      ru: `нужен день с ${FIRST_DAY} по сегодняшний`,
      en: `expected a day from ${FIRST_DAY} up to today`,
    });
  }
  const { timezone } = ctx.hotel;
  const rows = await ctx.db
    .selectFrom('payments')
    .leftJoin('bookings', 'bookings.id', 'payments.booking_id')
    .select([
      'payments.id',
      'payments.created_at as at',
      'number as number_booking',
      'order_id',
      'method',
      'staff_id',
      'amount',
    ])
    .where('payments.created_at', '>=', instantAt(day, '00:00', timezone))
    .where('payments.created_at', '<', instantAt(addDays(day, 1), '00:00', timezone))
    .where('method', '!=', 'imported')
    .orderBy('payments.id')
    .execute();
  const nameOf = await staffNames(ctx, rows);
  return {
    day,
    ...sumsOf(rows),
    by_method: byMethod(rows),
    by_staff: [...new Set(rows.map((row) => row.staff_id))].flatMap((staffId) =>
      byMethod(rows.filter((row) => row.staff_id === staffId)).map((line) => ({ ...line, staff: nameOf(staffId) })),
    ),
    entries: rows.map((row) => ({ ...row, staff: nameOf(row.staff_id) })),
  };
}
