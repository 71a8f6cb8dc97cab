import type { ReactNode } from 'react';
import { useHeightVariable } from '@/lib/use-height-variable';
import styles from './action-bar.module.css';

interface ActionBarProps {
  summary?: ReactNode;
  /** Sits at the end of the page instead of sticking, so that the guest scrolls past the content first. */
  atEnd?: boolean;
  /** Invisible, but keeps its space, so that the page does not jump under a finger. */
  isHidden?: boolean;
  children: ReactNode;
}

/** Keeps the price and the next step in view at the bottom of a page. Make it the page's last child. */
export function ActionBar({ summary, atEnd, isHidden, children }: ActionBarProps): ReactNode {
  const measure = useHeightVariable('--action-bar-height');
  return (
    <div
      ref={atEnd ? undefined : measure}
      className={styles.bar}
      data-at-end={atEnd}
      data-hidden={isHidden || undefined}
      data-action-bar
      data-no-print
    >
      <div className={styles.summary}>{summary}</div>
      <div className={styles.actions}>{children}</div>
    </div>
  );
}
