import type { Calls } from '../schema';

export const operationCalls = {} satisfies Calls;

export const operationForms = {};
