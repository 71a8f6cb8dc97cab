import type { Migration } from '../schema-builder';

export const kiosks: Migration = async () => {};
