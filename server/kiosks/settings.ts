import type { Problem } from '../hotel/fields';
import type { Hotel } from '../hotel/schema';

export const kioskSettings = {};

export function checkKiosks(_hotel: Hotel): Problem[] {
  return [];
}
