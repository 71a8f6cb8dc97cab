import { isDeepStrictEqual } from 'node:util';
import type { ImportOutcome } from '@contract/imports';
import type { Text } from '@contract/language';
import { foldText } from '@contract/names';
import { isLive, statusFrom } from '../../domain/bookings/status';
import type { Sale } from '../../domain/pricing/sale';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { inBatches } from '../../platform/db/batches';
import { pace } from '../../platform/db/pace';
import { baselineOf, type Facts, fileFacts, GUEST_FIELDS, hashOfFacts } from './facts';
import { BOOKINGS_AT_ONCE, findTwins, type Known, loadKnown } from './known';
import type { Planned } from './plan';
import { quoted, type Report } from './report';
import { revise, whyOwn } from './revise';
import type { Baseline } from './tables';
import type { Understood } from './understand';

/** What becomes of one booking. */
export interface Step {
  outcome: ImportOutcome;
  /** The file's. */
  number: string;
  /** None for a booking that the file no longer has. */
  planned?: Planned;
  /** None for a new one. */
  known?: Known;
  sale: Sale;
  /** What it becomes. For one that stays as it is, what the file would have. */
  after: Facts;
  baseline: Baseline;
  remark?: Text;
}

export interface UpdateOptions {
  update?: boolean;
  cancelMissing?: boolean;
}

export const isWritten = ({ outcome }: Step): boolean => ['add', 'change', 'cancel'].includes(outcome);

/**
 * Whether the same number is another guest's booking: two systems may each have a booking 101. A corrected surname does
 * not count.
 */
function isStranger({ booking, baseline }: Known, { sale }: Planned, layout: string, { guest }: Facts): boolean {
  const isSameGuest =
    [guest.surname, booking.surname].includes('') ||
    foldText(guest.surname) === foldText(booking.surname) ||
    (guest.phone !== '' && guest.phone === booking.phone) ||
    baseline?.contact === hashOfFacts(guest);
  return !isSameGuest && (booking.start !== sale.start || (baseline !== undefined && baseline.layout !== layout));
}

/** The file's facts, with what it leaves unsaid filled in. */
function filledIn(file: Facts, now: Facts): Facts {
  const guest = { ...file.guest };
  for (const field of GUEST_FIELDS) guest[field] ||= now.guest[field];
  const doorAt = (door: string, index: number): string =>
    (isLive(file.rooms[index]?.status ?? 'cancelled') && door) || (now.doors[index] ?? '');
  return { ...file, guest, doors: file.doors.map(doorAt) };
}

function stepFor(
  { hotel }: Context,
  planned: Planned,
  known: Known | undefined,
  layout: string,
  { update }: UpdateOptions,
): Step {
  const written = fileFacts(hotel, planned);
  const step = {
    number: planned.rows[0].number,
    planned,
    known,
    sale: planned.sale,
    baseline: baselineOf(layout, written),
  };
  if (!known) return { ...step, outcome: 'add', after: written };
  const file = fileFacts(hotel, planned, known.facts.sums);
  const after = filledIn(file, known.facts);
  const isOldNews = known.baseline?.written === step.baseline.written;
  if (isOldNews || isDeepStrictEqual(after, known.facts)) return { ...step, outcome: 'same', after };
  const revision = revise(known, file, layout, written);
  if (!('after' in revision)) return { ...step, outcome: 'kept', after, remark: revision };
  if (isDeepStrictEqual(revision.after, known.facts))
    return { ...step, outcome: revision.remark ? 'kept' : 'same', after, remark: revision.remark };
  const isCancelled = statusFrom(file.rooms) === 'cancelled' && known.booking.status !== 'cancelled';
  return { ...step, ...revision, outcome: !update ? 'differs' : isCancelled ? 'cancel' : 'change' };
}

export async function compareBookings(
  ctx: Context,
  bookings: readonly Planned[],
  layout: string,
  options: UpdateOptions,
  report: Report,
): Promise<Step[]> {
  const steps: Step[] = [];
  const rowOfTwin = new Map<number, number>();
  for (const batch of inBatches(bookings, BOOKINGS_AT_ONCE)) {
    const twins = await findTwins(ctx, batch);
    const knownById = await loadKnown(
      ctx,
      twins.flatMap((id) => id ?? []),
    );
    for (const [index, planned] of batch.entries()) {
      const [{ row, number }] = planned.rows;
      const known = knownById.get(twins[index] ?? 0);
      const step = stepFor(ctx, planned, known, layout, options);
      if (known && isStranger(known, planned, layout, fileFacts(ctx.hotel, planned))) {
        report.problem(row, {
          ru: `номер ${quoted(number, 'ru')} уже принадлежит брони другого гостя, № ${known.booking.number}`,
          en: `the number ${quoted(number)} already belongs to another guest’s booking, ${known.booking.number}`,
        });
      }
      const twice = known && isWritten(step) ? rowOfTwin.get(known.booking.id) : undefined;
      if (twice)
        report.problem(row, {
          ru: `это та же бронь, что в строке ${twice}`,
          en: `it is the same booking as row ${twice}`,
        });
      if (known && isWritten(step)) rowOfTwin.set(known.booking.id, row);
      steps.push(step);
      await pace();
    }
  }
  return steps;
}

/**
 * Bookings to come that a file of this kind brought, and this one lacks. An export covers some days, so only arrivals
 * between its first and its last are looked for.
 */
export async function findMissing(
  ctx: Context,
  { layout, bookings, numbers, reading }: Understood,
  { update, cancelMissing }: UpdateOptions,
): Promise<Step[]> {
  const arrivals = bookings.map(([{ start }]) => start).sort();
  const [first, last] = [arrivals[0], arrivals.at(-1)];
  if (!update || !first || !last) return [];
  const earlier = await ctx.db
    .selectFrom('imported_bookings')
    .innerJoin('bookings', 'bookings.id', 'imported_bookings.booking_id')
    .innerJoin('booking_references as other', 'other.booking_id', 'bookings.id')
    .select(['bookings.id', 'other.number'])
    .where('other.system', '=', 'import')
    .where('layout', '=', layout)
    .where('status', '=', 'confirmed')
    .where('start', '>=', first > today(ctx) ? first : today(ctx))
    .where('start', '<=', last)
    .orderBy('bookings.id')
    .execute();
  const steps: Step[] = [];
  for (const batch of inBatches(
    earlier.filter(({ number }) => !numbers.has(number)),
    BOOKINGS_AT_ONCE,
  )) {
    const knownById = await loadKnown(
      ctx,
      batch.map(({ id }) => id),
    );
    for (const { id, number } of batch) {
      const known = knownById.get(id) as Known;
      const { rooms, sums } = known.facts;
      // A site that took the guest's money also gives it back.
      const paid = reading.system?.paysOut && reading.isPrepaid ? 0 : sums.paid;
      const after = {
        ...known.facts,
        rooms: rooms.map((room) => ({ ...room, status: 'cancelled' as const })),
        sums: { ...sums, paid },
      };
      const remark = whyOwn(known);
      steps.push({
        outcome: cancelMissing && !remark ? 'cancel' : 'missing',
        number,
        known,
        sale: known.booking.sale,
        after,
        baseline: { ...(known.baseline as Baseline), written: '', rooms: hashOfFacts(after.rooms) },
        remark:
          remark ??
          (cancelMissing ? { ru: 'В новом файле этой брони нет', en: 'The newer file does not have it' } : undefined),
      });
    }
  }
  return steps;
}

/** Whether a step takes or frees any room or door. */
export function movesRooms({ known, after }: Step): boolean {
  return !isDeepStrictEqual([known?.facts.rooms, known?.facts.doors], [after.rooms, after.doors]);
}
