import type { Traveller } from './api/travellers';
import type { Day } from './dates';
import { type Reading, refused } from './reading';

/** Whether a scan is meant as a document's machine-readable zone, however badly it was read. */
export const looksLikeMrz = (scanned: string): boolean => scanned.includes('<');

/** What a document's machine-readable zone says of its holder. */
export function readMrz(_scanned: string, _today: Day): Reading<Partial<Traveller>> {
  return refused('', '');
}
