import { SECOND_MS } from './dates';

export const HEARTBEAT_MS = 10 * SECOND_MS;

/** Live topics. Staff hear both, and a guest hears of their own call. */
export const KIOSKS_TOPIC = 'kiosks';
export const RECEPTION_CALLS_TOPIC = 'reception-calls';

export const ENROLMENT_CODE_DIGITS = 8;

/** Where the server offers the installers in its data folder, and the updater's feed beside them. */
export const DOWNLOADS_PATH = '/downloads/';
