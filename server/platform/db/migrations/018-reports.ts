import type { Migration } from '../schema-builder';

export const reportIndexes: Migration = async () => {};
