import { Switch } from './fields';

export const demoSettings = {
  demoBookings: Switch(false, 'Put a few made-up bookings into a new demo database'),
};
