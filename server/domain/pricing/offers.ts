import type { Offer } from '@contract/api/search';
import { type Day, nightsOf } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { today } from '../../hotel/lookup';
import type { Tariff } from '../../hotel/settings/pricing';
import type { Context } from '../../platform/core/context';
import type { Stock } from '../inventory/stock';
import { cancellationRule, termsAt } from './cancellation';
import { mealFor } from './choices';
import { applyDiscounts, type Buyer, shareOf } from './discounts';
import { beforeDiscountOf, roomLines, totalOf } from './lines';
import { extraBedsNeeded, fits } from './occupancy';
import { isOnSale } from './rates';
import type { CancellationRule } from './sale';
import { canSeatAll } from './seating';
import type { Party } from './wish';

export interface Wanted {
  start: Day;
  finish: Day;
  parties: readonly Party[];
  buyer: Buyer;
}

/** Prices offers against one snapshot of the stock. */
export class OfferFinder {
  private readonly rules = new Map<string, CancellationRule>();
  private readonly today: Day;

  constructor(
    private readonly ctx: Context,
    private readonly stock: Stock,
  ) {
    this.today = today(ctx);
  }

  /** Each party's offers, cheapest first. An offer is left out if taking it would leave another party with no room. */
  offers({ start, finish, parties, buyer }: Wanted): Offer[][] {
    const nights = nightsOf(start, finish);
    const offers = parties.map((party, index) =>
      this.offersFor(party, start, nights, shareOf(buyer, index, parties.length)),
    );
    if (parties.length === 1) return offers;
    return offers.map((own, index) => own.filter((offer) => canSeat(offers.with(index, [offer]))));
  }

  /** The total when each party in turn takes its cheapest offer; null if the stay cannot be booked. */
  cheapest(wanted: Wanted): Kopecks | null {
    let offers = this.offers(wanted);
    let total = 0;
    for (const index of offers.keys()) {
      const choice = offers[index]?.find((offer) => canSeat(offers.with(index, [offer])));
      if (!choice) return null;
      offers = offers.with(index, [choice]);
      total += choice.total;
    }
    return total;
  }

  private offersFor(party: Party, start: Day, nights: readonly Day[], buyer: Buyer): Offer[] {
    const { hotel } = this.ctx;
    const offers: Offer[] = [];
    for (const category of hotel.categories) {
      const free = this.stock.free(category, nights);
      if (free === 0 || !fits(hotel, category, party)) continue;
      const extraBeds = extraBedsNeeded(hotel, category, party);
      for (const tariff of hotel.tariffs) {
        if (nights.length < tariff.minNights || !isOnSale(tariff, category, this.today)) continue;
        // With no way to take the money in advance, a prepaid tariff cannot be booked.
        if (tariff.irrevocable && !this.ctx.providers.payments) continue;
        const meal = mealFor(hotel, tariff);
        const room = {
          category,
          tariff,
          adults: party.adults,
          children: party.children ?? [],
          bed: null,
          meal,
          extraBeds,
          cots: 0,
        };
        const lines = roomLines(hotel, this.stock, room, 0, nights);
        applyDiscounts(hotel, buyer, [{ category: category.id, lines }]);
        offers.push({
          category: category.id,
          tariff: tariff.id,
          free,
          total: totalOf(lines),
          before_discount: beforeDiscountOf(lines),
          extra_beds: extraBeds,
          terms: termsAt(this.ruleFor(tariff, start), lines, this.ctx.now()),
        });
      }
    }
    return offers.sort((a, b) => a.total - b.total);
  }

  // Time zone arithmetic is the dearest step of a search, and it is the same for every category.
  private ruleFor(tariff: Tariff, start: Day): CancellationRule {
    const rule = this.rules.get(start + tariff.id) ?? cancellationRule(this.ctx.hotel, tariff, start);
    this.rules.set(start + tariff.id, rule);
    return rule;
  }
}

function canSeat(offers: readonly (readonly Offer[])[]): boolean {
  const free = new Map(offers.flat().map((offer) => [offer.category, offer.free]));
  return canSeatAll(
    offers.map((own) => own.map((offer) => offer.category)),
    free,
  );
}
