import type { ReactNode } from 'react';

/** Holds the place of the payments feature's panel. */
export function PayPanel(_props: { kind: 'order' | 'booking'; number: string; onPaid: () => void }): ReactNode {
  return null;
}
