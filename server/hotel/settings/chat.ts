import Type, { type Static } from 'typebox';
import { ANSWER_TYPES } from '@contract/api/chat';
import {
  Choice,
  Group,
  Id,
  List,
  Pattern,
  Picture,
  repeatedIds,
  Switch,
  Text,
  TimeOfDay,
  unknownId,
  Url,
  Whole,
  type Problem,
} from './fields';
import type { Hotel } from './schema';

const Answer = Group({
  text: Text(),
  type: Choice(ANSWER_TYPES, { default: 'list' }),
  next: Type.Optional(Id({ description: 'The step that follows' })),
  link: Type.Optional(
    Pattern(
      /^(\/(?![/\\])|https?:\/\/|mailto:|tel:)\S*$/,
      'a page such as /booking/index, or an https://, mailto: or tel: address',
      {
        advice: {
          ru: 'Введите страницу, например /booking/index, или адрес с https://',
          en: 'Enter a page, such as /booking/index, or an address with https://',
        },
      },
    ),
  ),
  into: Type.Optional(Choice(['nights', 'adults'], { description: 'What a number means to the search' })),
});
export type RobotAnswer = Static<typeof Answer>;

const Step = Group({
  id: Id(),
  say: Text(),
  do: Type.Optional(Choice(['availability', 'operator'])),
  answers: List(Answer),
});
export type RobotStep = Static<typeof Step>;

export const chatSettings = {
  chat: Group(
    {
      enabled: Switch(true),
      url: Type.Optional(Url({ description: 'The base address of the webchat calls, if it is not /api here' })),
      greeting: Text({
        default: { ru: 'Здравствуйте! Чем можем помочь?', en: 'Hello! How can we help?' },
      }),
      manager: Group(
        {
          name: Text({ default: { ru: 'Администратор', en: 'Reception' } }),
          photo: Type.Optional(Picture()),
          from: TimeOfDay({ default: '09:00' }),
          to: TimeOfDay({ default: '17:00' }),
        },
        { default: {} },
      ),
      robot: List(Step, { description: 'The dialogue. It begins at the first step' }),
      quickReplies: List(Text(), { description: 'Texts that reception sends often' }),
      storageMb: Whole(0, 1_000_000, { default: 2000, description: 'For the files of all chats' }),
      storagePerChatMb: Whole(0, 10_000, { default: 100 }),
      keepDays: Whole(1, 3650, { default: 180, description: 'After its last message' }),
      newChatsPerHour: Type.Optional(Whole(1, 100_000, { description: 'From one address or kiosk' })),
      messagesPerHour: Type.Optional(Whole(1, 100_000, { description: 'In one chat' })),
      uploadsPerDay: Type.Optional(Whole(1, 100_000, { description: 'Files from one address' })),
    },
    { default: {} },
  ),
};

function checkAnswer(answer: RobotAnswer, steps: readonly RobotStep[], path: Problem['path']): Problem[] {
  const needs = { list: 'next', number: 'next', date: 'next', text: null, link: 'link' } as const;
  const needed = needs[answer.type];
  if (answer.link !== undefined && answer.type !== 'link') {
    return [
      {
        path: [...path, 'link'],
        message: 'expected "type: link" beside a link',
        text: { ru: 'Ссылка бывает только у ответа-ссылки', en: 'Only an answer that is a link can have one' },
      },
    ];
  }
  if (needed && answer[needed] === undefined) {
    return [
      {
        path: [...path, needed],
        message: `missing; an answer of the type ${answer.type} needs it`,
        text: { ru: 'Укажите, куда ведёт этот ответ', en: 'Say where this answer leads' },
      },
    ];
  }
  return unknownId(answer.next, steps, [...path, 'next']);
}

export function checkChat({ chat: { robot } }: Hotel): Problem[] {
  const answers = robot.flatMap((step) => step.answers);
  const asksForStay = answers.some(({ type }) => type === 'date') && answers.some(({ into }) => into === 'nights');
  return [
    ...repeatedIds(robot, 'chat', 'robot'),
    ...robot.flatMap((step, index) => {
      const path = ['chat', 'robot', index];
      const problems = step.answers.flatMap((answer, place) => checkAnswer(answer, robot, [...path, 'answers', place]));
      if (step.do !== 'availability' || asksForStay) return problems;
      const message = 'expected earlier answers with "type: date" and "into: nights"';
      return [
        ...problems,
        {
          path: [...path, 'do'],
          message,
          text: {
            ru: 'Чтобы показать свободные номера, робот должен сначала спросить дату и число ночей',
            en: 'To show available rooms, the chatbot must first ask for a date and the number of nights',
          },
        },
      ];
    }),
  ];
}

/** Origins besides its own that a page calls for the chat. */
export function chatOrigins({ chat }: Hotel): string[] {
  return chat.url && URL.canParse(chat.url) ? [new URL(chat.url).origin] : [];
}
