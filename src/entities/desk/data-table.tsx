import type { ReactNode } from 'react';
import styles from './panels.module.css';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  isNumber?: boolean;
  /** What stands under the column. The table has a last line if any column has this. */
  total?: ReactNode;
}

interface DataTableProps<Row> {
  /** For screen readers. */
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
}

/** A table of figures. Where it is too wide, it scrolls by itself, and the page does not. */
export function DataTable<Row>({ label, columns, rows }: DataTableProps<Row>): ReactNode {
  const line = (Cell: 'th' | 'td', content: (column: Column<Row>) => ReactNode, key?: number): ReactNode => (
    <tr key={key}>
      {columns.map((column) => (
        <Cell key={column.title} data-number={column.isNumber || undefined}>
          {content(column)}
        </Cell>
      ))}
    </tr>
  );
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <section className={styles.sideways} aria-label={label} tabIndex={0}>
      <table className={styles.table}>
        <thead>{line('th', ({ title }) => title)}</thead>
        <tbody>{rows.map((row, index) => line('td', ({ cell }) => cell(row), index))}</tbody>
        {columns.some(({ total }) => total !== undefined) && <tfoot>{line('td', ({ total }) => total)}</tfoot>}
      </table>
    </section>
  );
}
