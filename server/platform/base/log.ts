import { destination, pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';
import { redact } from '@contract/redact';
import { SetupError } from './setup-error';

const LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const MAX_WAITING_BYTES = 4 * 1024 * 1024;

/** A log that cannot be written loses lines, rather than stalling or ending the server. */
function standardError(): DestinationStream {
  return destination({ dest: 2, sync: false, maxLength: MAX_WAITING_BYTES }).on('error', () => {});
}

/** JSON lines on stderr. Redaction sits inside the logger, so no caller can forget it. */
export function createLog(level: string, stream: DestinationStream = standardError()): Logger {
  return pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: stdTimeFunctions.isoTime,
      serializers: { err: (error: unknown) => error },
      hooks: {
        logMethod(values, write) {
          write.apply(this, values.map((value) => redact(value)) as typeof values);
        },
      },
    },
    stream,
  );
}

export function logLevelOf(env: { LOG_LEVEL?: string }): string {
  const level = env.LOG_LEVEL?.toLowerCase() || 'info';
  if (!LEVELS.includes(level)) throw new SetupError(`LOG_LEVEL: expected one of: ${LEVELS.join(', ')}`);
  return level;
}
