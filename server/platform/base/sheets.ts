import type { CellObject } from 'write-excel-file/node';
import type { Day } from '@contract/dates';
import { type Kopecks, KOPECKS_PER_ROUBLE } from '@contract/money';

// Every cell names its type, so what a guest typed is never read as a formula or a number.

export const text = (value: string | null): CellObject => ({ type: String, value: value ?? '', format: '@' });
export const count = (value: number): CellObject => ({ type: Number, value, format: '#,##0' });
export const percent = (value: number): CellObject => ({
  type: Number,
  value: Math.round(value * 100) / 10_000,
  format: '0.00%',
});
export const roubles = (amount: Kopecks): CellObject => ({
  type: Number,
  value: amount / KOPECKS_PER_ROUBLE,
  format: '#,##0.00',
});
export const date = (day: Day): CellObject => ({
  type: Date,
  value: new Date(day),
  format: 'dd.mm.yyyy',
  align: 'left',
});

export const bold = (cells: readonly CellObject[]): CellObject[] =>
  cells.map((cell) => ({ ...cell, fontWeight: 'bold' }));

/** Two lines high, since not every spreadsheet grows a row for wrapped text. Each is aligned as its cell in `below`. */
export function headings(titles: readonly string[], below: readonly CellObject[] = []): CellObject[] {
  return bold(
    titles.map((title, column) => ({
      ...text(title),
      wrap: true,
      height: 32,
      align: below[column]?.align ?? (below[column]?.type === Number ? 'right' : 'left'),
      alignVertical: 'center',
      backgroundColor: '#EFE9DE',
    })),
  );
}

interface Sheet {
  name: string;
  /** The width of each column, in characters. */
  widths: number[];
  /** The first holds the headings, and stays in view. */
  rows: CellObject[][];
}

/** The bytes of an .xlsx file. Few servers ever write one, so the library is not loaded at start-up. */
export async function writeSheets(sheets: readonly Sheet[]): Promise<Buffer> {
  const { default: writeXlsxFile } = await import('write-excel-file/node');
  const contents = sheets.map(({ name, widths, rows }) => ({
    sheet: name,
    stickyRowsCount: 1,
    columns: widths.map((width) => ({ width })),
    data: rows,
  }));
  return writeXlsxFile(contents, { fontFamily: 'Calibri', fontSize: 11 }).toBuffer();
}
