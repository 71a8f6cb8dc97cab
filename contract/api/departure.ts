import type { Calls } from '../schema';

export const departureCalls = {} satisfies Calls;
export const departureForms = {};
