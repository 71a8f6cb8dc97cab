import { SECOND_MS } from './dates';

export const HEARTBEAT_MS = 10 * SECOND_MS;

export const ENROLMENT_CODE_DIGITS = 8;

/** Where the server offers the installers in its data folder, and the updater's feed beside them. */
export const DOWNLOADS_PATH = '/downloads/';
