import { startServer } from '../../server/app/start-server';
import { locksFor } from '../../server/platform/db/locks';

// A real server process that is killed, with SIGKILL, inside the first transaction to take the lock FATAL_LOCK.

const { HOTEL_FILE, DATA_DIR, PORT, NOW, FATAL_LOCK, DATABASE_URL } = process.env;
const locks = locksFor(DATABASE_URL ? 'postgres' : 'sqlite');

await startServer({
  hotelFile: HOTEL_FILE!,
  dataDir: DATA_DIR!,
  host: '127.0.0.1',
  port: Number(PORT),
  sandbox: false,
  env: { ...process.env, LOG_LEVEL: 'error' },
  now: () => Number(NOW),
  locks: {
    take(transaction, names) {
      if (names.includes(FATAL_LOCK!)) process.kill(process.pid, 'SIGKILL');
      return locks.take(transaction, names);
    },
  },
});
process.send!('listening');
