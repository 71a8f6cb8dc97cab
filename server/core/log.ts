import { pino, type DestinationStream, type Logger } from 'pino';
import { redact } from '@contract/redact';

/** JSON lines on stderr. Redaction sits inside the logger, so no caller can forget it. */
export function createLog(level: string, destination: DestinationStream = process.stderr): Logger {
  return pino(
    {
      level,
      base: { pid: process.pid },
      serializers: { err: (error: unknown) => error },
      hooks: {
        logMethod(values, write) {
          write.apply(this, values.map((value) => redact(value)) as typeof values);
        },
      },
    },
    destination,
  );
}
