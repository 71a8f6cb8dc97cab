import type { Migration } from '../schema-builder';

export const bookings: Migration = async () => {};
