import type { Migration } from '../schema-builder';

export const content: Migration = async () => {};
