import type { Problem } from '../hotel/fields';
import type { Hotel } from '../hotel/schema';

export const contentSettings = {};

export function checkContent(_hotel: Hotel): Problem[] {
  return [];
}
