import type { Calls } from '../schema';

export const profileCalls = {} satisfies Calls;

export const profileForms = {};
