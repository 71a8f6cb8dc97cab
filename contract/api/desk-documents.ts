import type { Calls } from '../schema';

export const deskDocumentCalls = {} satisfies Calls;
export const deskDocumentForms = {};
