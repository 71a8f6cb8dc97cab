import type { Finding, ImportedBooking, ImportPlan, ImportPreview } from '@contract/api/imports';
import { formatDayRange } from '@contract/dates';
import { COLUMNS, IMPORT_OUTCOMES } from '@contract/imports';
import type { Language, Text } from '@contract/language';
import { formatMoney, type Kopecks, sum } from '@contract/money';
import { fullName } from '@contract/names';
import { withQuantity } from '@contract/statement';
import { isLive, statusFrom } from '../../domain/bookings/status';
import { spanOf } from '../../domain/inventory/claims';
import { categoryName, nameOf } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import { groupBy } from '../../platform/db/batches';
import { STATUSES } from './columns';
import { isWritten, type Step } from './compare';
import type { Facts, RoomFacts } from './facts';
import type { MatchedValue } from './match-values';
import { nameRows, type Said } from './report';
import type { Rehearsal } from './run';

const MAX_BOOKINGS_SHOWN = 200;
const MAX_FINDINGS_SHOWN = 100;
const MAX_VALUES_SHOWN = 200;
const MAX_SAMPLES = 3;
const MAX_SAMPLE_LENGTH = 60;

function roomsInWords(hotel: Hotel, { rooms }: Facts, language: Language): string {
  return [...groupBy(rooms, ({ category }) => category)]
    .map(([id, alike]) => withQuantity(categoryName(hotel, id)[language], alike.length))
    .join(' + ');
}

/** Each fact's name, with its value in words. */
function inWords(hotel: Hotel, facts: Facts, language: Language): [Text, string][] {
  const { rooms, doors, guest, sums } = facts;
  const distinct = (word: (room: RoomFacts) => string): string =>
    [...new Set(rooms.map(word))].filter(Boolean).join(', ');
  const money = (amount: number): string => formatMoney(amount, language);
  return [
    [COLUMNS.status, distinct(({ status }) => STATUSES[status][language])],
    [{ ru: 'Даты', en: 'Dates' }, distinct(({ start, finish }) => formatDayRange(start, finish, language, true))],
    [COLUMNS.category, roomsInWords(hotel, facts, language)],
    [COLUMNS.door, doors.filter(Boolean).join(', ')],
    [COLUMNS.adults, rooms.map(({ adults }) => adults).join(' + ')],
    [COLUMNS.ages, rooms.flatMap(({ children }) => children).join(', ')],
    [COLUMNS.earlyTime, distinct(({ early }) => early ?? '')],
    [COLUMNS.lateTime, distinct(({ late }) => late ?? '')],
    [COLUMNS.total, rooms.map(({ total }) => money(total)).join(' + ')],
    [COLUMNS.paid, money(sums.paid)],
    [COLUMNS.penalty, money(sums.penalty)],
    [COLUMNS.charges, money(sums.charges)],
    [{ ru: 'Гость', en: 'Guest' }, fullName(guest)],
    [COLUMNS.phone, guest.phone],
    [COLUMNS.email, guest.email],
    [COLUMNS.wishes, guest.wishes],
  ];
}

/** How the file's booking differs from the one that is here. */
export function changesOf(
  hotel: Hotel,
  { outcome, known, after }: Step,
  language: Language,
): ImportedBooking['changes'] {
  if (!known || outcome === 'same' || outcome === 'missing') return [];
  const before = inWords(hotel, known.facts, language);
  return inWords(hotel, after, language)
    .map(([what, to], index) => ({ what: what[language], from: before[index]?.[1] ?? '', to }))
    .filter(({ from, to }) => from !== to);
}

/** A file can leave the hotel holding more than it is owed. */
function overpaidBy(step: Step, language: Language): string | undefined {
  const { rooms, sums } = step.after;
  const owed = sums.penalty + sums.charges + sum(rooms.map(({ status, total }) => (isLive(status) ? total : 0)));
  if (sums.paid <= owed || !isWritten(step)) return undefined;
  const excess = formatMoney(sums.paid - owed, language);
  return {
    ru: `Останется переплата ${excess}: её нужно будет вернуть`,
    en: `${excess} will be overpaid, and due for a refund`,
  }[language];
}

function presentStep(hotel: Hotel, step: Step, language: Language): ImportedBooking {
  const { outcome, planned, known, number, remark } = step;
  const shown = known && !isWritten(step) ? known.facts : step.after;
  return {
    outcome,
    row: planned?.rows[0].row ?? null,
    number,
    number_booking: known?.booking.number ?? null,
    guest: fullName(shown.guest),
    status: statusFrom(shown.rooms),
    ...spanOf(shown.rooms),
    rooms: [roomsInWords(hotel, shown, language), ...shown.doors.filter(Boolean)].join(', '),
    total: sum(shown.rooms.map(({ total }) => total)),
    changes: changesOf(hotel, step, language),
    remark: [remark?.[language], overpaidBy(step, language)].filter(Boolean).join('. ') || null,
  };
}

/** What the rooms that nobody will stay in were sold for. */
function lapsedTotalOf(steps: readonly Step[]): Kopecks {
  return sum(steps.flatMap(({ after }) => after.rooms).map(({ status, total }) => (isLive(status) ? 0 : total)));
}

function presentPlan(hotel: Hotel, { steps, overbooking, fingerprint }: Rehearsal, language: Language): ImportPlan {
  const byOutcome = groupBy(steps, ({ outcome }) => outcome);
  const outcomes = IMPORT_OUTCOMES.filter((outcome) => byOutcome.has(outcome));
  const added = byOutcome.get('add') ?? [];
  return {
    fingerprint,
    counts: outcomes.map((outcome) => ({ outcome, bookings: byOutcome.get(outcome)?.length ?? 0 })),
    total: sum(added.map(({ sale }) => sale.total)),
    paid: sum(added.map(({ after }) => after.sums.paid)),
    lapsed: lapsedTotalOf(added),
    bookings: outcomes
      .flatMap((outcome) => byOutcome.get(outcome)?.slice(0, MAX_BOOKINGS_SHOWN) ?? [])
      .map((step) => presentStep(hotel, step, language)),
    overbooking: overbooking.map((text) => text[language]),
  };
}

/** Questions come first, so that none is cut off for good. */
function presentValues<Meaning>(values: readonly MatchedValue<Meaning>[]): MatchedValue<Meaning>[] {
  const asked =
    values.length > MAX_VALUES_SHOWN
      ? values.toSorted((a, b) => Number(b.meaning === null) - Number(a.meaning === null))
      : values;
  return asked.slice(0, MAX_VALUES_SHOWN);
}

export function presentPreview(rehearsal: Rehearsal, language: Language): ImportPreview {
  const { report, understood } = rehearsal;
  const { table, reading, columns } = understood;
  const { hotel, headings } = reading;
  const findings = (all: readonly Said[]): Finding[] =>
    all
      .slice(0, MAX_FINDINGS_SHOWN)
      .map(({ rows, text }) => ({ rows: nameRows(rows, language), text: text[language] }));
  return {
    system: reading.system?.name ?? null,
    row_count: table.rowCount,
    is_remembered: understood.isRemembered,
    sheets: table.sheets,
    sheet: table.sheet,
    columns: columns.map(({ text, values, meaning, doubt }) => ({
      text,
      samples: [...new Set(values)].slice(0, MAX_SAMPLES).map((value) => value.slice(0, MAX_SAMPLE_LENGTH)),
      meaning,
      doubt: doubt?.[language] ?? null,
    })),
    statuses: presentValues(reading.statuses.values),
    categories: presentValues(reading.categories.values),
    hotel_categories: hotel.categories.map((category) => ({ id: category.id, name: nameOf(category)[language] })),
    dates: understood.dates,
    source: reading.source,
    is_prepaid: (headings.paid ?? headings.due) ? null : reading.isPrepaid,
    skips_bad_contacts: report.hasBadContacts ? reading.skipsBadContacts : null,
    questions: report.questions.length,
    problems: findings(report.problems),
    more_problems: Math.max(0, report.problems.length - MAX_FINDINGS_SHOWN),
    notes: findings(report.notes),
    plan: report.isClean ? presentPlan(hotel, rehearsal, language) : null,
  };
}
