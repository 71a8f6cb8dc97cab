import { expect, test } from 'vitest';
import { MEGABYTE } from '@contract/chat';
import { onBothDatabases, openHotel } from '../support/api';
import { GuestChat, PNG, replyFromDesk } from '../support/chat';

const fileOf = (bytes: number, name = 'scan.pdf') => new File([Buffer.alloc(bytes, 7)], name);

onBothDatabases('chat files', (open) => {
  test('files come back whole, as downloads that a browser never runs', async () => {
    const hotel = await open();
    const chat = await GuestChat.begin(hotel, hotel.nobody);
    const script = '<script>alert(1)</script>';
    const { messages } = await chat.say('Look', [
      new File([PNG], 'Вид из окна.txt', { type: 'text/html' }),
      new File([script], 'photo.png', { type: 'image/png' }),
      new File([`<svg xmlns="http://www.w3.org/2000/svg">${script}</svg>`], '../a\u202egpj.svg', {
        type: 'image/svg+xml',
      }),
    ]);
    expect(messages.slice(0, 3)).toMatchObject([
      { file: 'Вид из окна.txt', fileType: 'image', fileSize: PNG.length, text: '' },
      { file: 'photo.png', fileType: 'file' },
      { file: 'agpj.svg', fileType: 'file', text: 'Look' },
    ]);

    const picture = await chat.post('file', { id: String(messages[0]!.id) });
    expect(Buffer.from(await picture.arrayBuffer())).toEqual(PNG);
    expect(picture.headers.get('content-type')).toBe('image/png');
    const staff = await hotel.staff();
    const page = await fetch(`${hotel.url}/api/desk/chat/file?id=${messages[1]!.id}`, { headers: staff.headers });
    expect(await page.text()).toBe(script);
    expect(Object.fromEntries(page.headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': "attachment; filename*=UTF-8''photo.png",
      'content-security-policy': "default-src 'none'; sandbox",
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });

    await replyFromDesk(hotel, staff, '', [new File(['Soup'], 'menu.txt')]);
    const menu = (await chat.messages()).at(-1)!;
    expect(await (await chat.post('file', { id: String(menu.id) })).text()).toBe('Soup');
  });

  test('storage has a limit for a chat and for the hotel, even in a race, and text still goes', async () => {
    const hotel = await open({ settings: { chat: { storageMb: 2, storagePerChatMb: 1 } } });
    const [first, ...others] = await Promise.all([1, 2, 3, 4].map(() => GuestChat.begin(hotel, hotel.nobody)));
    await first!.say('', [fileOf(MEGABYTE)]);
    expect(await first!.refusal('sendwebchat', {}, [fileOf(1)])).toMatchObject({ status: 413, code: 'chat_full' });
    const race = await Promise.all(others.map((chat) => chat.post('sendwebchat', {}, [fileOf(MEGABYTE)])));
    expect(race.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 413, 413]);
    expect((await first!.say('Only words')).messages).toHaveLength(1);
  });
});

test('a file must be under 20 MB, and a refused one takes its message with it', async () => {
  const hotel = await openHotel({ settings: { chat: { uploadsPerDay: 1 } } });
  const chat = await GuestChat.begin(hotel, hotel.nobody);
  const refusal = (files: File[]) => chat.refusal('sendwebchat', { message: 'Here' }, files);
  expect(await refusal([fileOf(20 * MEGABYTE)])).toMatchObject({
    status: 413,
    message: 'The file must be smaller than 20 MB',
  });
  expect(await refusal([1, 2, 3, 4, 5, 6].map((size) => fileOf(size)))).toMatchObject({ code: 'too_many_files' });
  expect(await refusal([fileOf(0)])).toMatchObject({ status: 400, code: 'empty_file' });
  expect(await chat.messages()).toHaveLength(1);
  expect((await chat.say('', [fileOf(20 * MEGABYTE - 1)])).messages[0]).toMatchObject({ fileSize: 20 * MEGABYTE - 1 });
  expect(await refusal([fileOf(1)])).toMatchObject({ status: 429 });
});
