import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './problem.module.css';

/** A refusal that stays until the next attempt: a guest who is looking at a phone would miss a passing notice. */
export function Problem({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return (
    <div id={id} role="alert" className={styles.problem}>
      <CircleAlert />
      <div>{children}</div>
    </div>
  );
}
