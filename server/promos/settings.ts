import type { Problem } from '../hotel/fields';
import type { Hotel } from '../hotel/schema';

export const promoSettings = {};

export function checkPromos(_hotel: Hotel): Problem[] {
  return [];
}
