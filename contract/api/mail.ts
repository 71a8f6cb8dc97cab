import type { Calls } from '../schema';

export const mailCalls = {} satisfies Calls;

export const mailForms = {};
