import type { Calls } from '../schema';

export const paymentCalls = {} satisfies Calls;

export const paymentForms = {};
