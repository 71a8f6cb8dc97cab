import type { ReactNode } from 'react';
import styles from './rows.module.css';

/** Labels with their values at the far end, as on a bill. */
export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.rows}>{children}</dl>;
}

interface RowProps {
  label: ReactNode;
  hint?: ReactNode;
  /** `total` is the large last line; `saving` is a discount. */
  look?: 'total' | 'saving';
  children: ReactNode;
}

export function Row({ label, hint, look, children }: RowProps): ReactNode {
  return (
    <div className={styles.row} data-look={look}>
      <dt>
        {label}
        {hint && <small>{hint}</small>}
      </dt>
      <dd>{children}</dd>
    </div>
  );
}
