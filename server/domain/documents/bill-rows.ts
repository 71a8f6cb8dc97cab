import { addDays, type Day, formatDay, formatDayRange, wallClock } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { APPLIED_DEPOSIT, METHOD_NAMES } from '@contract/ledger';
import { amountOf, type Kopecks, sum } from '@contract/money';
import { groupBy } from '../../platform/db/batches';
import { documentTitle } from '../bookings/sale-entries';
import { type Entry, isOfSale } from '../folios/entries';
import { movementsIn } from '../folios/money';
import { figure } from '../invoices/paper-parts';

const WORDS = {
  discount: { ru: 'Скидка', en: 'Discount' },
  payment: { ru: 'Оплата', en: 'Payment' },
  refund: { ru: 'Возврат', en: 'Refund' },
  deposit: { ru: 'Из залога', en: 'From the deposit' },
} satisfies Record<string, Text>;

export interface Row {
  title: string;
  /** Zero for what is not counted. */
  quantity: number;
  amount: Kopecks;
}

export interface Wording {
  language: Language;
  timezone: string;
  /** The whole ledger, in which a line that was moved finds the day that it was first written. */
  entries: readonly Entry[];
}

function dayOf(entry: Entry, wording: Wording): string {
  const earlier = entry.moved_from_id && wording.entries.find(({ id }) => id === entry.moved_from_id);
  if (earlier) return dayOf(earlier, wording);
  return formatDay(wallClock(entry.created_at, wording.timezone).day, wording.language);
}

function rowOf(title: string, entries: readonly Entry[]): Row {
  return { title, quantity: sum(entries.map((own) => own.quantity)), amount: amountOf(entries) };
}

/** What it is, how many, the price of one, and the amount. */
export function cellsOf({ title, quantity, amount }: Row, language: Language): string[] {
  const price = quantity > 0 && amount % quantity === 0 ? figure(amount / quantity, language) : '';
  return [title, quantity > 0 ? String(quantity) : '', price, figure(amount, language)];
}

interface Run {
  first: Entry;
  lastNight: Day | null;
  entries: Entry[];
}

/** Nights that follow one another at one price are one row. */
function runsOf(entries: readonly Entry[]): Run[] {
  const runs: Run[] = [];
  for (const entry of entries.toSorted((a, b) => (a.night ?? '').localeCompare(b.night ?? ''))) {
    const run = runs.at(-1);
    if (run?.lastNight && addDays(run.lastNight, 1) === entry.night && run.first.amount === entry.amount) {
      run.entries.push(entry);
      run.lastNight = entry.night;
    } else {
      runs.push({ first: entry, lastNight: entry.night, entries: [entry] });
    }
  }
  return runs;
}

function runTitle({ first: { title, item, night, kind }, lastNight }: Run, language: Language): string {
  if (!title || !night || !lastNight) return title?.[language] ?? '';
  const dates = { start: night, finish: addDays(lastNight, 1) };
  if (kind === 'night') return documentTitle(title, item, dates)[language];
  const isOneDay = night === lastNight;
  return `${title[language]}, ${isOneDay ? formatDay(night, language) : formatDayRange(night, dates.finish, language)}`;
}

/** What was sold at its full price, its discounts as one row, and then all that came later. */
export function chargedRows(entries: readonly Entry[], wording: Wording): Row[] {
  const { language } = wording;
  const ofKind = (...kinds: Entry['kind'][]): Entry[] => entries.filter(({ kind }) => kinds.includes(kind));
  const sold = [...groupBy([...ofKind('night'), ...ofKind('extra')], ({ item }) => item).values()].flatMap(runsOf);
  const inOneRow = (title: Text | null | undefined, own: readonly Entry[]): Row[] => {
    const amount = amountOf(own);
    return title && amount !== 0 ? [{ title: title[language], quantity: 0, amount }] : [];
  };
  const later = entries.filter((entry) => !isOfSale(entry) && entry.kind !== 'penalty');
  return [
    ...sold.map((run) => rowOf(runTitle(run, language), run.entries)),
    ...inOneRow(WORDS.discount, ofKind('discount')),
    ...later.map((entry) => rowOf(`${entry.title?.[language] ?? ''}, ${dayOf(entry, wording)}`, [entry])),
    ...[...groupBy(ofKind('penalty'), ({ item }) => item).values()].flatMap((own) => inOneRow(own[0]?.title, own)),
  ];
}

export function moneyRows(entries: readonly Entry[], wording: Wording): Row[] {
  const { language } = wording;
  return movementsIn(entries).map((movement) => {
    const how = movement.item === APPLIED_DEPOSIT ? WORDS.deposit : METHOD_NAMES[movement.method];
    const what = movement.amount > 0 ? WORDS.payment : WORDS.refund;
    const title = `${what[language]} · ${how[language]}, ${dayOf(movement, wording)}`;
    return { title, quantity: 0, amount: -movement.amount };
  });
}
