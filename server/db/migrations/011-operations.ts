import type { Migration } from '../schema-builder';

export const operations: Migration = async () => {};
