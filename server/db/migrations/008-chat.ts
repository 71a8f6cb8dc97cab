import type { Migration } from '../schema-builder';

export const chat: Migration = async () => {};
