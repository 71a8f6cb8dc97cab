import { type Column, SKIP } from '@contract/imports';
import { flatMapPaced } from '../../platform/db/pace';
import type { MatchedColumn } from './match-columns';
import { quoted, type Report } from './report';
import type { Table } from './table';

const SUM_LINE = /^(итого|всего|(grand )?totals?)(?!\p{L})/iu;
/** Some programs drop empty cells from a row's end. A row that stops before these was cut short. */
const NEVER_DROPPED: Column[] = ['number', 'status', 'start', 'category', 'total', 'nightPrice', 'paid', 'due'];

/** Texts by what their columns mean. A column that the file lacks has none. */
export type Cells = Partial<Record<Column, string>>;

export interface Row {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: Cells;
}

function cellsOf(columns: readonly MatchedColumn[], textIn: (column: MatchedColumn) => string): Cells {
  const cells: Cells = {};
  for (const column of columns) {
    const { meaning } = column;
    if (meaning !== null && meaning !== SKIP)
      cells[meaning] = [cells[meaning], textIn(column)].filter(Boolean).join('\n');
  }
  return cells;
}

export const headingsOf = (columns: readonly MatchedColumn[]): Cells => cellsOf(columns, ({ text }) => text);

/** The lines that stand for a booking or a room. */
export function rowsOf(
  { headings, lines, delimiter }: Table,
  columns: readonly MatchedColumn[],
  report: Report,
): Promise<Row[]> {
  const width = headings.length;
  const needed =
    1 + (columns.findLast(({ meaning }) => NEVER_DROPPED.some((column) => column === meaning))?.index ?? 0);
  return flatMapPaced(lines, ({ row, values }) => {
    const cells = cellsOf(columns, ({ index }) => values[index] ?? '');
    if (!cells.status && !cells.category && SUM_LINE.test(values.find(Boolean) ?? '')) {
      report.remark(row, { ru: 'строка с итогами пропущена', en: 'a line of totals was left out' });
      return [];
    }
    if (delimiter === undefined || (values.findLastIndex(Boolean) < width && values.length >= needed))
      return [{ row, cells }];
    const advice =
      values.length < needed
        ? { ru: 'Не обрезана ли она?', en: 'Is it cut short?' }
        : {
            ru: `Значение, в котором есть ${quoted(delimiter, 'ru')}, нужно взять в кавычки.`,
            en: `Put a value that holds ${quoted(delimiter)} in quotes.`,
          };
    report.problem(row, {
      ru: `ячеек в строке ${values.length}, а в заголовке ${width}. ${advice.ru}`,
      en: `it has ${values.length} cells, and the header has ${width}. ${advice.en}`,
    });
    return [];
  });
}
