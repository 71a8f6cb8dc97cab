import type { Language } from '@contract/language';
import type { Alternative, Availability, Restriction } from '@contract/api/search';
import { addDays, daysBetween } from '@contract/dates';
import { lastArrival, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Hotel } from '../../hotel/settings/schema';
import { groupBy } from '../../platform/db/batches';
import { readStock, type Stock } from '../inventory/stock';
import { tariffsKnownWith } from './code-tariffs';
import { fits } from './occupancy';
import { OfferFinder, type Wanted } from './offers';
import { type BrokenRule, brokenRule, describeRule } from './stay-rules';
import type { Party } from './wish';

const MAX_ALTERNATIVES = 4;

const within = (ctx: Context, changes: Partial<Hotel>): Context => ({ ...ctx, hotel: { ...ctx.hotel, ...changes } });

/** Stays that can be booked, nearest first. Each arrival gets the first of `lengths` that it can. */
async function findAlternatives(
  ctx: Context,
  wanted: Wanted,
  lengths: number[],
  most = MAX_ALTERNATIVES,
): Promise<Alternative[]> {
  const reach = ctx.hotel.booking.alternativeDays;
  const stock = await readStock(
    ctx,
    addDays(wanted.start, -reach),
    addDays(wanted.start, reach + Math.max(...lengths)),
  );
  const finder = new OfferFinder(ctx, stock);
  const [earliest, latest] = [today(ctx), lastArrival(ctx)];
  const shifts = [0, ...Array.from({ length: reach }, (_, index) => [index + 1, -index - 1]).flat()];
  const found: Alternative[] = [];
  for (const start of shifts.map((shift) => addDays(wanted.start, shift))) {
    if (start < earliest || start > latest) continue;
    for (const nights of lengths) {
      const finish = addDays(start, nights);
      const total = await finder.cheapest({ ...wanted, start, finish });
      if (total === null) continue;
      if (found.push({ start, finish, total }) === most) return found;
      break;
    }
  }
  return found;
}

/** The stay's own length, then each longer one that a stay rule asks for. */
function lengthsToTry({ stayRules }: Hotel, nights: number): number[] {
  const longer = stayRules.map(({ minNights }) => minNights).filter((length) => length > nights);
  return [nights, ...new Set(longer)].sort((a, b) => a - b);
}

export function exceedsCapacity({ hotel }: Context, { parties }: Wanted): boolean {
  return parties.some((party) => !hotel.categories.some((category) => fits(hotel, category, party)));
}

function obstacleFor(ctx: Context, wanted: Wanted): NonNullable<Availability['obstacle']> {
  if (exceedsCapacity(ctx, wanted)) return 'capacity';
  const tariffs = tariffsKnownWith(ctx.hotel, wanted.buyer.promo);
  return tariffs.every((tariff) => tariff.minNights > daysBetween(wanted.start, wanted.finish))
    ? 'min_nights'
    : 'sold_out';
}

const harshnessOf = (broken: BrokenRule): number =>
  broken.rule === 'min_nights' ? broken.nights : Number.MAX_SAFE_INTEGER;

/** The rules that alone keep a room from being offered. */
async function restrictionsOn(ctx: Context, stock: Stock, wanted: Wanted, language: Language): Promise<Restriction[]> {
  const { hotel } = ctx;
  const { start, finish } = wanted;
  const refused = hotel.categories.flatMap((category) => {
    const broken = brokenRule(hotel, { category: category.id, start, finish });
    return broken ? [{ category, broken }] : [];
  });
  if (refused.length === 0) return [];
  const otherwise = await new OfferFinder(within(ctx, { stayRules: [] }), stock).categories(wanted);
  if (otherwise.some((own) => own.length === 0)) return [];

  const suitedBy = (id: string): Party | undefined => wanted.parties.find((_, index) => otherwise[index]?.includes(id));
  const free = refused
    .filter(({ category }) => suitedBy(category.id))
    .sort((a, b) => harshnessOf(a.broken) - harshnessOf(b.broken));
  const lengths = lengthsToTry(hotel, daysBetween(start, finish));
  const restrictions: Restriction[] = [];
  for (const alike of groupBy(free, ({ broken }) => harshnessOf(broken)).values()) {
    const { category: first, broken } = alike[0] as (typeof free)[number];
    const categories = alike.map(({ category }) => category);
    const oneRoom = { ...wanted, parties: [suitedBy(first.id) as Party] };
    const [nearest] = await findAlternatives(within(ctx, { categories }), oneRoom, lengths, 1);
    restrictions.push({
      rule: broken.rule,
      categories: categories.map(({ id }) => id),
      message: describeRule(broken)[language],
      instead: nearest ? { start: nearest.start, finish: nearest.finish } : null,
    });
  }
  return restrictions;
}

export async function searchRooms(
  ctx: Context,
  wanted: Wanted,
  language: Language,
): Promise<Omit<Availability, 'promo' | 'exchange'>> {
  const nights = daysBetween(wanted.start, wanted.finish);
  const stock = await readStock(ctx, wanted.start, wanted.finish);
  const offers = await new OfferFinder(ctx, stock).offers(wanted);
  const restrictions = await restrictionsOn(ctx, stock, wanted, language);
  const [mildest] = restrictions;
  const obstacle = offers.some((own) => own.length === 0) ? (mildest?.rule ?? obstacleFor(ctx, wanted)) : null;
  const offersOtherDates = obstacle === 'sold_out' || (obstacle !== null && mildest !== undefined);
  return {
    nights,
    rooms: offers.map((own) => ({ offers: own })),
    obstacle,
    alternatives: offersOtherDates ? await findAlternatives(ctx, wanted, lengthsToTry(ctx.hotel, nights)) : [],
    ...(mildest && { restrictions }),
  };
}
