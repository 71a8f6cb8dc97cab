import { addDays, formatDay, isDay } from '@contract/dates';
import { formatProblems } from '@contract/formats';
import type { Text } from '@contract/language';
import { MAX_ADULTS_PER_ROOM } from '@contract/limits';
import { fillIn } from '@contract/placeholders';
import { today } from '../../hotel/lookup';
import type { RobotAnswer, RobotStep } from '../../hotel/settings/chat';
import type { Hotel } from '../../hotel/settings/schema';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { fromJson, toJson } from '../../platform/db/tables';
import { reportAvailability } from './availability';
import { type Outcome, sendToReception } from './conversation';
import { defaultDialogue } from './default-dialogue';
import { type Draft, post, updateChat } from './messages';
import type { Chat, Message, OfferedAnswer, RobotState } from './tables';

const MAX_PLAIN_NUMBER = 9999;
const BACK_TO_MENU: Text = { ru: 'Другой вопрос', en: 'Something else' };

export interface Reply {
  id_answer: string;
  message?: string;
  question?: string;
}

async function ask(tx: Tx, chat: Chat, state: RobotState, draft: Omit<Draft, 'author'>): Promise<Message[]> {
  const messages = await post(tx, chat, [{ ...draft, author: 'robot' }]);
  await updateChat(tx, chat, { robot: toJson({ ...state, question: messages[0]?.id }) });
  return messages;
}

export async function askLanguage(tx: Tx, chat: Chat): Promise<void> {
  const answers: OfferedAnswer[] = [
    { id: 'ru', type: 'list', text: 'Русский', link: null, language: 'ru' },
    { id: 'en', type: 'list', text: 'English', link: null, language: 'en' },
  ];
  await ask(tx, chat, {}, { text: 'Выберите язык\nChoose your language', answers });
}

function offer(hotel: Hotel, chat: Chat, { text, type, link, next, into }: RobotAnswer): Omit<OfferedAnswer, 'id'> {
  const most = into ? { nights: hotel.booking.maxNights, adults: MAX_ADULTS_PER_ROOM }[into] : MAX_PLAIN_NUMBER;
  return { text: text[chat.language], type, link: link ?? null, next, into, ...(type === 'number' && { max: most }) };
}

/** An answer that names no step, or one that has since left the hotel file, leads to the first. */
function stepAfter(hotel: Hotel, answer: OfferedAnswer): { step: RobotStep; isFirst: boolean } {
  const steps = hotel.chat.robot.length > 0 ? hotel.chat.robot : defaultDialogue(hotel);
  const step = steps.find(({ id }) => id === answer.next) ?? steps[0];
  if (!step) throw new Error('The dialogue has no steps');
  return { step, isFirst: step === steps[0] };
}

async function runStep(tx: Tx, chat: Chat, state: RobotState, after: OfferedAnswer): Promise<Message[]> {
  const { step, isFirst } = stepAfter(tx.hotel, after);
  let text = fillIn(step.say[chat.language], tx.hotel, chat.language);
  const answers = step.answers.map((answer) => offer(tx.hotel, chat, answer));
  if (step.do === 'availability') {
    const stay = { arrival: state.arrival ?? today(tx), nights: state.nights ?? 1, adults: state.adults ?? 1 };
    const report = await reportAvailability(tx, chat, stay, { id: step.id, lead: text });
    text = report.text;
    answers.unshift(...report.answers);
  }
  if (!isFirst && !step.answers.some(({ type, next }) => type === 'list' && next !== undefined)) {
    answers.push({ type: 'list', text: BACK_TO_MENU[chat.language], link: null });
  }
  return ask(tx, chat, state, {
    text,
    answers: answers.map((answer, index) => ({ ...answer, id: `${step.id}-${index + 1}` })),
    ...(step.do === 'operator' && { special: 'transfer' }),
  });
}

async function openAnswers(tx: Tx, state: RobotState): Promise<OfferedAnswer[]> {
  const asked = await tx.db
    .selectFrom('chat_messages')
    .select('answers')
    .where('id', '=', state.question ?? 0)
    .executeTakeFirst();
  return asked ? fromJson(asked.answers) : [];
}

/** The question's other answers stay, so the guest can still go back to the menu. */
async function withdrawAnswer(tx: Tx, state: RobotState, used: OfferedAnswer): Promise<void> {
  const answers = toJson((await openAnswers(tx, state)).filter(({ id }) => id !== used.id));
  await tx.db
    .updateTable('chat_messages')
    .set({ answers })
    .where('id', '=', state.question ?? 0)
    .execute();
}

async function findAnswer(tx: Tx, state: RobotState, reply: Reply): Promise<OfferedAnswer> {
  const isOlder = /^\d+$/.test(reply.question ?? '') && Number(reply.question) !== state.question;
  const answer = (await openAnswers(tx, state)).find(({ id, type }) => id === reply.id_answer && type !== 'link');
  if (answer && !isOlder) return answer;
  const text = {
    ru: 'Этого ответа нет в последнем вопросе робота',
    en: 'This is not an answer to the chatbot’s latest question',
  };
  throw new Refusal(409, 'stale_answer', text, 'id_answer');
}

/** Checks what was typed, notes it in `state`, and returns the answer as the chat shows it. */
function takeValue(tx: Tx, chat: Chat, state: RobotState, answer: OfferedAnswer, typed: string): string {
  const refuse = (problem: Text): Refusal => new Refusal(400, 'invalid', problem, 'message');
  if (answer.type === 'list') {
    state.arrival = answer.arrival ?? state.arrival;
    return answer.text;
  }
  if (typed === '') throw refuse(formatProblems['not-blank']);
  if (answer.type === 'date') {
    if (!isDay(typed)) throw refuse({ ru: 'Нужна дата в виде 2027-06-30', en: 'Enter a date such as 2027-06-30' });
    if (typed < addDays(today(tx), -1)) throw refuse({ ru: 'Эта дата уже прошла', en: 'This date has passed' });
    state.arrival = typed;
    return formatDay(typed, chat.language, { day: 'numeric', month: 'long', year: 'numeric' });
  }
  if (answer.type === 'number') {
    const [value, max] = [/^\d+$/.test(typed) ? Number(typed) : 0, answer.max ?? MAX_PLAIN_NUMBER];
    if (value < 1 || value > max) {
      throw refuse({ ru: `Нужно целое число от 1 до ${max}`, en: `Enter a whole number from 1 to ${max}` });
    }
    if (answer.into) state[answer.into] = value;
    return String(value);
  }
  return typed;
}

export async function answerRobot(tx: Tx, chat: Chat, reply: Reply): Promise<Outcome> {
  const state = fromJson(chat.robot);
  const answer = await findAnswer(tx, state, reply);
  const text = takeValue(tx, chat, state, answer, reply.message?.trim() ?? '');
  if (answer.language) await updateChat(tx, chat, { language: answer.language });

  // Only a person can act on free text, so it always goes to reception.
  if (answer.type === 'text') {
    const sent = await sendToReception(tx, chat, { text, files: [], clientId: undefined });
    if (answer.next) sent.messages.push(...(await runStep(tx, chat, state, answer)));
    else await withdrawAnswer(tx, state, answer);
    return sent;
  }
  const callsOperator = stepAfter(tx.hotel, answer).step.do === 'operator';
  const echo = await post(tx, chat, [{ author: callsOperator ? 'guest' : 'choice', text }]);
  return { messages: [...echo, ...(await runStep(tx, chat, state, answer))], first: false };
}
