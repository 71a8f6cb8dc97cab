import type { SpecialOffer } from '@contract/api/content';
import { type Day, isDay } from '@contract/dates';
import type { Language } from '@contract/language';
import { mediaPath, today } from '../../hotel/lookup';
import { fillIn } from '../../hotel/placeholders';
import { isYearly, type Offer } from '../../hotel/settings/content';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';

function inYear(year: number, day: string): Day {
  return isDay(`${year}-${day}`) ? `${year}-${day}` : `${year}-02-28`;
}

/** A yearly offer's dates are those of the season under way, or else of the next. */
function validity({ from, to }: Offer, day: Day): { from: Day | null; to: Day | null } {
  if (!from || !to || !isYearly(from)) return { from: from ?? null, to: to ?? null };
  const thisYear = Number(day.slice(0, 4));
  const lastYear = inYear(thisYear, to) < day ? thisYear + 1 : thisYear;
  return { from: inYear(from <= to ? lastYear : lastYear - 1, from), to: inYear(lastYear, to) };
}

/** Null for an offer that has ended. */
function presentOffer(ctx: Context, offer: Offer, language: Language): SpecialOffer | null {
  const day = today(ctx);
  const { from, to } = validity(offer, day);
  if (to !== null && to < day) return null;
  const current = from === null || from <= day;
  const query = offer.promo ? `?promo=${encodeURIComponent(offer.promo)}` : '';
  return {
    id: offer.id,
    title: offer.title[language],
    summary: offer.summary[language],
    badge: offer.badge[language],
    picture: mediaPath(offer.picture),
    from,
    to,
    current,
    link: current ? `/booking/index${query}` : null,
    promo: current ? (offer.promo ?? null) : null,
  };
}

export function listOffers(ctx: Context, language: Language): SpecialOffer[] {
  return ctx.hotel.offers
    .flatMap((offer) => presentOffer(ctx, offer, language) ?? [])
    .sort((a, b) => Number(b.current) - Number(a.current));
}

export function fullOffer(ctx: Context, id: number, language: Language): SpecialOffer & { text: string } {
  const offer = ctx.hotel.offers.find((candidate) => candidate.id === id);
  const shown = offer && presentOffer(ctx, offer, language);
  if (!shown) {
    throw notFound({
      ru: 'Это предложение закончилось. Посмотрите другие',
      en: 'This offer has ended. Have a look at the others',
    });
  }
  return { ...shown, text: fillIn(offer.text[language], ctx.hotel, language) };
}
