import type { Calls } from '../schema';

export const orderCalls = {} satisfies Calls;

export const orderForms = {};
