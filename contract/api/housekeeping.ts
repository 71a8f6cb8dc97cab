import type { Calls } from '../schema';

export const housekeepingCalls = {} satisfies Calls;
export const housekeepingForms = {};
