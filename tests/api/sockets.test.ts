import { EventEmitter } from 'node:events';
import { io, type ManagerOptions } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { CHAT_NAMESPACE } from '@contract/chat';
import { LIVE_PATH, TOO_MANY_SOCKETS } from '@contract/live';
import { socketLimiter } from '../../server/app/http/socket-limit';
import type { Context } from '../../server/platform/core/context';
import { identify } from '../../server/services/identity/identify';
import { disableStaff } from '../../server/services/identity/staff';
import { onBothDatabases, openHotel } from '../support/api';
import { GuestChat } from '../support/chat';
import { enrolKiosk } from '../support/kiosks';

type Headers = Record<string, string>;

function connect(url: string, auth: Headers = {}, extraHeaders: Headers = {}) {
  const options: Partial<ManagerOptions> = {
    path: LIVE_PATH,
    transports: ['websocket'],
    reconnection: false,
    extraHeaders,
  };
  const socket = io(url, { ...options, auth, forceNew: true });
  onTestFinished(() => void socket.close());
  const outcome = new Promise<string>((resolve) =>
    socket.on('connect', () => resolve('open')).on('connect_error', ({ message }) => resolve(message)),
  );
  return { socket, outcome };
}

test('an address has its share of sockets, in every namespace, and the desk and kiosks behind it their own', async () => {
  const hotel = await openHotel({ settings: { socketsPerAddress: 3 }, env: { TRUST_PROXY: '127.0.0.1' } });
  const { url } = hotel;
  const lobby = { 'x-forwarded-for': '203.0.113.1' };
  const crowd = Array.from({ length: 5 }, () => connect(url, {}, lobby));
  const outcomes = await Promise.all(crowd.map(({ outcome }) => outcome));
  expect(outcomes.toSorted()).toEqual(['open', 'open', 'open', TOO_MANY_SOCKETS, TOO_MANY_SOCKETS]);
  const { id: webchat_id } = await GuestChat.begin(hotel, hotel.nobody);
  const chat = () => connect(url + CHAT_NAMESPACE, { webchat_id }, lobby).outcome;
  expect(await chat()).toBe(TOO_MANY_SOCKETS);

  const others = [
    connect(url, {}, { 'x-forwarded-for': '203.0.113.2' }),
    connect(url, (await hotel.staff()).headers, lobby),
    connect(url, {}, { ...lobby, ...(await enrolKiosk(hotel)).headers }),
  ];
  expect(await Promise.all(others.map(({ outcome }) => outcome))).toEqual(['open', 'open', 'open']);
  crowd[outcomes.indexOf('open')]!.socket.close();
  await expect.poll(chat).toBe('open');
});

test('connections that never say who they are make way for those that do', async () => {
  const hotel = await openHotel({ sandbox: false });
  for (let opened = 0; opened < 320; opened += 1)
    await (await fetch(`${hotel.url}${LIVE_PATH}/?EIO=4&transport=polling`)).text();
  expect(hotel.ctx.live.io.engine.clientsCount).toBe(300);
  expect(await connect(hotel.url, (await hotel.staff()).headers).outcome).toBe('open');
});

test('all guests together have 5,000 sockets, beside those of desks and kiosks, and the desk is told', async () => {
  const hotel = await openHotel({ sandbox: false });
  const [{ ctx }, staff, kiosk] = [hotel, await hotel.staff(), await enrolKiosk(hotel)];
  // So many real connections would pass a laptop's limit of open files.
  const engine = new EventEmitter();
  const live = { io: { engine }, announce: () => {} };
  const limiter = socketLimiter({ ...ctx, live } as unknown as Context);
  async function enter(address: string, tokens: Headers = {}) {
    const request = { headers: {}, socket: { remoteAddress: address } };
    const connection = Object.assign(new EventEmitter(), { readyState: 'open', request, close: () => {} });
    engine.emit('connection', connection);
    return { connection, isIn: limiter.admit(connection as never, await identify(ctx, tokens, address)) };
  }
  const crowd = await Promise.all(Array.from({ length: 5001 }, (_, index) => enter(`192.0.2.${index % 20}`)));
  expect(crowd.filter(({ isIn }) => isIn)).toHaveLength(5000);
  await expect.poll(async () => (await staff.call('GET /desk/attention')).limits).toMatchObject([{ name: 'sockets' }]);
  for (const { headers } of [staff, kiosk]) expect((await enter('192.0.2.1', headers)).isIn).toBe(true);
  crowd[0]!.connection.emit('close');
  expect((await enter('192.0.2.1')).isIn).toBe(true);
});

onBothDatabases("staff's sockets", (open, database) => {
  test('close in every process once the command line has disabled their account', async () => {
    const first = await open();
    const servers = database === 'postgres' ? [first, await openHotel({ env: first.env })] : [first];
    const [olga, vera] = [await first.staff('reception', 'olga'), await first.staff('reception', 'vera')];
    const sockets = [olga, vera].flatMap(({ headers }) => servers.map(({ url }) => connect(url, headers)));
    await Promise.all(sockets.map(({ outcome }) => outcome));
    await disableStaff(first.ctx, 'olga');
    for (const server of servers) await server.drain();
    await expect
      .poll(() => sockets.map(({ socket }) => socket.connected))
      .toEqual([false, true].flatMap((isOpen) => servers.map(() => isOpen)));
  });
});
