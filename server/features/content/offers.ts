import type { SpecialOffer } from '@contract/api/content';
import type { Language } from '@contract/language';
import { offerDates } from '@contract/offer-dates';
import { fillIn } from '@contract/placeholders';
import { mediaPath, today } from '../../hotel/lookup';
import { type Offer } from '../../hotel/settings/content';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';

/** Null for an offer that has ended. */
function presentOffer(ctx: Context, offer: Offer, language: Language): SpecialOffer | null {
  const day = today(ctx);
  const { from, to } = offerDates(offer, day);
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
