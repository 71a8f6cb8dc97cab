import type { PromoResult } from '@contract/api/search';
import { type Day, formatDay, MINUTE_MS, nightsOf } from '@contract/dates';
import { type Language, plural, type Text } from '@contract/language';
import { formatMoney } from '@contract/money';
import { normalizePhone } from '@contract/phone';
import { nameOf, today } from '../../hotel/lookup';
import { formatSeasonDay } from '../../hotel/settings/pricing';
import { findPromo, foldCode, type PromoCode } from '../../hotel/settings/promos';
import type { Hotel } from '../../hotel/settings/schema';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { type Caller, originOf } from '../../platform/http/caller';
import { countUse, limitOf, tooManyRequests } from '../../services/limits/allowances';
import { stillStands } from '../inventory/holds';
import { coversCategory, coversNight } from './discounts';
import type { PromoRule } from './sale';

const WRONG_GUESSES = 20;
const GUESS_WINDOW_MS = 10 * MINUTE_MS;

/** As much of a stay as is known when the code is typed. */
export interface SaleOutline {
  start?: Day;
  finish?: Day;
  categories?: readonly string[];
}

/** With a `rule` the code applies and `text` describes it; without one, `text` says why not. */
export interface Verdict {
  code: string;
  text: Text;
  rule?: PromoRule;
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
  if (nights && !nights.some((night) => coversNight(rule, night))) {
    return inBoth((language) => {
      const [from, to] = [rule.stayFrom, rule.stayTo].map((day) => formatSeasonDay(day ?? '', language));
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
    return { ru: 'Этот промокод уже использован', en: 'This promo code has been used up' };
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
  return { ru: 'Это личный промокод другого гостя', en: "This is another guest's personal promo code" };
}

function dateProblem({ from, to }: PromoCode, day: Day): Text | null {
  if (to !== undefined && day > to) return { ru: 'Срок действия промокода истёк', en: 'This promo code has expired' };
  if (from === undefined || day >= from) return null;
  return {
    ru: `Промокод начнёт действовать ${formatDay(from, 'ru')}`,
    en: `This promo code starts on ${formatDay(from, 'en')}`,
  };
}

function describe({ title, percent, amount = 0 }: PromoCode): Text {
  return inBoth((language) => {
    const size = percent === undefined ? formatMoney(amount, language) : `${percent.toLocaleString(language)}%`;
    return title
      ? { ru: `${title.ru}: скидка ${size}`, en: `${title.en}: ${size} off` }
      : { ru: `Скидка ${size}`, en: `${size} off` };
  });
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
      en: 'Your promo code was not found! Please try to enter another one',
    };
    return { code: typed.trim(), text };
  }
  const { code, percent, amount, stayFrom, stayTo, minNights, categories } = promo;
  const rule = { code, percent, amount, stayFrom, stayTo, minNights, categories };
  const problem =
    dateProblem(promo, today(ctx)) ??
    (await ownerProblem(ctx, promo, userId)) ??
    (await limitProblem(ctx, promo, userId)) ??
    misfitOf(ctx.hotel, rule, outline);
  return problem ? { code, text: problem } : { code, text: describe(promo), rule };
}

export function presentVerdict({ code, text, rule }: Verdict, language: Language): PromoResult {
  return { code, applied: rule !== undefined, message: text[language] };
}

/** Past the limit right codes are refused too, or the refusal itself would tell them from wrong ones. */
export async function limitPromoGuesses(ctx: Context, caller: Caller, typed: string | undefined): Promise<void> {
  const limit = limitOf(ctx, undefined, WRONG_GUESSES);
  if (!typed?.trim() || limit === Infinity) return;
  const key = `promo guesses ${originOf(caller)}`;
  const spent = await ctx.db
    .selectFrom('rate_counters')
    .select('resets_at')
    .where('key', '=', hashOf(key))
    .where('used', '>=', limit)
    .where('resets_at', '>', ctx.now())
    .executeTakeFirst();
  if (spent) throw tooManyRequests(ctx, spent.resets_at);
  if (findPromo(ctx.hotel, typed)) return;
  // One mistyped code rides along with every search, and is still one guess.
  const { used } = await countUse(ctx, `${key} ${foldCode(typed)}`, GUESS_WINDOW_MS);
  if (used === 1) await countUse(ctx, key, GUESS_WINDOW_MS);
}
