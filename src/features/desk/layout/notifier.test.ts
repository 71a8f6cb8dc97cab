import { expect, test } from 'vitest';
import { translatorFor } from '@/i18n/translator';
import { Notifier } from './notifier';
import { type Queues, waitingIn } from './waiting';

const EMPTY = { calls: [], requests: [], chats: [], orders: [] };
const CALL = { id: 1, kiosk: 'Lobby' };
const AHEAD = { id: 1, reason: 'document', kiosk: null, has_left: false, waiting_since: null, created_at: 5 } as const;
const chat = (id: number, last_id: number) => ({ id, last_id, unread: 1 });
const order = (id: number, version = 1) => ({ id, kind: 'food', version }) as const;

/** Each step gives what it made the desk do. */
function openDesk() {
  const done: string[] = [];
  const notifier = new Notifier({
    ring: () => done.push('ring'),
    show: (tag, _item, isUrgent) => done.push(isUrgent ? `${tag}!` : tag),
    hide: (tag) => done.push(`hide ${tag}`),
  });
  return {
    read(queues: Queues) {
      notifier.update(waitingIn(queues, translatorFor('en')));
      return done.splice(0);
    },
    repeat() {
      notifier.repeatCalls();
      return done.splice(0);
    },
  };
}

test('each arrival is told once, with one ring for all that came together', () => {
  const { read } = openDesk();
  const queues = { calls: [CALL], requests: [AHEAD], chats: [chat(1, 7)], orders: [order(1)] };
  expect(read(EMPTY)).toEqual([]);
  expect(read(queues)).toEqual(['orders-1', 'chats-1', 'requests-1', 'calls-1!', 'ring']);
  expect(read(queues)).toEqual([]);
  expect(read({})).toEqual([]);
  expect(read(EMPTY)).toEqual(['hide orders-1', 'hide chats-1', 'hide requests-1', 'hide calls-1']);
});

test('of what waited before the desk opened, only a call is told', () => {
  const { read } = openDesk();
  expect(read({ chats: [chat(1, 7)] })).toEqual([]);
  expect(read({ requests: [AHEAD], orders: [order(1)], calls: [CALL] })).toEqual(['calls-1!', 'ring']);
});

test('a further message, a changed order and a guest who reaches the lobby are news again', () => {
  const { read } = openDesk();
  read({ requests: [AHEAD], chats: [chat(1, 7)], orders: [order(1)] });
  expect(read({ chats: [chat(1, 8)] })).toEqual(['chats-1', 'ring']);
  expect(read({ orders: [order(1, 2)] })).toEqual(['orders-1', 'ring']);
  expect(read({ requests: [{ ...AHEAD, waiting_since: 9 }] })).toEqual(['requests-1', 'ring']);
});

test('an order that comes as a colleague confirms another is not missed', () => {
  const { read } = openDesk();
  read({ orders: [order(1, 3)] });
  expect(read({ orders: [order(2)] })).toEqual(['orders-2', 'hide orders-1', 'ring']);
});

test('only calls repeat, each until it is answered', () => {
  const { read, repeat } = openDesk();
  const second = { id: 2, kiosk: null };
  read(EMPTY);
  read({ calls: [CALL, second], orders: [order(1)] });
  expect(repeat()).toEqual(['calls-1!', 'calls-2!', 'ring']);
  read({ calls: [second] });
  expect(repeat()).toEqual(['calls-2!', 'ring']);
  read({ calls: [] });
  expect(repeat()).toEqual([]);
});

test('a request is worded by its reason and its place, without its guest', () => {
  const ahead = { ...AHEAD, guest: 'Примерова Анна' };
  const inLobby = { ...ahead, id: 2, reason: 'payment', kiosk: 'Холл', waiting_since: 9 } as const;
  const { requests } = waitingIn({ requests: [ahead, inLobby, { ...ahead, has_left: true }] }, translatorFor('ru'));
  expect(requests?.map(({ title, body, path }) => [title, body, path])).toEqual([
    ['Нужно проверить документ', 'Прислано заранее', '/desk/requests?id=1'],
    ['Гостю нужна помощь с заселением', 'Киоск «Холл»', '/desk/requests?id=2'],
    ['Гость выехал', '', '/desk/requests?id=1'],
  ]);
});
