import type { ReactNode } from 'react';
import { raiseShield } from '@/lib/tap-guard';

function raise(shield: HTMLElement | null): void {
  if (shield) raiseShield(shield);
}

/** Covers its positioned parent for a moment after it appears, so that a sum is seen before it can be agreed to. */
export function TapShield(): ReactNode {
  return <span ref={raise} className="tap-shield" />;
}
