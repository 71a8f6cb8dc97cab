import type { CellObject } from 'write-excel-file/node';
import type { Breakfasts, Debts, Performance, PeriodFigures, Report } from '@contract/api/desk-reports';
import type { Language, Text } from '@contract/language';
import { PAYER_NAMES } from '@contract/ledger';
import { compareRows } from '@contract/report-rows';
import { OTHER_REVENUE, REPORT_WORDS } from '@contract/report-words';
import { EXEMPTION_NAMES } from '@contract/tax-exemptions';
import { bold, count, date, headings, percent, roubles, text, writeSheets } from '../../platform/base/sheets';

const WORDS = {
  ...REPORT_WORDS,
  summary: { ru: 'Сводка', en: 'Summary' },
  revenueBefore: { ru: 'Выручка за прошлый период', en: 'Revenue in the previous period' },
  nightsByRate: { ru: 'Ночей по ставке', en: 'Nights taxed at the rate' },
  baseByRate: { ru: 'База по ставке', en: 'Amount taxed at the rate' },
  nightsByMinimum: { ru: 'Ночей по минимуму', en: 'Nights taxed at the minimum' },
  arrival: { ru: 'Заезд', en: 'Arrival' },
  morning: { ru: 'Утро', en: 'Morning' },
} satisfies Record<string, Text>;
type Word = keyof typeof WORDS;

interface Contents {
  hotelName: string;
  report: Report;
  debts: Debts;
  breakfasts: Breakfasts;
}

interface Table {
  name: Word;
  columns: Word[];
  rows: CellObject[][];
}

const WIDE_COLUMNS: Word[] = ['summary', 'category', 'source', 'guest', 'payer', 'meal', 'exemption'];
const PERFORMANCE = ['room_nights', 'available_nights', 'occupancy', 'lodging_revenue', 'adr', 'revpar'] as const;

function figure(figures: Performance, key: (typeof PERFORMANCE)[number]): CellObject {
  if (key === 'occupancy') return percent(figures[key]);
  return key === 'room_nights' || key === 'available_nights' ? count(figures[key]) : roubles(figures[key]);
}

const performance = (figures: Performance): CellObject[] => PERFORMANCE.map((key) => figure(figures, key));

function summary({ report, hotelName }: Contents, language: Language): Table {
  const row = (word: Word, cell: (figures: PeriodFigures) => CellObject): CellObject[] => [
    text(WORDS[word][language]),
    ...[report, report.previous].map((figures) => ({ ...cell(figures), align: 'right' as const })),
  ];
  const rows = [
    bold([text(hotelName)]),
    ...(['from', 'to'] as const).map((key) => row(key, (figures) => date(figures[key]))),
    ...PERFORMANCE.map((key) => row(key, (figures) => figure(figures, key))),
    ...OTHER_REVENUE.map((key) => row(key, (figures) => roubles(figures.other_revenue[key]))),
    ...(['total_revenue', 'tourist_tax'] as const).map((key) => row(key, (figures) => roubles(figures[key]))),
    ...(['out_of_service_nights', 'unused_nights'] as const).map((key) => row(key, (figures) => count(figures[key]))),
  ];
  return { name: 'summary', columns: ['summary', 'period', 'previous'], rows };
}

function breakdowns({ report }: Contents, language: Language): Table[] {
  const { previous } = report;
  const total = text(WORDS.total[language]);
  const sales = (row: Pick<Performance, 'room_nights' | 'lodging_revenue' | 'adr'>): CellObject[] => [
    count(row.room_nights),
    roubles(row.lodging_revenue),
    roubles(row.adr),
  ];
  return [
    {
      name: 'byNight',
      columns: ['night', ...PERFORMANCE],
      rows: [
        ...report.by_night.map((row) => [date(row.night), ...performance(row)]),
        bold([total, ...performance(report)]),
      ],
    },
    {
      name: 'byMonth',
      columns: ['month', ...PERFORMANCE],
      rows: [
        ...report.by_month.map((row) => [text(row.month), ...performance(row)]),
        bold([total, ...performance(report)]),
      ],
    },
    {
      name: 'byCategory',
      columns: ['category', ...PERFORMANCE, 'revenueBefore'],
      rows: [
        ...compareRows(report.by_category, previous.by_category, ({ category }) => category).map((row) => [
          text(row.name),
          ...performance(row),
          roubles(row.before),
        ]),
        bold([total, ...performance(report), roubles(previous.lodging_revenue)]),
      ],
    },
    {
      name: 'bySource',
      columns: ['source', 'room_nights', 'lodging_revenue', 'adr', 'revenueBefore'],
      rows: [
        ...compareRows(report.by_source, previous.by_source, ({ name }) => name).map((row) => [
          text(row.name),
          ...sales(row),
          roubles(row.before),
        ]),
        bold([total, ...sales(report), roubles(previous.lodging_revenue)]),
      ],
    },
  ];
}

function taxes({ report }: Contents, language: Language): Table[] {
  return [
    {
      name: 'tourist_tax',
      columns: [
        ...(['month', 'rate', 'minimum', 'nights', 'base', 'nightsByRate', 'baseByRate', 'byRate'] as const),
        ...(['nightsByMinimum', 'byMinimum', 'tax'] as const),
      ],
      rows: report.tax_by_month.map(({ by_rate, by_minimum, ...row }) => [
        text(row.month),
        percent(row.percent),
        roubles(row.minimum_per_night),
        count(row.nights),
        roubles(row.base),
        count(by_rate.nights),
        roubles(by_rate.base),
        roubles(by_rate.tax),
        count(by_minimum.nights),
        roubles(by_minimum.tax),
        roubles(row.tax),
      ]),
    },
    {
      name: 'exemptions',
      columns: ['month', 'rate', 'exemption', 'nights', 'exemptSum'],
      rows: report.tax_by_month.flatMap((row) =>
        row.exempt.map(({ exemption, nights, base }) => [
          text(row.month),
          percent(row.percent),
          { ...text(EXEMPTION_NAMES[exemption][language]), wrap: true },
          count(nights),
          roubles(base),
        ]),
      ),
    },
  ];
}

function lists({ debts, breakfasts }: Contents, language: Language): Table[] {
  return [
    {
      name: 'debts',
      columns: ['booking', 'guest', 'payer', 'arrival', 'departure', 'status', 'due'],
      rows: debts.debts.map((debt) => [
        text(debt.number_booking),
        text(debt.guest),
        text(debt.payer_name ?? PAYER_NAMES[debt.payer][language]),
        date(debt.start),
        date(debt.finish),
        text(debt.is_in_house ? WORDS.inHouse[language] : null),
        roubles(debt.due),
      ]),
    },
    {
      name: 'breakfasts',
      columns: ['morning', 'door', 'guest', 'meal', 'portions', 'smallChildren', 'status'],
      rows: breakfasts.rooms.map((room) => [
        date(breakfasts.day),
        text(room.door),
        text(room.guest),
        text(room.meal),
        count(room.portions),
        count(room.small_children),
        text(room.has_arrived ? null : WORDS.awaited[language]),
      ]),
    },
  ];
}

/** A sheet for each table of the report, with money in roubles. */
export function writeWorkbook(language: Language, contents: Contents): Promise<Buffer> {
  const tables = [summary, breakdowns, taxes, lists].flatMap((tablesOf) => tablesOf(contents, language));
  return writeSheets(
    tables.map(({ name, columns, rows }) => ({
      name: WORDS[name][language],
      widths: columns.map((word) => (WIDE_COLUMNS.includes(word) ? 34 : 17)),
      rows: [
        headings(
          columns.map((word) => WORDS[word][language]),
          rows.at(-1),
        ),
        ...rows,
      ],
    })),
  );
}
