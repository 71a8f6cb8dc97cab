import type { ReactNode } from 'react';

export function BillPage(): ReactNode {
  return null;
}
