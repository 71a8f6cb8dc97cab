import type { ReactNode } from 'react';
import styles from './panels.module.css';

export interface Figure {
  label: string;
  value: ReactNode;
  hint?: ReactNode;
}

/** A page's few headline numbers. */
export function Figures({ figures }: { figures: readonly Figure[] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {figures.map(({ label, value, hint }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value} {hint && <small>{hint}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
