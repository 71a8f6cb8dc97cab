import type { Migration } from '../schema-builder';

export const orders: Migration = async () => {};
