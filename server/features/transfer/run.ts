import type { ImportChoices } from '@contract/api/imports';
import type { Text } from '@contract/language';
import { lockNameOf, ofBooking } from '../../domain/folios/folios';
import { lockCategories } from '../../domain/inventory/claims';
import { lockDoors } from '../../domain/rooms/door-nights';
import { type Actor, CHANNEL } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { announceToStaff, transact, type Tx } from '../../platform/core/transaction';
import { readMeta, writeMeta } from '../../platform/db/meta';
import { flatMapPaced, paced } from '../../platform/db/pace';
import { recordAction } from '../../services/audit/record';
import { compareBookings, findMissing, isWritten, type Step, type UpdateOptions } from './compare';
import { hashOfFacts } from './facts';
import { checkFit, nightsWanted } from './fit';
import { rememberChoices } from './memory';
import { planBookings, type Planned } from './plan';
import { BadFile, Report } from './report';
import { storeSteps } from './store';
import { understandFile, type Understood } from './understand';

/** Each takes a lock, and PostgreSQL has room for some thousands. */
const MAX_CHANGES = 2000;
const MAX_ATTEMPTS = 3;
const LAST_IMPORT = 'last-import';

export interface ImportTerms extends UpdateOptions {
  choices?: ImportChoices;
  encoding?: string;
  allowOverbooking?: boolean;
}

interface Weighed {
  steps: Step[];
  overbooking: Text[];
  /** Stands for all that would be written. */
  fingerprint: string;
}

/** What importing a file would do now. It has no steps while a question is open. */
export interface Rehearsal extends Weighed {
  understood: Understood;
  report: Report;
}

async function weigh(
  ctx: Context,
  understood: Understood,
  bookings: readonly Planned[],
  terms: ImportTerms,
  report: Report,
): Promise<Weighed> {
  const steps = [
    ...(await compareBookings(ctx, bookings, understood.layout, terms, report)),
    ...(await findMissing(ctx, understood, terms)),
  ];
  const written = steps.filter(isWritten);
  if (written.filter(({ known }) => known).length > MAX_CHANGES) {
    throw new BadFile({
      ru: 'За один раз можно изменить не больше 2000 броней. Разделите файл на части.',
      en: 'One file may change at most 2,000 bookings. Split it.',
    });
  }
  const overbooking = await checkFit(ctx, written, report);
  const effects = await flatMapPaced(written, ({ number, known, after }) => [
    hashOfFacts([number, known?.facts, after]),
  ]);
  return { steps, overbooking, fingerprint: hashOfFacts([effects, overbooking]) };
}

/** Reads the file and works out every step. It opens no transaction, so nobody waits for it. */
export async function rehearseImport(ctx: Context, file: Buffer, terms: ImportTerms): Promise<Rehearsal> {
  const report = new Report();
  const understood = await understandFile(ctx, file, terms.choices ?? {}, report, terms.encoding);
  if (report.questions.length > 0) return { understood, report, steps: [], overbooking: [], fingerprint: '' };
  const bookings = await planBookings(ctx, understood.reading.hotel, understood.bookings, report);
  return { understood, report, ...(await weigh(paced(ctx), understood, bookings, terms, report)) };
}

/** Throws unless it can be carried out. */
export function assertImportable({ report, overbooking }: Rehearsal, { allowOverbooking }: ImportTerms): void {
  if (!report.isClean) throw report.refusal();
  if (overbooking.length === 0 || allowOverbooking) return;
  const advice = {
    ru: 'Исправьте файл или число номеров либо разрешите овербукинг.',
    en: 'Correct the file or the room counts, or add --allow-overbooking.',
  };
  const all = [...overbooking, advice];
  throw new BadFile({ ru: all.map(({ ru }) => ru).join('\n'), en: all.map(({ en }) => en).join('\n') }, 'overbooked');
}

export type Counts = Record<'added' | 'changed' | 'cancelled', number>;

export function countsOf(steps: readonly Step[]): Counts {
  const count = (outcome: Step['outcome']): number => steps.filter((step) => step.outcome === outcome).length;
  return { added: count('add'), changed: count('change'), cancelled: count('cancel') };
}

/** Takes only the locks that the file needs. Past bookings take no room, so a file of those alone holds up no sale. */
async function lockFor(tx: Tx, written: readonly Step[]): Promise<void> {
  await tx.lock('import');
  await tx.lock(...written.flatMap(({ known }) => (known ? lockNameOf(ofBooking(known.booking.id)) : [])));
  if (written.some(({ known, after }) => known ?? after.doors.some(Boolean))) await lockDoors(tx);
  if (written.some((step) => nightsWanted(tx, step).length > 0))
    await lockCategories(
      tx,
      tx.hotel.categories.map(({ id }) => ({ category: id })),
    );
}

interface Order extends ImportTerms {
  actor: Actor;
  /** What is to hold for the next file of this kind. */
  remembered: ImportChoices;
  /** The fingerprint of the preview that the user agreed to. */
  seen?: string;
  onProgress?: (stored: number, of: number) => void;
}

/** False, with nothing written, if the hotel has moved on since the rehearsal. */
async function write(tx: Tx, { understood, steps, fingerprint }: Rehearsal, order: Order): Promise<boolean> {
  const written = steps.filter(isWritten);
  await lockFor(tx, written);
  if (written.length > 0) {
    const report = new Report();
    const again = await weigh(
      tx,
      understood,
      written.flatMap(({ planned }) => planned ?? []),
      order,
      report,
    );
    if (!report.isClean || again.fingerprint !== fingerprint || tx.hotel !== understood.reading.hotel) return false;
    // The entries are written as the file's, and not the user's, so that a later import can tell them from the desk's.
    await storeSteps(tx.actingAs(CHANNEL), again.steps.filter(isWritten), understood.reading.system, (stored) =>
      order.onProgress?.(stored, written.length),
    );
    await recordAction(tx, 'bookings.imported', countsOf(written));
    await writeMeta(tx.db, LAST_IMPORT, fingerprint);
    for (const topic of ['booking', 'rooms'] as const) announceToStaff(tx, topic);
  }
  await rememberChoices(tx, understood.layout, order.remembered);
  return true;
}

/** Imports a file, all of it or none. A repeat finds nothing left to write, and so succeeds too. */
export async function carryOutImport(ctx: Context, file: Buffer, order: Order): Promise<Rehearsal> {
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt += 1) {
    const rehearsal = await rehearseImport(ctx, file, order);
    const isAsSeen = order.seen === undefined || order.seen === rehearsal.fingerprint;
    // What was agreed to is either still to be done, or has all been done by the same request, whose reply was lost.
    if (!isAsSeen && (rehearsal.steps.some(isWritten) || order.seen !== (await readMeta(ctx.db, LAST_IMPORT)))) break;
    assertImportable(rehearsal, order);
    if (await transact(ctx, order.actor, (tx) => write(tx, rehearsal, order))) return rehearsal;
  }
  throw new BadFile(
    {
      ru: 'Пока файл проверяли, брони в отеле изменились. Посмотрите, что получается теперь, и подтвердите ещё раз.',
      en: 'The hotel’s bookings changed while the file was being checked. Check it again.',
    },
    'import_changed',
  );
}
