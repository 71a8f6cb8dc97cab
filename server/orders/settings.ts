import type { Problem } from '../hotel/fields';
import type { Hotel } from '../hotel/schema';

export const orderSettings = {};

export function checkOrders(_hotel: Hotel): Problem[] {
  return [];
}
