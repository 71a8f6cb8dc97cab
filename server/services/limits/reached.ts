import type { LimitName, ReachedLimit } from '@contract/api/limits';
import { type Day, DAY_MS, formatDay, type Instant, MINUTE_MS } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { fromJson, type Json, toJson } from '../../platform/db/tables';
import { latestPlausible } from './allowances';

declare module '../../platform/db/tables' {
  interface Tables {
    /** The last time that each turned a guest away, unless staff have seen it. */
    limits_reached: { name: LimitName; night: Day | null; bookings: Json<string[]>; reached_at: Instant };
  }
}

interface Reached {
  name: LimitName;
  night?: Day;
  /** Their numbers. Only the desk sees them. */
  bookings?: string[];
}

/** A refusal that the desk hears of. It is noted once its transaction has rolled back. */
export class LimitReached extends Refusal {
  constructor(
    readonly limit: Reached,
    { status, code, text, field, details }: Refusal,
  ) {
    super(status, code, text, field, details);
  }
}

const SHOWN_FOR_MS = DAY_MS;
const MAX_BOOKINGS = 20;

const MESSAGES: Record<LimitName, Text> = {
  'own-share': {
    ru: 'Один гость или адрес запросил больше своей доли номеров без оплаты на {night} и получил отказ. Проверьте, настоящие ли его брони; группу оформите сами.',
    en: 'One guest or address asked for more than their share of unpaid rooms on {night}, and was refused. Check that their bookings are real; book a group yourself.',
  },
  'unpaid-rooms': {
    ru: 'На {night} исчерпан лимит номеров без оплаты: гостям приходится входить по телефону или платить сразу. Проверьте, настоящие ли эти брони.',
    en: 'The cap on unpaid rooms is reached for {night}, so guests must sign in or pay at once. Check that these bookings are real.',
  },
  calls: {
    ru: 'Закончились звонки для входа на эти сутки. Выдавайте гостям код для входа сами; лимит может поднять управляющий.',
    en: 'Today’s limit on sign-in calls has been reached. Give guests a sign-in code yourself; a manager can raise the limit.',
  },
  'chat-storage': {
    ru: 'Закончилось место для файлов чата, отправлять можно только текст. Управляющий может удалить старые чаты или добавить места в настройках чата.',
    en: 'Chat files have filled their storage, so only text can be sent. A manager can delete old chats, or raise the limit in the chat’s settings.',
  },
  transfers: {
    ru: 'Гости передавали слишком много файлов одновременно, и некоторым пришлось повторить. Если это не проходит, сообщите тому, кто обслуживает сервер.',
    en: 'Guests sent too many files at once, and some had to try again. If it goes on, tell whoever runs the server.',
  },
  sockets: {
    ru: 'Открыто слишком много страниц отеля, и у части гостей они не обновляются сами. Если это не проходит, сообщите тому, кто обслуживает сервер.',
    en: 'Too many of the hotel’s pages are open, and some guests’ do not update by themselves. If it goes on, tell whoever runs the server.',
  },
  'linked-searches': {
    ru: 'Сайт израсходовал часовой запас запросов цен к TravelLine: гости видят прежние цены или не видят их вовсе. Киоски и стойка работают как обычно.',
    en: 'The site has spent the hour’s price requests to TravelLine, so guests see older prices or none. Kiosks and the desk work as usual.',
  },
};

/** When each process last wrote each limit down, so that a flood of refusals is not a flood of writes. */
const lastNoted = new WeakMap<Context['live'], Map<LimitName, Instant>>();

/** Call it outside a transaction. It never fails, since it only accompanies a refusal. */
export async function noteLimit(ctx: Context, { name, night, bookings = [] }: Reached): Promise<void> {
  const noted = lastNoted.get(ctx.live) ?? new Map<LimitName, Instant>();
  if (Math.abs(ctx.now() - (noted.get(name) ?? 0)) < MINUTE_MS) return;
  lastNoted.set(ctx.live, noted.set(name, ctx.now()));
  ctx.log.warn({ limit: name }, 'A limit of the hotel has been reached');
  const facts = { night: night ?? null, bookings: toJson(bookings.slice(0, MAX_BOOKINGS)), reached_at: ctx.now() };
  try {
    await ctx.db
      .insertInto('limits_reached')
      .values({ name, ...facts })
      .onConflict((row) => row.column('name').doUpdateSet(facts))
      .execute();
    ctx.live.announce(['staff'], { topic: 'limits' });
  } catch (error) {
    ctx.log.warn({ err: error }, 'The desk could not be told of a limit');
  }
}

export async function reachedLimits(ctx: Context, language: Language): Promise<ReachedLimit[]> {
  const rows = await ctx.db
    .selectFrom('limits_reached')
    .selectAll()
    .where('reached_at', '>', ctx.now() - SHOWN_FOR_MS)
    .where('reached_at', '<=', latestPlausible(ctx))
    .orderBy('reached_at', 'desc')
    .orderBy('name')
    .execute();
  return rows.map(({ name, night, bookings, reached_at }) => ({
    name,
    message: MESSAGES[name][language].replace('{night}', night ? formatDay(night, language) : ''),
    bookings: fromJson(bookings),
    at: reached_at,
  }));
}

export async function dismissLimit(ctx: Context, name: LimitName): Promise<void> {
  await ctx.db.deleteFrom('limits_reached').where('name', '=', name).execute();
  ctx.live.announce(['staff'], { topic: 'limits' });
}
