import { join } from 'node:path';
import logs from 'electron-log/node';
import { redact } from '@contract/redact';

/** Records an event of the app itself. What a page prints or a guest types never comes here. */
export type Log = (event: string, details?: Record<string, unknown>) => void;

const MAX_FILE_BYTES = 2.5 * 1024 * 1024;

/** JSON lines in `foyer.log`, which becomes `foyer.old.log` when it is full. */
export function openLog(folder: string, maxBytes = MAX_FILE_BYTES): Log {
  const logger = logs.create({ logId: folder });
  logger.transports.console.level = false;
  Object.assign(logger.transports.file, {
    resolvePathFn: () => join(folder, 'foyer.log'),
    maxSize: maxBytes,
    format: '{text}',
  });
  return (event, details) => logger.info(JSON.stringify(redact({ time: new Date().toISOString(), event, ...details })));
}
