import { appendFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { redact } from '@contract/redact';

/** Records an event of the app itself. What a page prints or a guest types never comes here. */
export type Log = (event: string, details?: Record<string, unknown>) => void;

const MAX_FILE_BYTES = 1024 * 1024;
const OLD_FILES = 4;

/** JSON lines in `foyer.log`, which moves on to `foyer.1.log` and so forth when it is full. */
export function openLog(folder: string, maxBytes = MAX_FILE_BYTES): Log {
  const fileAged = (age: number): string => join(folder, age === 0 ? 'foyer.log' : `foyer.${age}.log`);

  function rotate(): void {
    for (let age = OLD_FILES; age > 0; age -= 1) {
      if (existsSync(fileAged(age - 1))) renameSync(fileAged(age - 1), fileAged(age));
    }
  }

  return (event, details) => {
    const line = JSON.stringify(redact({ time: new Date().toISOString(), event, ...details }));
    try {
      mkdirSync(folder, { recursive: true });
      if ((statSync(fileAged(0), { throwIfNoEntry: false })?.size ?? 0) >= maxBytes) rotate();
      appendFileSync(fileAged(0), `${line}\n`);
    } catch {
      // A full disk must not take the kiosk down.
      console.error(line);
    }
  };
}
