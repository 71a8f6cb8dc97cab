import type { Problem } from '../hotel/fields';
import type { Hotel } from '../hotel/schema';

export const paymentSettings = {};

export function checkPayments(_hotel: Hotel): Problem[] {
  return [];
}
