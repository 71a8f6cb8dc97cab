import type { Problem } from '../hotel/fields';
import type { Hotel } from '../hotel/schema';

export const operationSettings = {};

export function checkOperations(_hotel: Hotel): Problem[] {
  return [];
}
