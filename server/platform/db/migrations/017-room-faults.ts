import type { Migration } from '../schema-builder';

export const roomFaults: Migration = async () => {};
