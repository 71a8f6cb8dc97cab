import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import styles from './dialog-actions.module.css';

/** A dialog's last row. `summary` says what its main button does to the money, and stays in view with it. */
export function DialogActions({ summary, children }: { summary?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.actions}>
      {summary}
      <Group justify="flex-end">{children}</Group>
    </div>
  );
}
