import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { LogLine } from '@contract/api/kiosk-care';
import { MAX_LOG_DETAILS, MAX_LOG_LINES } from '@contract/kiosk-care';
import { redact } from '@contract/redact';

/** A line that a power cut has torn, or that is not the app's own, is left out. */
function parse(line: string): LogLine[] {
  try {
    const { time, event, ...facts } = JSON.parse(line) as { time: string; event: unknown };
    const at = Date.parse(time);
    if (Number.isNaN(at) || typeof event !== 'string' || !/^[a-z-]{1,40}$/.test(event)) return [];
    const details = Object.keys(facts).length > 0 ? JSON.stringify(redact(facts)) : '';
    // The cut may halve a character, and the server refuses such a text.
    return [{ time: at, event, details: details.slice(0, MAX_LOG_DETAILS).replace(/\p{Surrogate}$/u, '') }];
  } catch {
    return [];
  }
}

/** The end of the log in `folder`, oldest line first. */
export async function readLogTail(folder: string): Promise<LogLine[]> {
  const files = ['foyer.old.log', 'foyer.log'].map((name) => readFile(join(folder, name), 'utf8').catch(() => ''));
  const lines = (await Promise.all(files)).flatMap((text) => text.split('\n')).filter((line) => line !== '');
  return lines.slice(-MAX_LOG_LINES).flatMap(parse);
}
