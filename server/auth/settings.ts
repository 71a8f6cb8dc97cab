import type { Problem } from '../hotel/fields';
import type { Hotel } from '../hotel/schema';

export const authSettings = {};

export function checkAuth(_hotel: Hotel): Problem[] {
  return [];
}
