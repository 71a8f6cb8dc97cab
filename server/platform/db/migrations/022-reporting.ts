import type { Migration } from '../schema-builder';

export const reporting: Migration = async () => {};
