import type { Calls } from '../schema';

export const keyCalls = {} satisfies Calls;
export const keyForms = {};
