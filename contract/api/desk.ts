import type { Calls } from '../schema';

export const deskCalls = {} satisfies Calls;

export const deskForms = {};
