import { DAY_MS, HOUR_MS, MINUTE_MS } from '@contract/dates';
import { DEFAULT_LANGUAGE, type Text } from '@contract/language';
import { reachesPhones } from '../../hotel/lookup';
import type { Tx } from '../../platform/core/transaction';
import { countUse } from '../limits/allowances';
import { canText, queueText } from './queue';

/** How long the desk has to answer before the duty phone is told. */
export const DUTY_AFTER_MS = MINUTE_MS;

/** For each cause apart, so that whoever keeps pressing one button cannot silence the others. */
const LIMITS = [
  { windowMs: HOUR_MS, texts: 6 },
  { windowMs: DAY_MS, texts: 30 },
];

/** Tells the duty phone, with a link to a page of the desk. The text must name no guest. */
export async function callDuty(tx: Tx, text: Text, path: string): Promise<void> {
  const { name, selfCheckIn } = tx.hotel;
  if (selfCheckIn.dutyPhone === undefined || !canText(tx)) return;
  for (const { windowMs, texts } of LIMITS)
    if ((await countUse(tx, `duty ${windowMs} ${text.en}`, windowMs)).used > texts) return;
  const link = reachesPhones(tx) ? ` ${tx.publicUrl()}${path}` : '';
  await queueText(tx, {
    to: selfCheckIn.dutyPhone,
    text: `${name[DEFAULT_LANGUAGE]}: ${text[DEFAULT_LANGUAGE]}.${link}`,
  });
}
