import type { Tariff } from '../../hotel/settings/pricing';
import type { PromoResult } from '@contract/api/search';
import { type Day, formatDay, nightsOf } from '@contract/dates';
import { type Language, plural, type Text } from '@contract/language';
import { normalizePhone } from '@contract/phone';
import { describePromo } from '@contract/promo-words';
import { nameOf, today } from '../../hotel/lookup';
import { findPromo, foldCode, type PromoCode } from '../../hotel/settings/promos';
import type { Hotel } from '../../hotel/settings/schema';
import { formatSeason } from '../../hotel/settings/seasons';
import type { Context } from '../../platform/core/context';
import { stillStands } from '../inventory/holds';
import { hasDiscount, lists } from './code-tariffs';
import { coversCategory, coversNight } from './discounts';
import { presentTariff } from './present';
import type { PromoRule } from './sale';

/** As much of a stay as is known when the code is typed. */
export interface SaleOutline {
  start?: Day;
  finish?: Day;
  categories?: readonly string[];
  tariffs?: readonly string[];
}

/** With a `rule` the code applies and `text` describes it; without one, `text` says why not. */
export interface Verdict {
  code: string;
  text: Text;
  rule?: PromoRule;
  /** The tariffs that it opens for these dates. */
  opened?: Tariff[];
}

const inBoth = (write: (language: Language) => Text): Text => ({ ru: write('ru').ru, en: write('en').en });

/** Why a rule gives this stay nothing; null if it fits. */
export function misfitOf(hotel: Hotel, rule: PromoRule, { start, finish, categories }: SaleOutline): Text | null {
  const nights = start && finish ? nightsOf(start, finish) : null;
  if (nights && nights.length < rule.minNights) {
    const word = plural(rule.minNights, 'ru', { one: 'ночи', other: 'ночей' });
    return {
      ru: `Промокод действует при проживании от ${rule.minNights} ${word}`,
      en: `This code is for stays of ${rule.minNights} nights or more`,
    };
  }
  const isCovered = (night: Day): boolean => coversNight(rule, night);
  if (nights && !(hasDiscount(rule) ? nights.some(isCovered) : nights.every(isCovered))) {
    return inBoth((language) => {
      const { from, to } = formatSeason({ from: rule.stayFrom, to: rule.stayTo }, language);
      return {
        ru: `Промокод действует на проживание с ${from} по ${to}`,
        en: `This code is for nights from ${from} to ${to}`,
      };
    });
  }
  if (categories && !categories.some((category) => coversCategory(rule, category))) {
    return inBoth((language) => {
      const covered = hotel.categories.filter(({ id }) => coversCategory(rule, id));
      const names = covered.map((category) => nameOf(category)[language]).join(', ');
      return {
        ru: `Промокод действует только на эти номера: ${names}`,
        en: `This code is only for these rooms: ${names}`,
      };
    });
  }
  return null;
}

/** A booking uses its code for as long as it stands. A hold stops counting by the clock. */
async function countUses(ctx: Context, code: string, exceptBookingId: number, userId?: number): Promise<number> {
  const { uses } = await ctx.db
    .selectFrom('bookings')
    .select(({ fn }) => fn.countAll<number>().as('uses'))
    .where('promo_code', '=', foldCode(code))
    .where('id', '!=', exceptBookingId)
    .where('status', 'not in', ['cancelled', 'expired'])
    .where(stillStands('hold_until', ctx.now()))
    .$if(userId !== undefined, (query) => query.where('user_id', '=', userId ?? 0))
    .executeTakeFirstOrThrow();
  return uses;
}

export async function limitProblem(
  ctx: Context,
  promo: PromoCode,
  userId: number | null,
  exceptBookingId = 0,
): Promise<Text | null> {
  const { code, maxUses, usesPerGuest } = promo;
  if (maxUses !== undefined && (await countUses(ctx, code, exceptBookingId)) >= maxUses)
    return { ru: 'Этот промокод уже использован', en: 'This promo code has been fully redeemed' };
  if (
    usesPerGuest !== undefined &&
    userId !== null &&
    (await countUses(ctx, code, exceptBookingId, userId)) >= usesPerGuest
  )
    return { ru: 'Вы уже использовали этот промокод', en: 'You have already used this promo code' };
  return null;
}

async function ownerProblem(ctx: Context, promo: PromoCode, userId: number | null): Promise<Text | null> {
  if (promo.phone === undefined && promo.usesPerGuest === undefined) return null;
  if (userId === null)
    return { ru: 'Чтобы применить этот промокод, войдите в профиль', en: 'Sign in to use this promo code' };
  if (promo.phone === undefined) return null;
  const user = await ctx.db.selectFrom('users').select('phone').where('id', '=', userId).executeTakeFirst();
  if (user?.phone === normalizePhone(promo.phone)) return null;
  return { ru: 'Это личный промокод другого гостя', en: 'This is another guest’s personal promo code' };
}

function dateProblem({ from, to }: PromoCode, day: Day): Text | null {
  if (to !== undefined && day > to) return { ru: 'Срок действия промокода истёк', en: 'This promo code has expired' };
  if (from === undefined || day >= from) return null;
  return {
    ru: `Промокод начнёт действовать ${formatDay(from, 'ru')}`,
    en: `This promo code starts on ${formatDay(from, 'en')}`,
  };
}

function describe(promo: PromoCode, opened: readonly Tariff[] = []): Text {
  const write = (language: Language): string =>
    describePromo(
      { ...promo, title: promo.title?.[language], tariffs: opened.map((tariff) => nameOf(tariff)[language]) },
      language,
    );
  return { ru: write('ru'), en: write('en') };
}

/** Runs when a code is typed, at every quote, and again under a lock when the booking is confirmed. */
export async function judgePromo(
  ctx: Context,
  typed: string,
  userId: number | null,
  outline: SaleOutline,
): Promise<Verdict> {
  const promo = findPromo(ctx.hotel, typed);
  if (!promo) {
    const text = {
      ru: 'Ваш промокод не найден! Попробуйте ввести другой',
      en: 'We could not find that promo code. Please check it, or try another',
    };
    return { code: typed.trim(), text };
  }
  const { code, percent, amount, tariffs, stayFrom, stayTo, minNights, categories } = promo;
  const rule = { code, percent, amount, tariffs, stayFrom, stayTo, minNights, categories };
  const problem =
    dateProblem(promo, today(ctx)) ??
    (await ownerProblem(ctx, promo, userId)) ??
    (await limitProblem(ctx, promo, userId)) ??
    misfitOf(ctx.hotel, rule, outline);
  if (problem) return { code, text: problem };

  const nights = outline.start && outline.finish ? nightsOf(outline.start, outline.finish) : [];
  const opened =
    tariffs && nights.every((night) => coversNight(rule, night))
      ? ctx.hotel.tariffs.filter(({ id }) => lists(rule, id))
      : undefined;
  const text = describe(promo, opened);
  // A code that has given the booking nothing must not be used up by it.
  const isUnused = !hasDiscount(rule) && outline.tariffs?.every((tariff) => !lists(rule, tariff));
  return isUnused ? { code, text, opened } : { code, text, opened, rule };
}

export function presentVerdict({ code, text, rule, opened }: Verdict, language: Language): PromoResult {
  return {
    code,
    applied: rule !== undefined,
    message: text[language],
    tariffs: opened?.map((tariff) => presentTariff(tariff, language)),
  };
}
