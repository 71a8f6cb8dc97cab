import type { Calls } from '../schema';

export const chatCalls = {} satisfies Calls;

export const chatForms = {};
