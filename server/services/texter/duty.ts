import { MINUTE_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import type { Tx } from '../../platform/core/transaction';

/** How long the desk has to answer before the duty phone is told. */
export const DUTY_AFTER_MS = MINUTE_MS;

/** Tells the duty phone, with a link to a page of the desk. The text must name no guest. */
export async function callDuty(_tx: Tx, _text: Text, _path: string): Promise<void> {}
