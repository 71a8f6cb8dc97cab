import { setTimeout as delay } from 'node:timers/promises';
import { CHAT_FILE_LIMIT_BYTES, MAX_CHAT_FILES, MEGABYTE } from '@contract/chat';
import { GuestChat } from '../../support/chat';
import type { Client } from '../../support/client';
import { type ServerProcess, withInstallation } from '../../support/foyer-process';
import { formUpToFile, MULTIPART, unfinishedPost } from '../../support/transfers';
import { faultHotel } from './ledger';
import { MEMORY_GOAL_MB, watchDuring, watchIdle } from './watched';

const UPLOADS = 8;
const LEFT_OPEN_MS = 15_000;
const CHUNK = Buffer.alloc(MEGABYTE, 'x');
/** Each file is just small enough. */
const CHUNKS_IN_FILE = CHAT_FILE_LIMIT_BYTES / MEGABYTE - 1;

/** Sends five files but never the form's end, for as long as the server takes them. Resolves to the answer's code. */
async function uploadUnfinished(server: ServerProcess, visitor: Client, key: string) {
  const headers = { ...MULTIPART, ...visitor.headers };
  const start = formUpToFile({ webchat_id: key });
  const { sent, reply, closed } = unfinishedPost(server, '/webchat/sendwebchat', 100 * MEGABYTE, headers, start);
  const timeUp = delay(LEFT_OPEN_MS).then(() => sent.destroy());
  const answer = Promise.race([reply.then((got) => got && `${got.status} ${got.code}`), timeUp.then(() => null)]);
  for (let chunk = 1; chunk <= MAX_CHAT_FILES * CHUNKS_IN_FILE && !sent.destroyed; chunk += 1) {
    await Promise.race([new Promise((written) => sent.write(CHUNK, written)), closed]);
    if (chunk % CHUNKS_IN_FILE === 0 && chunk < MAX_CHAT_FILES * CHUNKS_IN_FILE) sent.write(`\r\n${formUpToFile()}`);
  }
  await timeUp;
  return (await answer) ?? 'none';
}

/** Leaves eight bodies of 100 MB unfinished on a live server: first with a made-up key, then with a chat's own. */
export function leaveUploadsUnfinished() {
  return withInstallation(faultHotel(100), undefined, async (site) => {
    const server = await site.serve({ live: true });
    const visitor = await server.visitor();
    const chat = await GuestChat.begin(server, visitor);
    const idle = await watchIdle(server, visitor);
    async function round(key: string) {
      const uploads = Promise.all(Array.from({ length: UPLOADS }, () => uploadUnfinished(server, visitor, key)));
      const during = await watchDuring(server, visitor, uploads);
      const answers: Record<string, number> = {};
      for (const answer of await uploads) answers[answer] = (answers[answer] ?? 0) + 1;
      return { ...during, searchRatio: Number((during.p95Ms / idle.p95Ms).toFixed(1)), answers };
    }
    const [madeUpKey, ownKey] = [await round('made-up'), await round(chat.id)];
    return {
      idle,
      madeUpKey,
      ownKey,
      faults: {
        failedSearches: madeUpKey.failed + ownKey.failed,
        overMemory: Math.max(madeUpKey.peakMb, ownKey.peakMb) > MEMORY_GOAL_MB,
        chatStopped: !(await chat.post('sendwebchat', { message: 'Still there?' })).ok,
      },
    };
  });
}
