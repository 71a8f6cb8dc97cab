import type { Migration } from '../schema-builder';

export const keys: Migration = async () => {};
