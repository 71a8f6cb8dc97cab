import type { ChatManager } from '@contract/api/chat';
import { zoneName } from '@contract/chat';
import { wallClock } from '@contract/dates';
import type { Language } from '@contract/language';
import { mediaPath } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';

export function presentManager({ hotel, now }: Context, language: Language): ChatManager {
  const { name, photo, from, to } = hotel.chat.manager;
  const { time } = wallClock(now(), hotel.timezone);
  // Hours may run past midnight; equal ones mean round the clock.
  const online = from < to ? time >= from && time < to : time >= from || time < to;
  return {
    name: name[language],
    photo: mediaPath(photo),
    online,
    hours: { from, to, zone: zoneName(hotel.timezone, now()) },
  };
}

export function operatorNotice(ctx: Context, language: Language): string {
  const { online, hours } = presentManager(ctx, language);
  const time = `${hours.from} (${hours.zone})`;
  const notice = online
    ? {
        ru: 'Ваш вопрос передан оператору. Ответ придёт сюда, в чат.',
        en: 'Your question has been passed to reception. We will reply here.',
      }
    : {
        ru: `Ваш вопрос передан оператору. Сейчас мы не в сети и ответим после ${time}.`,
        en: `Your question has been passed to reception. We are offline now, and will answer after ${time}.`,
      };
  return notice[language];
}
