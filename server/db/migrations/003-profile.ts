import type { Migration } from '../schema-builder';

export const profile: Migration = async () => {};
