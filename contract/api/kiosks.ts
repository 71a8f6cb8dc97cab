import type { Calls } from '../schema';

export const kioskCalls = {} satisfies Calls;

export const kioskForms = {};
