import type { Offer } from '@contract/api/search';
import { type Day, nightsOf } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { today } from '../../hotel/lookup';
import type { Category, Tariff } from '../../hotel/settings/pricing';
import { pacer } from '../../platform/base/pace';
import type { Context } from '../../platform/core/context';
import type { Stock } from '../inventory/stock';
import { cancellationRule, termsAt } from './cancellation';
import { mealFor } from './choices';
import { opens } from './code-tariffs';
import { applyDiscounts, type Buyer, shareOf } from './discounts';
import { beforeDiscountOf, roomLines, totalOf } from './lines';
import { extraBedsNeeded, fits } from './occupancy';
import { isPaidOnBooking } from './prepayment';
import { isEarlyEnough, isOnSale } from './rates';
import type { CancellationRule, Line } from './sale';
import { Seating } from './seating';
import { brokenRule } from './stay-rules';
import type { Party } from './wish';

export interface Wanted {
  start: Day;
  finish: Day;
  parties: readonly Party[];
  buyer: Buyer;
}

/** A category that is on sale for a stay, whoever comes. */
interface OnSale {
  category: Category;
  free: number;
  tariffs: Tariff[];
}

/** What is on sale for a stay, and which of it suits each party. Nothing has been priced yet. */
interface Shelf {
  nights: Day[];
  onSale: Map<string, OnSale>;
  wishes: string[][];
  free: Map<string, number>;
}

/** Prices offers against one snapshot of the stock. Each party's offers are priced once, and only if all can be housed. */
export class OfferFinder {
  private readonly pace = pacer();
  private readonly today: Day;
  private readonly ctx: Context;

  constructor(
    ctx: Context,
    private readonly stock: Stock,
  ) {
    // A copy, since the settings may be saved while it pauses.
    this.ctx = { ...ctx };
    this.today = today(ctx);
  }

  /** The categories that each party can take without leaving another party with no room. */
  async categories(wanted: Wanted): Promise<string[][]> {
    const { wishes, free } = await this.shelfFor(wanted);
    const seating = new Seating(wishes, free);
    return wishes.map((_, index) => seating.choicesOf(index));
  }

  /** Each party's offers in those categories, cheapest first. */
  async offers(wanted: Wanted): Promise<Offer[][]> {
    const shelf = await this.shelfFor(wanted);
    const seating = new Seating(shelf.wishes, shelf.free);
    const offers: Offer[][] = [];
    const [now, rules] = [this.ctx.now(), new Map<Tariff, CancellationRule>()];
    // A tariff's terms are the same for every category.
    const ruleFor = (tariff: Tariff): CancellationRule => {
      const rule = rules.get(tariff) ?? cancellationRule(this.ctx.hotel, tariff, wanted.start);
      rules.set(tariff, rule);
      return rule;
    };
    for (const [index, party] of wanted.parties.entries()) {
      const own: Offer[] = [];
      await this.priceEach(wanted, shelf, index, seating.choicesOf(index), ({ category, free }, tariff, lines) =>
        own.push({
          category: category.id,
          tariff: tariff.id,
          free,
          total: totalOf(lines),
          before_discount: beforeDiscountOf(lines),
          extra_beds: extraBedsNeeded(this.ctx.hotel, category, party),
          terms: termsAt(ruleFor(tariff), lines, now),
        }),
      );
      offers.push(own.sort((a, b) => a.total - b.total));
    }
    return offers;
  }

  /** The total when each party in turn takes its cheapest offer; null if the stay cannot be booked. */
  async cheapest(wanted: Wanted): Promise<Kopecks | null> {
    const shelf = await this.shelfFor(wanted);
    const wishes = [...shelf.wishes];
    let total = 0;
    for (const index of wishes.keys()) {
      const choices = new Seating(wishes, shelf.free).choicesOf(index);
      if (choices.length === 0) return null;
      let least = Infinity;
      await this.priceEach(wanted, shelf, index, choices, ({ category }, _tariff, lines) => {
        const price = totalOf(lines);
        if (price < least) [least, wishes[index]] = [price, [category.id]];
      });
      total += least;
    }
    return total;
  }

  private async shelfFor({ start, finish, parties, buyer }: Wanted): Promise<Shelf> {
    await this.pace();
    const { hotel, providers } = this.ctx;
    const nights = nightsOf(start, finish);
    // With no way to take the money in advance, a prepaid tariff cannot be booked.
    const bookable = hotel.tariffs
      .filter((tariff) => nights.length >= tariff.minNights && isEarlyEnough(tariff, this.today, start))
      .filter((tariff) => providers.payments || !isPaidOnBooking(tariff));
    const onSale = hotel.categories.flatMap((category): OnSale[] => {
      const free = this.stock.free(category, nights);
      if (free === 0 || brokenRule(hotel, { category: category.id, start, finish })) return [];
      const tariffs = bookable
        .filter((tariff) => isOnSale(tariff, category, this.today))
        .filter((tariff) => !tariff.codeOnly || opens(buyer.promo, tariff.id, category.id, nights));
      return tariffs.length > 0 ? [{ category, free, tariffs }] : [];
    });
    return {
      nights,
      onSale: new Map(onSale.map((each) => [each.category.id, each])),
      wishes: parties.map((party) =>
        onSale.filter(({ category }) => fits(hotel, category, party)).map(({ category }) => category.id),
      ),
      free: new Map(onSale.map(({ category, free }) => [category.id, free])),
    };
  }

  /** Hands over the discounted lines of the party at `index`, for each tariff of each of `categories`. */
  private async priceEach(
    { parties, buyer }: Wanted,
    shelf: Shelf,
    index: number,
    categories: readonly string[],
    take: (onSale: OnSale, tariff: Tariff, lines: Line[]) => unknown,
  ): Promise<void> {
    const { hotel } = this.ctx;
    const { adults, children = [] } = parties[index] as Party;
    const share = shareOf(buyer, index, parties.length);
    for (const onSale of categories.flatMap((id) => shelf.onSale.get(id) ?? [])) {
      const { category } = onSale;
      const extraBeds = extraBedsNeeded(hotel, category, { adults, children });
      for (const tariff of onSale.tariffs) {
        const meal = mealFor(hotel, tariff);
        const room = { category, tariff, adults, children, bed: null, meal, extraBeds, cots: 0 };
        const lines = roomLines(hotel, this.stock, room, 0, shelf.nights);
        applyDiscounts(hotel, share, [{ category: category.id, lines }]);
        take(onSale, tariff, lines);
      }
      await this.pace();
    }
  }
}
