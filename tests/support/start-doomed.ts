import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { bundled } from './bundled';
import type { TestHotel } from './hotel';

/** Serves a stopped hotel from a process of its own, which dies inside the first transaction to take `fatalLock`. */
export async function startDoomed(hotel: TestHotel, fatalLock = '') {
  const server = fork(await bundled('doomed-server'), {
    execArgv: [],
    env: {
      ...hotel.env,
      HOTEL_FILE: hotel.hotelFile,
      DATA_DIR: hotel.dataDir,
      PORT: new URL(hotel.url).port,
      NOW: String(hotel.now()),
      FATAL_LOCK: fatalLock,
    },
  });
  onTestFinished(() => void server.kill('SIGKILL'));
  const death = once(server, 'exit');
  expect(await Promise.race([once(server, 'message'), death])).toContain('listening');
  return { server, death };
}
