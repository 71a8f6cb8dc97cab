import type { LucideIcon } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import styles from './photos.module.css';

interface TileButtonProps {
  icon: LucideIcon;
  label: string;
  /** Looks disabled but keeps the focus, for when a photo reaches the end of the row. */
  isIdle?: boolean;
  onClick: (event: MouseEvent<HTMLElement>) => void;
}

export function TileButton({ icon: Icon, label, isIdle, onClick }: TileButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={styles.tool}
      title={label}
      aria-label={label}
      aria-disabled={isIdle}
      onClick={isIdle ? undefined : onClick}
    >
      <Icon />
    </button>
  );
}

/** For a button that takes its own tile away: the focus stays in the field. */
export function focusPickButton({ currentTarget }: MouseEvent<HTMLElement>): void {
  currentTarget.closest('ul')?.querySelector<HTMLElement>(`.${styles.pick}`)?.focus({ preventScroll: true });
}
