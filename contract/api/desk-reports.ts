import type { Calls } from '../schema';
import { deskTakingsCalls } from './desk-takings';

export const deskReportCalls = { ...deskTakingsCalls } satisfies Calls;
export const deskReportForms = {};
