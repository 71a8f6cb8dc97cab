import { nightsOf } from '@contract/dates';
import { type Language, plural, type Text } from '@contract/language';
import { nameOf, requireItem, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Tariff } from '../../hotel/settings/pricing';
import { Refusal } from '../../platform/base/refusal';
import { lists, opens } from './code-tariffs';
import { isEarlyEnough } from './rates';
import type { PromoRule, Sale, SoldRoom } from './sale';
import { brokenRule, describeRule } from './stay-rules';
import type { Wish } from './wish';

// The conditions of sale that refuse a guest, and that staff may override once they are told.

export interface Breach {
  code: string;
  field: string;
  fact: Text;
  /** What a guest can do about it. */
  advice: Text;
}

export interface AskedRoom extends Pick<SoldRoom, 'category' | 'tariff' | 'start' | 'finish'> {
  field: string;
}

const ANOTHER_TARIFF = { ru: 'Выберите другой тариф', en: 'Choose another rate' };

const RULE_ADVICE = {
  no_arrival: { field: 'start', advice: { ru: 'Выберите другой день заезда', en: 'Choose another arrival day' } },
  min_nights: {
    field: 'finish',
    advice: { ru: 'Добавьте ночи или выберите другие даты', en: 'Add nights, or choose other dates' },
  },
};

function stayBreach({ hotel }: Context, room: AskedRoom, was: SoldRoom | undefined): Breach[] {
  const broken = brokenRule(hotel, room, was);
  return broken ? [{ code: broken.rule, fact: describeRule(broken), ...RULE_ADVICE[broken.rule] }] : [];
}

function earlyBreach(ctx: Context, tariff: Tariff, { start, field }: AskedRoom): Breach[] {
  if (isEarlyEnough(tariff, today(ctx), start)) return [];
  const [name, days] = [nameOf(tariff), tariff.minDaysAhead ?? 0];
  const fact = {
    ru: `Тариф «${name.ru}» бронируют не позднее чем за ${days} ${plural(days, 'ru', { one: 'день', few: 'дня', other: 'дней' })} до заезда`,
    en: `The rate “${name.en}” must be booked at least ${days} ${plural(days, 'en', { one: 'day', other: 'days' })} before arrival`,
  };
  return [{ code: 'too_late_for_tariff', field: `${field}.tariff`, fact, advice: ANOTHER_TARIFF }];
}

function codeBreach(
  tariff: Tariff,
  { category, start, finish, field }: AskedRoom,
  promo: PromoRule | undefined,
): Breach[] {
  const nights = nightsOf(start, finish);
  if (!tariff.codeOnly || (opens(promo, tariff.id, category, nights) && nights.length >= (promo?.minNights ?? 1)))
    return [];
  const name = nameOf(tariff);
  const fact = lists(promo, tariff.id)
    ? {
        ru: `Промокод не открывает тариф «${name.ru}» на эти даты в этом номере`,
        en: `The promo code does not unlock the rate “${name.en}” for this room on these dates`,
      }
    : {
        ru: `Тариф «${name.ru}» продаётся только по промокоду`,
        en: `The rate “${name.en}” is sold only with a promo code`,
      };
  return [{ code: 'tariff_needs_code', field: `${field}.tariff`, fact, advice: ANOTHER_TARIFF }];
}

/** `promo` is the code that applies. */
export function breachesOfSale(ctx: Context, { start, finish, rooms }: Wish, promo?: PromoRule): Breach[] {
  return rooms.flatMap((choice, index) => {
    const room = { ...choice, start, finish, field: `rooms[${index}]` };
    const tariff = requireItem(ctx.hotel.tariffs, room.tariff, `${room.field}.tariff`, 'unknown_tariff');
    return [...stayBreach(ctx, room, undefined), ...earlyBreach(ctx, tariff, room), ...codeBreach(tariff, room, promo)];
  });
}

/** Only what a change adds or alters is judged. */
export function breachesOfChange(ctx: Context, old: Sale, room: AskedRoom, was: SoldRoom | undefined): Breach[] {
  const tariff = ctx.hotel.tariffs.find(({ id }) => id === room.tariff);
  const isSameTariff = was?.tariff === room.tariff;
  const isSameRate = isSameTariff && was.category === room.category;
  if (isSameRate && room.start === was.start && room.finish === was.finish) return [];
  const addsNights = !isSameRate || room.start < was.start || room.finish > was.finish;
  // A room that got its tariff with no code, as at the desk, has no code's conditions to meet.
  const needsCode = !isSameTariff || lists(old.promo, room.tariff);
  return [
    ...stayBreach(ctx, room, was),
    ...(tariff && addsNights ? earlyBreach(ctx, tariff, room) : []),
    ...(tariff && needsCode ? codeBreach(tariff, room, old.promo) : []),
  ];
}

export function assertNoBreach([breach]: readonly Breach[]): void {
  if (!breach) return;
  const { code, field, fact, advice } = breach;
  throw new Refusal(400, code, { ru: `${fact.ru}. ${advice.ru}`, en: `${fact.en}. ${advice.en}` }, field);
}

export function presentBreaches(breaches: readonly Breach[], language: Language): { overridden?: string[] } {
  return breaches.length > 0 ? { overridden: [...new Set(breaches.map(({ fact }) => fact[language]))] } : {};
}
