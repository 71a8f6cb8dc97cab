import type { ReactNode } from 'react';

export function CheckOutPage(): ReactNode {
  return null;
}
