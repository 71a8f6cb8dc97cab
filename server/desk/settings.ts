import type { Problem } from '../hotel/fields';
import type { Hotel } from '../hotel/schema';

export const deskSettings = {};

export function checkDesk(_hotel: Hotel): Problem[] {
  return [];
}
