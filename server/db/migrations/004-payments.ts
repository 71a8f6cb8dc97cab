import type { Migration } from '../schema-builder';

export const payments: Migration = async () => {};
