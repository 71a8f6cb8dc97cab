import type { Column } from '@contract/imports';
import type { Text } from '@contract/language';
import type { Cells, Row } from './cells';
import { parseDigits } from './numbers';
import { BadCell, failCell, quoted, type Report } from './report';

const MAX_TEXT_LENGTH = 200;

export function parseText(cell: string, maxLength = MAX_TEXT_LENGTH): string {
  if (cell.includes('\0')) failCell('в ячейке есть нетекстовый знак', 'it holds a character that is not text');
  if (cell.length > maxLength)
    failCell(`текст длиннее ${maxLength} знаков`, `it is longer than ${maxLength} characters`);
  return cell.normalize('NFC').replace(/\r+\n?/g, '\n');
}

export const parseLine = (cell: string): string => parseText(cell).replace(/\s+/g, ' ');
export const parseLabel = (cell: string): string => parseDigits(parseLine(cell));

/** Reads one row's cells, and reports each bad one with its heading and its text. */
export class RowReader {
  isSound = true;
  readonly row: number;
  readonly cells: Cells;

  constructor(
    { row, cells }: Row,
    readonly headings: Cells,
    readonly report: Report,
  ) {
    this.row = row;
    this.cells = cells;
  }

  refuse(column: Column, { ru, en }: Text): undefined {
    const [heading, cell] = [this.headings[column], this.cells[column]];
    this.report.problem(this.row, {
      ru: `${heading}${cell ? ` ${quoted(cell, 'ru')}` : ''}: ${ru}`,
      en: `${heading}${cell ? ` ${quoted(cell)}` : ''}: ${en}`,
    });
    this.isSound = false;
  }

  remark(ru: string, en: string): undefined {
    this.report.remark(this.row, { ru, en });
  }

  optional<Value>(column: Column, parse: (cell: string) => Value): Value | undefined {
    const cell = this.cells[column];
    try {
      return cell ? parse(cell) : undefined;
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      return this.refuse(column, error.text);
    }
  }

  required<Value>(column: Column, parse: (cell: string) => Value): Value | undefined {
    return this.cells[column]
      ? this.optional(column, parse)
      : this.refuse(column, { ru: 'ячейка пуста', en: 'it is empty' });
  }
}
