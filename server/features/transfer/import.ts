import { isDeepStrictEqual } from 'node:util';
import { daysBetween } from '@contract/dates';
import type { Text } from '@contract/language';
import { type Kopecks, sum } from '@contract/money';
import type { DateOrder } from '@contract/read-day';
import { CHANNEL } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import type { Step } from './compare';
import { changesOf } from './present';
import { lineOf, quoted } from './report';
import { assertImportable, carryOutImport, type Counts, countsOf, type ImportTerms, rehearseImport } from './run';

// An import as the command runs it: with no preview, and with its outcome in English lines.

export interface ImportOptions extends ImportTerms {
  dryRun?: boolean;
  dateOrder?: DateOrder;
  onProgress?: (stored: number, of: number) => void;
}

export interface ImportResult {
  added: number;
  alreadyHere: number;
  roomNights: number;
  total: Kopecks;
  paid: Kopecks;
  notes: string[];
  /** Only if updating was asked for. */
  updated?: Omit<Counts, 'added'>;
}

const LEFT_AS_IT_IS: Text = {
  ru: 'бронь уже есть, с другим статусом, датами или суммой, и останется как есть',
  en: 'already here with another status, other dates or another total, and left as it is',
};

const VERBS: Partial<Record<Step['outcome'], string>> = {
  change: 'changed',
  cancel: 'cancelled',
  kept: 'left as it is',
  missing: 'not in this file, and left as it is',
};

function describeStep(ctx: Context, step: Step): string[] {
  const { outcome, planned, number, remark } = step;
  const changes =
    outcome === 'missing'
      ? []
      : changesOf(ctx.hotel, step, 'en').map(({ what, from, to }) => `${what}: ${quoted(from)} → ${quoted(to)}`);
  const who = `${planned ? `Row ${planned.rows[0].row}, booking` : 'Booking'} ${quoted(number)}`;
  return VERBS[outcome] ? [[`${who}: ${VERBS[outcome]}`, remark?.en ?? [], changes].flat().join('. ')] : [];
}

/** Adds a file's bookings, all of them or none. A SetupError names each row that is wrong, and why. */
export async function importBookings(ctx: Context, file: Buffer, options: ImportOptions = {}): Promise<ImportResult> {
  const { choices: remembered = {}, dateOrder, dryRun, update } = options;
  // The command shows no preview of the dates, so the order of day and month is never carried over from an earlier
  // file.
  const terms = { ...options, choices: { ...remembered, date_order: dateOrder } };
  const rehearsal = await (dryRun
    ? rehearseImport(ctx, file, terms)
    : carryOutImport(ctx, file, { ...terms, actor: CHANNEL, remembered }));
  assertImportable(rehearsal, terms);

  const { steps, report, overbooking, understood } = rehearsal;
  for (const { planned, known, after } of update ? [] : steps) {
    if (planned && known && !isDeepStrictEqual(known.facts.rooms, after.rooms))
      report.remark(planned.rows[0].row, LEFT_AS_IT_IS);
  }
  const fresh = steps.filter(({ outcome }) => outcome === 'add');
  const { added, ...updated } = countsOf(steps);
  return {
    added,
    alreadyHere: steps.filter(({ planned, known }) => planned && known).length,
    roomNights: sum(fresh.flatMap(({ sale }) => sale.rooms.map(({ start, finish }) => daysBetween(start, finish)))),
    total: sum(fresh.map(({ sale }) => sale.total)),
    paid: sum(fresh.map(({ after }) => after.sums.paid)),
    notes: [
      ...(understood.isRemembered ? ['Read with the answers that were given for an earlier file of this kind.'] : []),
      ...report.notes.map((note) => lineOf(note, 'en')),
      ...overbooking.map(({ en }) => en),
      ...(update ? steps.flatMap((step) => describeStep(ctx, step)) : []),
    ],
    ...(update && { updated }),
  };
}
