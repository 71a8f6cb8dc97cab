import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS, MINUTE_MS } from '@contract/dates';
import { type Announcement, ANNOUNCEMENT_EVENT, LIVE_PATH } from '@contract/live';
import { HEADERS } from '@contract/protocol';
import { startServer } from '../../server/app/start-server';
import { chatGuestData } from '../../server/features/chat/retention';
import { CLOCK } from '../../server/platform/base/actor';
import { transact } from '../../server/platform/core/transaction';
import { hasPostgres, onBothDatabases, openHotel } from '../support/api';
import { GuestChat, PNG, postForm, replyFromDesk } from '../support/chat';
import { Client } from '../support/client';
import type { TestHotel } from '../support/hotel';

const eventually = (check: () => void) => vi.waitFor(check, { timeout: 10_000, interval: 10 });

async function listen(chat: GuestChat) {
  const ear = await chat.listen();
  onTestFinished(() => void ear.socket.close());
  return ear;
}

async function kioskVisitor(hotel: TestHotel) {
  return (await hotel.visitor()).with({ [HEADERS.mode]: 'kiosk' });
}

onBothDatabases('chat', (open) => {
  test('a visitor writes, reception answers, and each side hears the other live', async () => {
    const hotel = await open();
    const staff = await hotel.staff();
    const desk = io(hotel.url, { path: LIVE_PATH, auth: staff.headers, transports: ['websocket'], forceNew: true });
    onTestFinished(() => void desk.close());
    const topics: string[] = [];
    desk.on(ANNOUNCEMENT_EVENT, ({ topic }: Announcement) => topics.push(topic));
    await new Promise<void>((resolve) => desk.on('connect', resolve));

    const chat = await GuestChat.begin(hotel, hotel.nobody);
    const ear = await listen(chat);
    const stranger = await listen(await GuestChat.begin(hotel, hotel.nobody));
    expect((await staff.call('GET /desk/chat/list')).chats).toEqual([]);

    await chat.call('write', { state: '1' });
    await chat.call('write', { state: '0' });
    const sent = await chat.say('<b>Is there</b>\nparking?');
    expect(sent).toMatchObject({
      webchat_id: chat.id,
      first: true,
      messages: [
        { text: '<b>Is there</b>\nparking?', in: false, type: 'webchat', read: false, date: hotel.now() / 1000 },
        { in: true, type: 'robot', special: 'transfer', text: expect.stringContaining('passed to reception') },
      ],
    });
    expect(await chat.say('For two cars')).toMatchObject({ first: false, messages: [{ text: 'For two cars' }] });
    expect(await staff.call('GET /desk/chat/unread')).toMatchObject({
      chats: 1,
      messages: 2,
      waiting: [{ unread: 2 }],
    });
    await eventually(() => expect(topics).toEqual(expect.arrayContaining(['chat-typing', 'chat-paused', 'chat'])));

    const { id } = (await staff.call('GET /desk/chat/list')).chats[0]!;
    await staff.call('POST /desk/chat/read', { id, last_id: sent.messages[0]!.id });
    const waiting = [{ id, last_id: (await chat.messages()).at(-1)!.id, unread: 1 }];
    expect(await staff.call('GET /desk/chat/unread')).toEqual({ chats: 1, messages: 1, waiting });
    await staff.call('POST /desk/chat/typing', { id, state: true });
    await replyFromDesk(hotel, staff, 'Yes, under a roof');
    expect(await chat.call('alldata')).toMatchObject({ count: 1, transferred: true, lang: 'en' });
    await chat.call('setmessagesread');

    await eventually(() => expect(ear.values('chat_cnt')).toEqual([1, 0]));
    expect(ear.values('chat_write')).toEqual([true]);
    expect(ear.values('chat_read')).toEqual([sent.messages[0]!.id]);
    const history = await chat.messages();
    // On PostgreSQL, two that are sent together can overtake each other. The page orders them by id.
    expect(
      ear
        .messages()
        .map(({ id }) => id)
        .sort((a, b) => a - b),
    ).toEqual(history.slice(1).map(({ id }) => id));
    expect(history.at(-1)).toMatchObject({ text: 'Yes, under a roof', in: true, read: true });
    expect((await staff.call('GET /desk/chat/thread', { id })).messages.at(-1)).toMatchObject({ staff: 'reception' });
    expect(stranger.heard).toEqual([]);
  });

  test('a webchat_id opens only its own chat, channel and files, and only its hash is stored', async () => {
    const hotel = await open();
    const own = await GuestChat.begin(hotel, hotel.nobody);
    const other = await GuestChat.begin(hotel, hotel.nobody);
    const id = String((await own.say('Mine', [new File([PNG], 'me.png')])).messages[0]!.id);
    expect(own.id).toMatch(/^[\w-]{43}$/);
    expect(JSON.stringify(await hotel.ctx.db.selectFrom('chat_keys').selectAll().execute())).not.toContain(own.id);
    expect(await own.call('auth')).toEqual({ webchat_id: own.id });
    expect(await other.messages()).toHaveLength(1);
    expect(await other.refusal('file', { id })).toMatchObject({ status: 404 });

    const guess = new GuestChat(hotel, hotel.nobody, '1');
    const fields = { id, state: '1', message: 'Hello', id_answer: 'en', name: 'Anna' };
    const reads = ['alldata', 'loadwebchat', 'loadmanagerdata', 'setmessagesread', 'file', 'handoff'];
    for (const name of [...reads, 'write', 'sendwebchat', 'sendrobot', 'updateuserdata']) {
      expect(await guess.refusal(name, fields), name).toMatchObject({ status: 404 });
    }
    await expect(guess.listen()).rejects.toThrow('not_found');

    const guest = await hotel.guest();
    expect(await guest.refusal('GET /desk/chat/file', { id })).toMatchObject({ status: 403 });
    expect((await postForm(hotel, guest, '/desk/chat/reply', { id: '1', message: 'Hi' })).status).toBe(403);
  });

  test('simultaneous and repeated messages are each kept once, with one notice', async () => {
    const hotel = await open();
    const chat = await GuestChat.begin(hotel, hotel.nobody);
    const replies = await Promise.all(
      ['a', 'b', 'a', 'c', 'b', 'a'].map((word) => chat.call('sendwebchat', { message: word, client_id: word })),
    );
    expect(replies.filter(({ first }) => first)).toHaveLength(1);
    await hotel.start();
    const messages = await chat.messages();
    expect(messages.flatMap((message) => (message.in ? [] : message.text)).sort()).toEqual(['a', 'b', 'c']);
    expect(messages.filter(({ special }) => special === 'transfer')).toHaveLength(1);
  });

  test('reception finds a chat by its person, closes it, and gets it back with the next message', async () => {
    const hotel = await open();
    const staff = await hotel.staff();
    const chat = await GuestChat.begin(hotel, hotel.nobody);
    await chat.say('Hello');
    const blank = { name: ' ', surname: 'Ёлкин', phone: '', email: '' };
    expect(await chat.refusal('updateuserdata', blank)).toMatchObject({ status: 400, code: 'no_contact' });
    for (const [field, value] of Object.entries({ name: 'R2D2', phone: '123', email: 'a@b' })) {
      expect(await chat.refusal('updateuserdata', { [field]: value })).toMatchObject({ status: 400, field });
    }
    await chat.call('updateuserdata', { ...blank, name: 'Семён', consent: '1' });
    const person = { name: 'Семён', surname: 'Ёлкин', phone: '+79001112233', email: '' };
    expect(await chat.call('updateuserdata', { phone: '8 900 111-22-33' })).toEqual(person);
    expect(await chat.call('alldata')).toMatchObject(person);
    expect(await hotel.ctx.db.selectFrom('consents').select('subject').execute()).toEqual([{ subject: 'chat:1' }]);

    const found = async (query: object) => (await staff.call('GET /desk/chat/list', query)).chats.length;
    for (const search of ['ЕЛКИН семен', '8 (900) 111-22-33', '2233']) expect(await found({ search })).toBe(1);
    for (const search of ['%', '_', 'Иванов']) expect(await found({ search })).toBe(0);

    const closing = { id: 1, closed: true };
    expect(await staff.refusal('POST /desk/chat/close', closing)).toMatchObject({ code: 'unread_messages' });
    await staff.call('POST /desk/chat/read', { id: 1, last_id: 100 });
    await staff.call('POST /desk/chat/close', closing);
    expect([await found({}), await found({ closed: true })]).toEqual([0, 1]);
    await chat.say('One more thing');
    expect((await staff.call('GET /desk/chat/list')).chats).toMatchObject([
      { person, unread: 1, preview: 'One more thing', answered: false },
    ]);
  });

  test('after the wipe nothing opens a kiosk chat, and reception still has it', async () => {
    const hotel = await open();
    const staff = await hotel.staff();
    const kiosk = (await kioskVisitor(hotel)).with((await hotel.guest()).headers);
    const chat = await GuestChat.begin(hotel, kiosk);
    const ear = await listen(chat);
    await chat.say('My room is 101');
    const { token } = await chat.call('handoff');

    await kiosk.call('GET /booking/delete-request');
    const id = await replyFromDesk(hotel, staff, 'Noted');
    await eventually(() => expect(ear.messages().at(-1)).toMatchObject({ type: 'local' }));
    expect(await chat.refusal('loadwebchat')).toMatchObject({ status: 404 });
    expect(await new GuestChat(hotel, hotel.nobody).refusal('takeover', { token })).toMatchObject({ status: 404 });
    expect(await (await GuestChat.begin(hotel, await hotel.guest())).messages()).toHaveLength(1);
    expect(await staff.call('GET /desk/chat/thread', { id })).toMatchObject({
      reachable: false,
      kiosk: '',
      person: { name: 'Анна' },
    });
    expect(JSON.stringify(ear.heard)).not.toContain('Noted');

    const wipedOffline = await GuestChat.begin(hotel, await kioskVisitor(hotel));
    hotel.advance(15 * MINUTE_MS);
    expect(await wipedOffline.refusal('loadwebchat')).toMatchObject({ status: 404 });
  });

  test("a QR code moves a kiosk's chat to one phone, once, within 2 minutes", async () => {
    const hotel = await open();
    const kiosk = await kioskVisitor(hotel);
    const chat = await GuestChat.begin(hotel, kiosk);
    const phone = new GuestChat(hotel, hotel.nobody);
    const ear = await listen(chat);
    await chat.say('Here is my ticket');
    const ticket = [new File([PNG], 'ticket.png')];
    expect(await chat.refusal('sendwebchat', {}, ticket)).toMatchObject({ status: 403, code: 'no_files_at_kiosk' });

    const late = await chat.call('handoff');
    hotel.advance(2 * MINUTE_MS);
    expect(await phone.refusal('takeover', { token: late.token })).toMatchObject({ status: 404 });
    const [{ token }, spare] = [await chat.call('handoff'), await chat.call('handoff')];
    const moved = new GuestChat(hotel, hotel.nobody, (await phone.call('takeover', { token })).webchat_id);
    for (const used of [token, spare.token]) {
      expect(await phone.refusal('takeover', { token: used })).toMatchObject({ status: 404 });
    }
    await eventually(() => expect(ear.messages().at(-1)).toMatchObject({ type: 'local' }));
    expect(await chat.refusal('loadwebchat')).toMatchObject({ status: 404 });

    await kiosk.call('GET /booking/delete-request');
    hotel.advance(DAY_MS);
    await moved.say('', ticket);
    expect((await moved.messages()).slice(1)).toMatchObject([
      { text: 'Here is my ticket' },
      {},
      { file: 'ticket.png' },
    ]);
  });

  test("a guest's chat follows the account, and a sign-out closes it on that device", async () => {
    const hotel = await open();
    const { id } = await GuestChat.begin(hotel, hotel.nobody);
    const laptop = await hotel.guest();
    const chat = new GuestChat(hotel, laptop, id);
    await chat.say('From my laptop');
    await laptop.send('POST /login/logout', {});
    expect(await chat.refusal('loadwebchat')).toMatchObject({ status: 404 });

    const again = await GuestChat.begin(hotel, await hotel.guest());
    expect((await again.messages())[1]).toMatchObject({ text: 'From my laptop' });
    const atKiosk = (await hotel.guest()).with({ [HEADERS.mode]: 'kiosk' });
    for (const client of [atKiosk, await hotel.guest('+79004445566')]) {
      expect(await (await GuestChat.begin(hotel, client)).messages()).toHaveLength(1);
    }
  });

  test('a chat goes with its files when it is old, deleted or erased', async () => {
    const hotel = await open({ settings: { chat: { keepDays: 10 } } });
    const [admin, guest] = [await hotel.staff('admin'), await hotel.guest()];
    const chats = [];
    for (const client of [hotel.nobody, guest, hotel.nobody, hotel.nobody]) {
      const chat = await GuestChat.begin(hotel, client);
      await chat.say('Photo', [new File([PNG], 'a.png')]);
      chats.push(chat);
    }
    await chats[2]!.call('updateuserdata', { email: 'Anna@Example.com' });
    const files = async () => (await hotel.ctx.db.selectFrom('chat_files').select('message_id').execute()).length;
    const ear = await listen(chats[0]!);

    expect(await (await hotel.staff()).refusal('POST /desk/chat/delete', { id: 1 })).toMatchObject({ status: 403 });
    await admin.call('POST /desk/chat/delete', { id: 1 });
    await eventually(() => expect(ear.messages()).toMatchObject([{ type: 'local' }]));
    expect(await files()).toBe(3);

    const records = { userId: guest.userId, bookingIds: [], phones: [], emails: ['anna@example.com'] };
    expect(JSON.stringify(await chatGuestData.download!(hotel.ctx, records))).toContain('"file":"a.png"');
    await transact(hotel.ctx, CLOCK, (tx) => chatGuestData.erase!(tx, records));
    hotel.advance(9 * DAY_MS);
    await hotel.drain();
    expect(await files()).toBe(1);
    hotel.advance(2 * DAY_MS);
    await hotel.drain();
    expect(await files()).toBe(0);
  });
});

test.skipIf(!hasPostgres)('a guest on one server hears reception on another, whatever the length', async () => {
  const hotel = await openHotel({ database: 'postgres' });
  const { hotelFile, dataDir, env, now, ctx } = hotel;
  const shared = { hotelFile, dataDir, env, now, log: ctx.log, sandbox: true, manualBackground: true };
  const other = await startServer({ ...shared, host: '127.0.0.1', port: 0 });
  onTestFinished(() => other.stop());
  const chat = await GuestChat.begin(hotel, hotel.nobody);
  await chat.say('Hello');
  const ear = await listen(chat);
  const long = '🛎'.repeat(2000);
  await replyFromDesk(other, new Client(other, (await hotel.staff()).headers), long);
  await eventually(() => expect(ear.messages().at(-1)).toMatchObject({ text: long }));
});

test('the manager is online from 9:00 to 17:00 GMT+3, and the notice says when', async () => {
  const hotel = await openHotel({ settings: 'demo' });
  const chat = await GuestChat.begin(hotel, hotel.nobody);
  const times = { '05:59': false, '06:00': true, '13:59': true, '14:00': false };
  for (const [utc, online] of Object.entries(times)) {
    hotel.setTime(`2027-06-02T${utc}:00Z`);
    expect(await chat.call('loadmanagerdata')).toEqual({
      name: 'Maria',
      photo: '/media/images/manager.svg',
      online,
      hours: { from: '09:00', to: '17:00', zone: 'GMT+3' },
    });
  }
  expect((await chat.say('Anyone?')).messages[1]!.text).toContain('after 09:00 (GMT+3)');
});

test('a first message needs no webchat_id, and bad messages are refused with the cause', async () => {
  const hotel = await openHotel({ settings: { chat: { messagesPerHour: 2, newChatsPerHour: 1 } } });
  const nobody = new GuestChat(hotel, hotel.nobody);
  expect(await nobody.refusal('sendwebchat', { message: ' \n' }, [])).toMatchObject({ code: 'empty_message' });
  const chat = new GuestChat(hotel, hotel.nobody, (await nobody.say('я'.repeat(2000))).webchat_id);
  for (const message of ['я'.repeat(2001), 'я'.repeat(50_000), 'a\0b']) {
    expect(await chat.refusal('sendwebchat', { message }, [])).toMatchObject({ status: 400, field: 'message' });
  }
  expect(await chat.refusal('write', { state: 'maybe' })).toMatchObject({ status: 400, field: 'state' });
  for (const type of ['multipart/form-data', 'multipart/form-data; boundary=x']) {
    const body = '--x\r\nContent-Disposition: form-data; name="files"; filename="a"\r\n\r\ncut short';
    const options = { method: 'POST', headers: { 'content-type': type }, body };
    expect((await fetch(`${hotel.url}/api/webchat/sendwebchat`, options)).status).toBe(400);
  }
  await chat.say('Second');
  expect(await chat.refusal('sendwebchat', { message: 'Third' })).toMatchObject({ status: 429 });
  expect(await nobody.refusal('auth')).toMatchObject({ status: 429 });
});

test("the chat's base address is a setting, and the chat can be turned off", async () => {
  const hotel = await openHotel({ settings: { chat: { url: 'https://chat.example.com/api/' } } });
  expect(await hotel.nobody.call('GET /chat/info')).toMatchObject({ url: 'https://chat.example.com/api' });
  await hotel.start({ chat: { enabled: false } });
  expect((await hotel.nobody.call('GET /hotel')).features).not.toContain('chat');
  expect(await hotel.nobody.refusal('POST /webchat/auth')).toMatchObject({ status: 404 });
});
