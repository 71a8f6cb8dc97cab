import type { Migration } from '../schema-builder';

export const auth: Migration = async () => {};
