import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import styles from './sought.module.css';

/** The card that the address names. */
export function useSoughtId(): number | null {
  const id = new URLSearchParams(useLocation().search).get('id');
  return id === null ? null : Number(id);
}

/** A card of a list. When the address has its `id`, as after a click on a notification, it is shown and marked. */
export function Sought({ id, children }: { id: number; children: ReactNode }): ReactNode {
  const { key } = useLocation();
  const frame = useRef<HTMLDivElement>(null);
  const isSought = useSoughtId() === id;
  const shownAt = isSought ? key : null;
  useEffect(() => {
    if (shownAt !== null) frame.current?.scrollIntoView({ block: 'nearest' });
  }, [shownAt]);
  return (
    <div ref={frame} className={styles.frame} aria-current={isSought || undefined}>
      {children}
    </div>
  );
}
