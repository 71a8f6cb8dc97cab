import { addDays, type Day, daysBetween, HOUR_MS, instantAt, MINUTE_MS, nightsOf } from '@contract/dates';
import { insertChat } from '../../features/chat/conversation';
import { markReadByStaff } from '../../features/chat/inbox';
import { issueKey } from '../../features/chat/keys';
import { listMessages, lockChat, post, updateChat } from '../../features/chat/messages';
import { savePerson } from '../../features/chat/person';
import { today } from '../../hotel/lookup';
import { staffIdOf } from '../../platform/base/actor';
import type { Tx } from '../../platform/core/transaction';
import { readMeta, writeMeta } from '../../platform/db/meta';
import { diceFor } from './dice';
import { backdated, madeUpIds } from './made-up';

const LATEST_CHAT = 'demo-chat';
const DAYS_OF_CHATS = 4;

const TALKS = [
  ['Добрый день! До скольки открыт бассейн?', 'Добрый день! До 22:00. Халаты и полотенца есть на месте.'],
  ['Можно принести ещё одно одеяло?', 'Конечно, горничная принесёт через десять минут.'],
  ['Где можно взять велосипеды?', 'У ресепшена. Их можно заказать и здесь, в разделе услуг.'],
  ['Подскажите, пожалуйста, пароль от Wi-Fi', 'Он на карточке у телевизора. Если не найдёте, мы подскажем.'],
  ['Можно оставить чемоданы после выезда?', 'Да, камера хранения у ресепшена. Это бесплатно.'],
  ['Есть ли на завтраке блюда без глютена?', 'Да. Скажите официанту, и он покажет их в меню.'],
  ['В номере не включается торшер', 'Простите! Мастер зайдёт в течение получаса.'],
] as const;

const talkOn = (day: Day): (typeof TALKS)[number] => TALKS[daysBetween('2000-01-01', day) % TALKS.length] ?? TALKS[0];

interface MadeUpChat {
  id: number;
  day: Day;
}

/** Does nothing if someone has answered or deleted the chat meanwhile. */
async function answerAndClose(tx: Tx, { id, day }: MadeUpChat): Promise<void> {
  const [question, ...others] = await listMessages(tx, id);
  if (question?.text !== talkOn(day)[0] || others.length > 0) return;
  const chat = await lockChat(tx, id);
  const answer = { author: 'staff', staffId: staffIdOf(tx.actor) ?? undefined, text: talkOn(day)[1] } as const;
  await markReadByStaff(tx, id, question.id);
  await post(backdated(tx, question.created_at + 4 * MINUTE_MS), chat, [answer]);
  await updateChat(tx, chat, { status: 'closed' });
}

async function ask(tx: Tx, day: Day): Promise<MadeUpChat | undefined> {
  const guests = await tx.db
    .selectFrom('bookings')
    .select(['name', 'surname'])
    .where('start', '<', day)
    .where('finish', '>', day)
    .where('status', 'in', ['checked_in', 'checked_out'])
    .where('language', '=', 'ru')
    .where('id', 'in', madeUpIds(tx))
    .orderBy('number')
    .execute();
  if (guests.length === 0) return undefined;
  const dice = diceFor(`chat ${day}`);
  const morning = instantAt(day, '09:00', tx.hotel.timezone) + dice.below(3 * HOUR_MS);
  const asking = backdated(tx, Math.min(morning, tx.now()));
  const chat = await insertChat(asking, 'ru', null);
  // Nobody holds the key, but without one the desk says that the guest has left the chat.
  await issueKey(tx, chat.id, null);
  await savePerson(tx, chat, { ...dice.pick(guests), phone: '', email: '' });
  await post(asking, chat, [{ author: 'guest', text: talkOn(day)[0] }]);
  return { id: chat.id, day };
}

/** One guest writes to reception each day. Today's question waits for an answer, and earlier ones have had theirs. */
export async function writeChats(tx: Tx): Promise<void> {
  const stored = await readMeta(tx.db, LATEST_CHAT);
  let latest = stored === undefined ? undefined : (JSON.parse(stored) as MadeUpChat);
  const tomorrow = addDays(today(tx), 1);
  for (const day of nightsOf(addDays(tomorrow, -DAYS_OF_CHATS), tomorrow)) {
    if (latest && latest.day >= day) continue;
    if (latest) await answerAndClose(tx, latest);
    latest = (await ask(tx, day)) ?? latest;
  }
  if (latest) await writeMeta(tx.db, LATEST_CHAT, JSON.stringify(latest));
}
