import type { Calls } from '../schema';

export const guideCalls = {} satisfies Calls;
