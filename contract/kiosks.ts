import { SECOND_MS } from './dates';

export const HEARTBEAT_MS = 10 * SECOND_MS;

/** Live topics. Staff hear both, and a guest hears of their own call. */
export const KIOSKS_TOPIC = 'kiosks';
export const RECEPTION_CALLS_TOPIC = 'reception-calls';
