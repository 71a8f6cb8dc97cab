import type { Calls } from '../schema';

export const registerCalls = {} satisfies Calls;
export const registerForms = {};
