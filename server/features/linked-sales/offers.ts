import type { Input } from '@contract/api';
import type { LinkedOffer, LinkedOffers } from '@contract/api/linked-sales';
import type { Language } from '@contract/language';
import { isProtected } from '@contract/loopback';
import { linkedCategories } from '../../domain/inventory/linked';
import { categoryOfRoomType } from '../../domain/link/room-types';
import { readLink } from '../../domain/link/state';
import { assertBookableDates } from '../../domain/pricing/dates';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Caller } from '../../platform/http/caller';
import { itemName, type PmsOffer } from '../../providers/pms/provider';
import { knownOffers } from './cache';

/** Another system's link goes into a button and a QR code, so it is https, or else on this very machine. */
function safeLink(link: string | null | undefined): string | null {
  if (!link || !URL.canParse(link)) return null;
  const url = new URL(link);
  return isProtected(url) ? url.href : null;
}

async function presentOffers(ctx: Context, offers: readonly PmsOffer[], language: Language): Promise<LinkedOffer[]> {
  const plans = (await readLink(ctx))?.catalog.ratePlans ?? [];
  return offers
    .flatMap((offer) => {
      const category = categoryOfRoomType(ctx, offer.roomTypeId);
      if (!category || offer.free < 1) return [];
      const plan = plans.find(({ id }) => id === offer.ratePlanId);
      return {
        category: category.id,
        tariff: plan ? itemName(plan, language) : null,
        free: offer.free,
        total: offer.total,
        has_meal: offer.meal !== null,
        is_free_to_cancel: offer.isFreeToCancel && (offer.freeUntil ?? Infinity) > ctx.now(),
        free_until: offer.freeUntil,
        link: safeLink(offer.link),
      };
    })
    .sort((a, b) => a.total - b.total);
}

export async function findLinkedOffers(
  ctx: Context,
  caller: Caller,
  { start, finish, adults, children = [] }: Input<'POST /booking/linked-offers'>,
  language: Language,
): Promise<LinkedOffers> {
  assertBookableDates(ctx, start, finish);
  const categories = [...(await linkedCategories(ctx))];
  // After midnight the linked system no longer sells the night in progress.
  const isSold = categories.length > 0 && start >= today(ctx);
  const known = isSold ? await knownOffers(ctx, caller, { start, finish, adults, children }) : null;
  return {
    categories,
    offers: known && (await presentOffers(ctx, known.offers, language)),
    stale_since: known && !known.isFresh ? known.readAt : null,
    page: safeLink(ctx.hotel.website),
  };
}
