import type { Problem } from '../hotel/fields';
import type { Hotel } from '../hotel/schema';

export const mailSettings = {};

export function checkMail(_hotel: Hotel): Problem[] {
  return [];
}
