import type { ReactNode } from 'react';
import { useHeightVariable } from '@/lib/use-height-variable';
import styles from './action-bar.module.css';

/** Keeps the price and the next step in view at the bottom of a page. Make it the page's last child. */
export function ActionBar({ summary, children }: { summary?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div ref={useHeightVariable('--action-bar-height')} className={styles.bar} data-action-bar data-no-print>
      <div className={styles.summary}>{summary}</div>
      <div className={styles.actions}>{children}</div>
    </div>
  );
}
