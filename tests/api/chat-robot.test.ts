import { expect, test } from 'vitest';
import { onBothDatabases, openHotel } from '../support/api';
import { book, SINGLE } from '../support/bookings';
import { GuestChat } from '../support/chat';

const plain = (text: string) => text.replace(/\s/g, ' ');

onBothDatabases('chat robot', (open) => {
  test('the default robot asks the language, checks real rooms and links to the booking', async () => {
    const categories = [{ id: 'single', name: 'Single', rooms: 1, adults: 1, price: 6000 }];
    const hotel = await open({ settings: { categories } });
    const chat = await GuestChat.begin(hotel, hotel.nobody);
    expect(await chat.messages()).toMatchObject([
      { type: 'robot', in: true, answers: [{ text: 'Русский', type: 'list' }, { text: 'English' }] },
    ]);
    expect(await chat.answer('English')).toMatchObject({ text: 'How can I help?', lang: 'en' });
    const search = async () => {
      await chat.answer('Do you have a room available?');
      await chat.answer('Arrival date', '2027-06-10');
      return chat.answer('Number of nights', '2');
    };

    const free = await search();
    expect(plain(free.text)).toContain('Single: from ₽12,000');
    expect(free.answers[0]).toMatchObject({
      type: 'link',
      text: 'Book now',
      link: '/booking/index?start=2027-06-10&finish=2027-06-12&adults=1',
    });

    await book(await hotel.visitor(), { rooms: [SINGLE] });
    await hotel.start();
    await chat.answer('Something else');
    const soldOut = await search();
    expect(soldOut.text).toContain('sold out');
    const nearby = await chat.answer(soldOut.answers[0]!.text);
    expect(nearby.answers[0]!.link).toContain('start=2027-06-12&finish=2027-06-14');

    const staff = await hotel.staff();
    expect(await staff.call('GET /desk/chat/unread')).toEqual({ chats: 0, messages: 0, waiting: [] });
    await chat.answer('Something else');
    await chat.answer('Ask reception');
    expect(await chat.answer('Your question', 'A cot?')).toMatchObject({ special: 'transfer', first: true });
    expect(await chat.refusal('sendrobot', { id_answer: 'question-1', message: 'A cot?' })).toMatchObject({
      status: 409,
    });
    expect(await chat.answer('Something else')).toMatchObject({ text: 'How can I help?' });
    expect((await staff.call('GET /desk/chat/list')).chats).toMatchObject([{ preview: 'A cot?', unread: 1 }]);
  });

  test('a double tap answers once, and a message is taken in the middle of a question', async () => {
    const hotel = await open();
    const chat = await GuestChat.begin(hotel, hotel.nobody);
    const taps = await Promise.all([1, 2].map(() => chat.post('sendrobot', { id_answer: 'ru' })));
    expect(taps.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
    await chat.answer('Есть ли свободные номера?');
    expect((await chat.say('А с собакой можно?')).messages[1]!.text).toContain('передан оператору');
    expect(await chat.answer('Дата заезда', '2027-06-10')).toMatchObject({ text: 'На сколько ночей?' });
  });
});

test('blank and impossible answers are refused, and the question stays', async () => {
  const hotel = await openHotel();
  const chat = await GuestChat.begin(hotel, hotel.nobody);
  await chat.answer('English');
  await chat.answer('Do you have a room available?');
  for (const date of [' ', 'soon', '2027-02-30', '2027-05-30']) {
    await expect(chat.answer('Arrival date', date)).rejects.toThrow('invalid');
  }
  await chat.answer('Arrival date', '2027-05-31');
  for (const nights of ['', '0', '-1', '1.5', '91', '1e1']) {
    await expect(chat.answer('Number of nights', nights)).rejects.toThrow('invalid');
  }
  expect(await chat.refusal('sendrobot', { id_answer: 'nights-1', message: '2', question: '1' })).toMatchObject({
    code: 'stale_answer',
  });
  expect((await chat.answer('Number of nights', '1')).text).toContain('no longer book rooms for these dates');
});

test("the demo robot's every branch answers in both languages, with all five answer types", async () => {
  const hotel = await openHotel({ settings: 'demo' });
  const typed = { list: '', number: '2', date: '2027-06-10', text: 'Flowers' };
  for (const language of ['ru', 'en']) {
    const types = new Set<string>();
    const seen = new Set<string>();
    const paths: Record<string, string>[][] = [[{ id_answer: language }]];
    for (const path of paths) {
      const chat = await GuestChat.begin(hotel, hotel.nobody);
      for (const step of path.slice(0, -1)) await chat.call('sendrobot', step);
      const { text, answers } = await chat.call('sendrobot', path.at(-1));
      expect(text).not.toMatch(language === 'en' ? /[{…а-я]/ : /[{…]/);
      for (const { id, type } of answers) {
        types.add(type);
        if (type !== 'link' && !seen.has(id)) paths.push([...path, { id_answer: id, message: typed[type] }]);
        seen.add(id);
      }
    }
    expect([...types].sort()).toEqual(['date', 'link', 'list', 'number', 'text']);
  }
  const { chats } = await (await hotel.staff()).call('GET /desk/chat/list');
  expect(chats.map(({ preview }) => preview)).toEqual(expect.arrayContaining(['Talk to a person', 'Flowers']));
});

test('mistakes in the dialogue stop the start, each with its key', async () => {
  const opening = (answers: object[], more = {}) =>
    openHotel({ settings: { chat: { robot: [{ id: 'menu', say: 'Hi', answers, ...more }] } } });
  await expect(opening([{ text: 'Go', next: 'nowhere' }])).rejects.toThrow('chat.robot[0].answers[0].next');
  await expect(opening([{ text: 'Go', type: 'link' }])).rejects.toThrow('answers[0].link: missing');
  await expect(opening([{ text: 'Go', type: 'link', link: 'javascript:1' }])).rejects.toThrow('answers[0].link');
  await expect(opening([], { do: 'availability' })).rejects.toThrow('chat.robot[0].do');
});
