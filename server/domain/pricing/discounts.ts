import { DISCOUNT_KINDS, type Discount } from '@contract/api/itinerary';
import type { Day } from '@contract/dates';
import { allocate, KOPECKS_PER_ROUBLE, percentOf, sum, type Kopecks } from '@contract/money';
import type { Hotel } from '../../hotel/settings/schema';
import { beforeDiscountOf, linesOf, takeOff, totalOf } from './lines';
import { isInSeason } from './rates';
import type { Line, Sale, PromoRule } from './sale';

/** Whom a price is for. */
export interface Buyer {
  /** The signed-in guest, who gets the member price. */
  userId: number | null;
  /** A code that this buyer may use. */
  promo?: PromoRule;
  /** Points that the buyer has and wants to spend. */
  points?: number;
}

/** One room's lines, or the extras'. Each group is rounded by itself, so the offers of a search add up to the booking. */
export interface LineGroup {
  category: string | null;
  lines: Line[];
}

export const promoOffIn = (lines: readonly Line[]): Kopecks => sum(lines.map((line) => line.promoOff ?? 0));
export const pointsOffIn = (lines: readonly Line[]): Kopecks => sum(lines.map((line) => line.pointsOff ?? 0));
export const agreedOffIn = (lines: readonly Line[]): Kopecks => sum(lines.map((line) => line.agreedOff ?? 0));
export const pointsIn = (lines: readonly Line[]): number => Math.round(pointsOffIn(lines) / KOPECKS_PER_ROUBLE);
export const beforePointsOf = (lines: readonly Line[]): Kopecks => totalOf(lines) + pointsOffIn(lines);

export function discountsOf(lines: readonly Line[]): Discount[] {
  const [promo, points, agreed] = [promoOffIn(lines), pointsOffIn(lines), agreedOffIn(lines)];
  const amounts = { member: beforeDiscountOf(lines) - totalOf(lines) - promo - points - agreed, promo, points, agreed };
  return DISCOUNT_KINDS.map((kind) => ({ kind, amount: amounts[kind] })).filter(({ amount }) => amount > 0);
}

export function coversNight({ stayFrom, stayTo }: PromoRule, night: Day): boolean {
  return isInSeason({ from: stayFrom, to: stayTo }, night);
}

export function coversCategory({ categories }: PromoRule, category: string): boolean {
  return categories?.includes(category) ?? true;
}

function applyPromo(rule: PromoRule, groups: readonly LineGroup[]): void {
  const covered = groups.map(({ category, lines }) =>
    category !== null && coversCategory(rule, category)
      ? lines.filter(({ night }) => night !== null && coversNight(rule, night))
      : [],
  );
  if (rule.percent === undefined) takeOff(covered.flat(), rule.amount ?? 0, 'promoOff');
  else for (const lines of covered) takeOff(lines, percentOf(totalOf(lines), rule.percent), 'promoOff');
}

/** The most points that may pay for one group. */
export function pointsCap(hotel: Hotel, lines: readonly Line[]): number {
  return Math.floor(percentOf(beforePointsOf(lines), hotel.loyalty.maxPointsShare) / KOPECKS_PER_ROUBLE);
}

export function maxPointsFor(hotel: Hotel, sale: Sale): number {
  const groups = [...sale.rooms.map((room) => room.position), null];
  return sum(groups.map((room) => pointsCap(hotel, linesOf(sale, room))));
}

export function spendPoints(lines: readonly Line[], points: number): void {
  takeOff(lines, points * KOPECKS_PER_ROUBLE, 'pointsOff');
}

/** Member, then promo code, then points. Each group gets whole points, so cancelling a room returns whole points. */
export function applyDiscounts(hotel: Hotel, { userId, promo, points = 0 }: Buyer, groups: readonly LineGroup[]): void {
  if (userId !== null) {
    for (const { lines } of groups) takeOff(lines, percentOf(totalOf(lines), hotel.loyalty.memberDiscount));
  }
  if (promo) applyPromo(promo, groups);
  if (points === 0) return;
  const caps = groups.map(({ lines }) => pointsCap(hotel, lines));
  const shares = allocate(Math.min(points, sum(caps)), caps);
  groups.forEach(({ lines }, index) => spendPoints(lines, shares[index] ?? 0));
}

/** A search prices each room apart, so a code worth a fixed sum, and the points, are divided evenly among them. */
export function shareOf(buyer: Buyer, index: number, rooms: number): Buyer {
  if (rooms === 1) return buyer;
  const part = (whole: number): number => Math.floor(whole / rooms) + (index < whole % rooms ? 1 : 0);
  const { promo, points = 0 } = buyer;
  return {
    ...buyer,
    promo: promo?.amount === undefined ? promo : { ...promo, amount: part(promo.amount) },
    points: part(points),
  };
}

/** The sale with other lines, and the sums that follow from them. */
export function withLines(sale: Sale, lines: Line[]): Sale {
  return { ...sale, lines, discounts: discountsOf(lines), total: totalOf(lines) };
}
