import type { Times } from '@contract/api/orders-catalog';
import {
  addDays,
  type Day,
  DAY_MS,
  formatInstant,
  type Instant,
  instantAt,
  MINUTE_MS,
  type TimeOfDay,
  wallClock,
} from '@contract/dates';
import type { Text } from '@contract/language';
import type { OrderKind } from '@contract/orders';
import { requireItem } from '../../hotel/lookup';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { REQUIRED } from './basket';
import { type Item, itemsOf, notOffered } from './items';
import { daysOnOffer, mostAtOnce, type Span, startsOnOffer } from './schedule';
import type { StoredOrder } from './stored';

export const SPA_LOCK = 'spa';

/** What is being timed. The order that is being changed does not stand in its own way. */
export interface Wanted {
  kind: OrderKind;
  item: Item;
  orderId?: number;
}

/** Treatments share the therapists, unless they have a capacity of their own. */
async function spaRoomCheck(ctx: Context, { kind, item, orderId = 0 }: Wanted): Promise<(start: Instant) => boolean> {
  const { spa } = ctx.hotel;
  if (kind !== 'spa' || !spa) return () => true;
  const capacityOf = (id?: string): number | undefined => spa.treatments.find((each) => each.id === id)?.capacity;
  const capacity = capacityOf(item.id);
  const competes = (id?: string): boolean => (capacity ? id === item.id : !capacityOf(id));
  const breakMs = spa.breakMinutes * MINUTE_MS;
  const rows = await ctx.db
    .selectFrom('orders')
    .select(['starts_at', 'ends_at', 'lines'])
    .where('kind', '=', 'spa')
    .where('ends_at', '>', ctx.now() - DAY_MS)
    .where('status', 'in', ['new', 'confirmed', 'done'])
    .where('id', '!=', orderId)
    .execute();
  const taken = rows
    .filter((row) => competes(fromJson(row.lines)[0]?.id))
    .map(({ starts_at, ends_at }) => ({ starts_at, ends_at: ends_at + breakMs }));
  const lengthMs = item.schedule.minutes * MINUTE_MS + breakMs;
  return (start) => mostAtOnce(taken, { starts_at: start, ends_at: start + lengthMs }) < (capacity ?? spa.therapists);
}

/** `own` is the time of the order that is being changed, which it may keep however near it is. */
async function presentTimes(ctx: Context, wanted: Wanted, asked?: Day, own?: Instant): Promise<Times> {
  const [{ timezone }, { schedule }, now] = [ctx.hotel, wanted.item, ctx.now()];
  const starts = [...startsOnOffer(schedule, now, timezone), ...(own && own > now ? [own] : [])];
  const free = starts.sort((a, b) => a - b).filter(await spaRoomCheck(ctx, wanted));
  const freeOn = (day: Day): Instant[] => {
    const [from, to] = [instantAt(day, '00:00', timezone), instantAt(addDays(day, 1), '00:00', timezone)];
    return free.filter((start) => start >= from && start < to);
  };
  const days = daysOnOffer(schedule, now, timezone).map((date) => ({ date, free: freeOn(date).length > 0 }));
  const date = asked ?? wallClock(free[0] ?? now, timezone).day;
  // An hour repeats when summer time ends, and is offered once.
  return { days, date, times: [...new Set(freeOn(date).map((start) => wallClock(start, timezone).time))] };
}

/** The free times of a treatment, a service or the kitchen. */
export function timesFor(
  ctx: Context,
  { kind, item: id, date }: { kind: OrderKind; item?: string; date?: Day },
  changed?: StoredOrder,
): Promise<Times> {
  const items = itemsOf(ctx.hotel, kind);
  const [first] = items;
  if (!first) throw notOffered();
  // Every dish shares the kitchen's hours.
  if (kind !== 'food' && id === undefined) throw invalid('item', REQUIRED);
  const item = kind === 'food' ? first : requireItem(items, id ?? '', 'item');
  const isSameItem = kind === 'food' || changed?.lines[0]?.id === item.id;
  return presentTimes(ctx, { kind, item, orderId: changed?.id }, date, isSameItem ? changed?.starts_at : undefined);
}

function whyNot(ctx: Context, { item }: Wanted, start: Instant, date: Day, isOnOffer: boolean): [string, Text] {
  const { leadMinutes, daysAhead } = item.schedule;
  if (isOnOffer) return ['slot_taken', { ru: 'Это время уже заняли', en: 'This time has just been taken' }];
  if (start < ctx.now()) return ['too_soon', { ru: 'Это время уже прошло', en: 'This time has passed' }];
  if (start < ctx.now() + leadMinutes * MINUTE_MS) {
    const text = {
      ru: `К этому времени мы не успеем: на подготовку нужно ${leadMinutes} мин`,
      en: `That is too soon: we need ${leadMinutes} minutes’ notice`,
    };
    return ['too_soon', text];
  }
  if (date > addDays(wallClock(ctx.now(), ctx.hotel.timezone).day, daysAhead)) {
    return [
      'too_far',
      { ru: 'На эту дату заказы ещё не принимаются', en: 'We are not taking orders for this date yet' },
    ];
  }
  return ['closed', { ru: 'На это время заказы не принимаются', en: 'We do not take orders for this time' }];
}

/** Refuses a time that is not free now, naming the nearest one that is. For the spa, hold `SPA_LOCK`. */
export async function requireTime(ctx: Context, wanted: Wanted, date: Day, time: TimeOfDay): Promise<Span> {
  const [{ timezone }, { schedule }] = [ctx.hotel, wanted.item];
  const start = instantAt(date, time, timezone);
  const onOffer = startsOnOffer(schedule, ctx.now(), timezone);
  const hasRoom = await spaRoomCheck(ctx, wanted);
  const isOnOffer = onOffer.includes(start);
  if (isOnOffer && hasRoom(start)) return { starts_at: start, ends_at: start + schedule.minutes * MINUTE_MS };

  const [code, { ru, en }] = whyNot(ctx, wanted, start, date, isOnOffer);
  const [nearest] = onOffer.filter(hasRoom).sort((a, b) => Math.abs(a - start) - Math.abs(b - start) || b - a);
  if (nearest === undefined) {
    const text = { ru: `${ru}. Свободного времени не осталось`, en: `${en}. No other times are available` };
    throw new Refusal(409, code, text, 'time', { nearest: null });
  }
  const text = {
    ru: `${ru}. Ближайшее свободное время — ${formatInstant(nearest, 'ru', timezone)}`,
    en: `${en}. The nearest available time is ${formatInstant(nearest, 'en', timezone)}`,
  };
  const shown = wallClock(nearest, timezone);
  throw new Refusal(409, code, text, 'time', { nearest: { date: shown.day, time: shown.time } });
}
