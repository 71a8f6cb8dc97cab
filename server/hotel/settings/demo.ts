import { Switch, type Problem } from './fields';
import type { Hotel } from './schema';

export const deskSettings = {
  demoBookings: Switch(false, 'Put a few made-up bookings into a new demo database'),
};

export function checkDesk(_hotel: Hotel): Problem[] {
  return [];
}
