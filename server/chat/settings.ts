import type { Problem } from '../hotel/fields';
import type { Hotel } from '../hotel/schema';

export const chatSettings = {};

export function checkChat(_hotel: Hotel): Problem[] {
  return [];
}

/** Origins besides its own that a page calls for the chat. */
export function chatOrigins(_hotel: Hotel): string[] {
  return [];
}
