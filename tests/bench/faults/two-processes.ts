import { setTimeout as delay } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { CHAT_NAMESPACE } from '@contract/chat';
import { LIVE_PATH } from '@contract/live';
import { HEADERS } from '@contract/protocol';
import { GuestChat, postForm } from '../../support/chat';
import { type ServerProcess, withInstallation } from '../../support/foyer-process';
import type { startPostgres } from '../../support/postgres';
import type { Dice } from '../harness';
import { faultHotel, Ledger, sideBySide } from './ledger';

const ROOMS = 3;
const POLL_MS = 100;
const MAX_POLLS = 600;

async function eventually(isDone: () => Promise<boolean>) {
  for (let poll = 0; poll < MAX_POLLS; poll += 1) {
    if (await isDone()) return true;
    await delay(POLL_MS);
  }
  return false;
}

/** Reception writes through one process, and the guest's socket is on the other. */
async function chatCrosses(deskSide: ServerProcess, guestSide: ServerProcess, staffToken: string) {
  const { webchat_id } = await (await GuestChat.begin(guestSide, guestSide.nobody)).say('Hello');
  const desk = deskSide.nobody.with({ [HEADERS.account]: staffToken });
  const { chats } = await desk.call('GET /desk/chat/list', {});
  const id = Math.max(...chats.map((chat) => chat.id));
  const socket = io(guestSide.url + CHAT_NAMESPACE, {
    path: LIVE_PATH,
    auth: { webchat_id },
    transports: ['websocket'],
    forceNew: true,
  });
  let hasArrived = false;
  socket.on('chat_message', ({ text }: { text: string }) => (hasArrived ||= text === 'Across'));
  // After a restart of the database, a process takes up to three seconds to listen again.
  await eventually(async () => {
    if (socket.connected && !hasArrived)
      await postForm(deskSide, desk, '/desk/chat/reply', { id: String(id), message: 'Across' });
    return hasArrived;
  });
  socket.close();
  return hasArrived;
}

/** In each round two processes compete for the last rooms while one is killed, and then while PostgreSQL crashes. */
export function twoProcesses(rounds: number, dice: Dice, postgres: Awaited<ReturnType<typeof startPostgres>>) {
  return withInstallation(faultHotel(ROOMS), postgres.url, async (site) => {
    const servers = await Promise.all([site.serve(), site.serve()]);
    const password = /Password: (\S+)/.exec(await site.foyer('staff', 'add', 'olga'))![1]!;
    const { token } = await servers[0].nobody.call('POST /login/loginauth', { login: 'olga', password });
    const ledger = new Ledger((await servers[0].visitor()).headers, dice, 0);

    /** Opens new dates to compete for, and calls `fault` while requests are in flight on both processes. */
    async function bookThrough(fault?: () => unknown) {
      ledger.days += 15;
      let sent = 0;
      await sideBySide(12, async (client) => {
        while ((sent += 1) <= 70) {
          if (sent === 25) await fault?.();
          await ledger.book(servers[client % 2]!);
        }
      });
    }

    const seen = { healthSaidAway: 0, chatCrossed: 0 };
    for (let round = 0; round < rounds; round += 1) {
      const [victim, survivor] = [round % 2, servers[1 - (round % 2)]!];
      await bookThrough(() => servers[victim]!.stop('SIGKILL'));
      servers[victim] = await site.serve();
      await bookThrough(postgres.crash);
      if ((await survivor.nobody.send('GET /health')).error?.code === 'database_away') seen.healthSaidAway += 1;
      postgres.start();
      for (const server of servers)
        await eventually(async () => (await server.nobody.send('GET /health')).status === 200);
      await bookThrough();
      if ((await chatCrosses(...servers, token)) && (await chatCrosses(servers[1], servers[0], token)))
        seen.chatCrossed += 1;
    }
    await ledger.settle(servers[0]);
    const audit = await site.read((db) => ledger.audit(db, ROOMS));
    return { rounds, ...seen, exitCodes: await Promise.all(servers.map((server) => server.stop())), ...audit };
  });
}
