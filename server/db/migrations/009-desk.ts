import type { Migration } from '../schema-builder';

export const desk: Migration = async () => {};
