import type { ReactNode } from 'react';

export function CheckInPage(): ReactNode {
  return null;
}
