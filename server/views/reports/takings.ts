import type { Takings } from '@contract/api/desk-takings';
import { addDays, type Day, instantAt } from '@contract/dates';
import { LEDGER_METHODS } from '@contract/ledger';
import { type Kopecks, sum } from '@contract/money';
import { bookingNumbers } from '../../domain/bookings/numbers';
import { readEntries } from '../../domain/folios/entries';
import { handledBy, type Movement, movementsIn } from '../../domain/folios/money';
import type { EntryKind } from '../../domain/folios/tables';
import { today } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { staffNames } from '../../services/identity/staff-names';

const FIRST_DAY: Day = '1970-01-01';

/** A refund that is refused on a later day lowers that day's `returned`: it is no new money. */
function sumsOf(movements: readonly Movement[]): Pick<Takings, 'taken' | 'returned' | 'net'> {
  const totalOf = (kind: EntryKind): Kopecks =>
    sum(movements.filter((movement) => movement.kind === kind).map(({ amount }) => amount));
  const [taken, returned] = [totalOf('payment'), 0 - totalOf('refund')];
  return { taken, returned, net: taken - returned };
}

function byMethod(rows: readonly Movement[]): Takings['by_method'] {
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
  const entries = await readEntries(ctx, (row) =>
    row.and([
      row('method', 'is not', null),
      row('created_at', '>=', instantAt(day, '00:00', timezone)),
      row('created_at', '<', instantAt(addDays(day, 1), '00:00', timezone)),
      row('method', '!=', 'imported'),
    ]),
  );
  const movements = movementsIn(entries);
  const staffName = await staffNames(ctx, movements.map(handledBy));
  const numberOf = await bookingNumbers(
    ctx,
    movements.map(({ folio }) => folio.booking_id),
  );
  return {
    day,
    ...sumsOf(movements),
    by_method: byMethod(movements),
    by_staff: [...groupBy(movements, handledBy)].flatMap(([staffId, own]) =>
      byMethod(own).map((line) => ({ ...line, staff: staffName(staffId) })),
    ),
    entries: movements.map((movement) => {
      const { id, created_at, folio, method, amount } = movement;
      return {
        id,
        at: created_at,
        number_booking: numberOf(folio.booking_id),
        order_id: folio.order_id,
        method,
        staff: staffName(handledBy(movement)),
        amount,
      };
    }),
  };
}
