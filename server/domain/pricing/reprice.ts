import { addDays, type Day, daysBetween, instantAt, nightsOf, wallClock } from '@contract/dates';
import { type Kopecks, sum } from '@contract/money';
import type { Hotel } from '../../hotel/settings/schema';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import type { Stock } from '../inventory/stock';
import { assertMinNights, assertNotTooLate, assertOnSale, checkExtras, checkRoom } from './choices';
import { agreedPercentOf, carryDeal, keepDealOnSoldNights } from './deals';
import {
  applyDiscounts,
  beforePointsOf,
  discountsOf,
  pointsCap,
  pointsIn,
  pointsOffIn,
  promoOffIn,
  spendPoints,
} from './discounts';
import { extraLine, linesOf, soldLines, totalOf } from './lines';
import { payingGuests } from './occupancy';
import { soldRoom } from './price-sale';
import type { CancellationRule, Line, PromoRule, Sale, SoldRoom } from './sale';
import type { ExtraWish, Party, RoomWish } from './wish';

export interface WantedRoom {
  position: number;
  start: Day;
  finish: Day;
  choice: RoomWish;
  /** The nights before this day have been slept, and stay exactly as they were sold. */
  firstOpenNight: Day;
  /** What to call it in a refusal. */
  field: string;
}

export interface Revision {
  start: Day;
  finish: Day;
  rooms: WantedRoom[];
  extras: ExtraWish[];
  userId: number | null;
  /** The booking's code, if the new stay still meets its conditions. */
  promo: PromoRule | undefined;
  /** Staff are held to no shortest stay, and add nights at the price that was agreed. */
  byStaff: boolean;
}

/** `kept` carry their discounts already; `added` have none yet. */
interface Part {
  kept: Line[];
  added: Line[];
}

export function choiceOf({ category, tariff, adults, children, bed, meal, extraBeds, cots }: SoldRoom): RoomWish {
  return { category, tariff, adults, children, bed: bed?.id, meal: meal?.id, extraBeds, cots };
}

export function isSameChoice(a: RoomWish, b: RoomWish): boolean {
  const [first, second] = [a, b].map((room) =>
    JSON.stringify([
      room.category,
      room.tariff,
      room.adults,
      room.children ?? [],
      room.bed,
      room.meal,
      room.extraBeds ?? 0,
      room.cots ?? 0,
    ]),
  );
  return first === second;
}

const agesOf = ({ children = [] }: Party): string => children.toSorted((a, b) => a - b).join();
const isSameParty = (a: Party, b: Party): boolean => a.adults === b.adults && agesOf(a) === agesOf(b);

/** How many guests now pay for a room. Undefined if the party has not changed, even if the hotel's paying age has. */
export function otherGuestsIn(hotel: Hotel, party: Party, was: Party | undefined): number | undefined {
  return was && isSameParty(party, was) ? undefined : payingGuests(hotel, party);
}

/** What another number of guests adds to a night, by the prices under which it was sold. */
export function stepTo({ byGuests }: Line, guests: number | undefined): Kopecks {
  if (!byGuests || guests === undefined) return 0;
  const priceFor = (count: number): Kopecks => byGuests.prices[Math.min(count, byGuests.prices.length) - 1] ?? 0;
  return priceFor(guests) - priceFor(byGuests.guests);
}

/** What was sold before keeps its price. If only its quantity differs, it keeps its price per unit. */
function matchLines(fresh: readonly Line[], old: readonly Line[], guests?: number): Part {
  const part: Part = { kept: [], added: [] };
  for (const line of fresh) {
    const was = old.find(({ kind, item, night }) => kind === line.kind && item === line.item && night === line.night);
    if (was?.byGuests && guests && stepTo(was, guests) !== 0) {
      const price = Math.max(0, was.beforeDiscount + stepTo(was, guests));
      part.added.push({ ...line, beforeDiscount: price, total: price, byGuests: { ...was.byGuests, guests } });
    } else if (was?.quantity === line.quantity) {
      part.kept.push(was);
    } else {
      const price = was?.quantity ? Math.round(was.beforeDiscount / was.quantity) * line.quantity : line.beforeDiscount;
      part.added.push({ ...line, beforeDiscount: price, total: price });
    }
  }
  return part;
}

/** The same guests keep a night's meals as they were sold, whichever ages have prices of their own by now. */
function withSoldMeals(
  fresh: readonly Line[],
  old: readonly Line[],
  room: SoldRoom,
  was: SoldRoom | undefined,
): Line[] {
  const isSame = was && was.meal?.id === room.meal?.id && isSameParty(was, room);
  const sold = groupBy(isSame ? old.filter(({ kind }) => kind === 'meal') : [], ({ night }) => night);
  return fresh.flatMap((line) => {
    if (line.kind === 'meal' && sold.has(line.night)) return [];
    return line.kind === 'night' ? [line, ...(sold.get(line.night) ?? [])] : [line];
  });
}

/** An extra bed is another thing in another category, if either of the two has its own price for one. */
function isBedRepriced({ categories }: Hotel, was: SoldRoom | undefined, room: SoldRoom): boolean {
  const both = categories.filter(({ id }) => id === was?.category || id === room.category);
  return was?.category !== room.category && both.some(({ extraBedPrice }) => extraBedPrice !== undefined);
}

/** The terms under which the room was sold, with their deadline moved as far as the arrival was. */
function movedRule({ timezone }: Hotel, rule: CancellationRule, days: number): CancellationRule {
  if (rule.freeUntil === null || days === 0) return rule;
  const { day, time } = wallClock(rule.freeUntil, timezone);
  return { ...rule, freeUntil: instantAt(addDays(day, days), time, timezone) };
}

function reviseRoom(
  ctx: Context,
  stock: Stock,
  old: Sale,
  revision: Revision,
  wanted: WantedRoom,
): Part & { room: SoldRoom } {
  const { hotel } = ctx;
  const { position, start, finish, choice, firstOpenNight, field } = wanted;
  const was = old.rooms.find((room) => room.position === position);
  const oldLines = linesOf(old, position).filter(({ night }) => night === null || (night >= start && night < finish));
  const isSameTariff = was?.tariff === choice.tariff;
  const isAlreadySold = isSameTariff && was.category === choice.category && start >= was.start && finish <= was.finish;
  const nights = daysBetween(start, finish);

  const tariff = hotel.tariffs.find(({ id }) => id === choice.tariff);
  const isLongEnough = revision.byStaff || (isSameTariff && nights >= daysBetween(was.start, was.finish));
  if (tariff && !isLongEnough) assertMinNights(tariff, nights, field);
  const cancellation = isSameTariff ? movedRule(hotel, was.cancellation, daysBetween(was.start, start)) : null;

  // Nothing new is sold, so it does not matter what has become of the room in the hotel file.
  if (cancellation && isAlreadySold && isSameChoice(choice, choiceOf(was)))
    return { room: { ...was, start, finish, cancellation }, kept: oldLines, added: [] };

  const checked = checkRoom(hotel, choice, field);
  if (!isAlreadySold) assertOnSale(ctx, checked, field);
  const room = soldRoom(hotel, checked, position, wanted, was);
  const openNights = nightsOf(start, finish).filter(
    (night) => night >= firstOpenNight || night >= (was?.finish ?? start),
  );
  const keepsPrice = ({ kind }: Line): boolean =>
    kind === 'night' ? isSameTariff : kind !== 'extra_bed' || !isBedRepriced(hotel, was, room);
  const { kept, added } = matchLines(
    withSoldMeals(soldLines(hotel, stock, checked, position, openNights), oldLines, room, was),
    oldLines.filter(keepsPrice),
    otherGuestsIn(hotel, room, was),
  );
  const slept = oldLines.filter(({ night }) => night === null || night < firstOpenNight);
  const isSameRate = isSameTariff && was.category === choice.category;
  const percent = agreedPercentOf(old);
  const agreed = isSameRate ? was.agreed : percent === undefined ? undefined : { percent };
  return {
    room: { ...room, agreed, cancellation: cancellation ?? room.cancellation },
    kept: [...slept, ...kept],
    added,
  };
}

function reviseExtras(hotel: Hotel, old: Sale, { start, finish, rooms, extras }: Revision): Part {
  const oldLines = linesOf(old, null);
  const isWithdrawn = ({ id, quantity }: ExtraWish): boolean =>
    !hotel.extras.some((extra) => extra.id === id) &&
    old.extras.some((was) => was.id === id && was.quantity === quantity);
  const guests = sum(rooms.map(({ choice }) => payingGuests(hotel, choice)));
  const onSale = checkExtras(hotel, { extras: extras.filter((extra) => !isWithdrawn(extra)) });
  const { kept, added } = matchLines(
    onSale.map((extra) => extraLine(extra, daysBetween(start, finish), guests)),
    oldLines,
  );
  const withdrawn = oldLines.filter(({ item }) => extras.some((extra) => extra.id === item && isWithdrawn(extra)));
  return { kept: [...withdrawn, ...kept], added };
}

function withoutPromo({ promoOff = 0, ...line }: Line): Line {
  return { ...line, total: line.total + promoOff };
}

/** The room keeps its points where they were. If some of its lines are gone, they are spread again as far as they may. */
function withPoints(hotel: Hotel, lines: Line[], before: readonly Line[]): Line[] {
  if (pointsOffIn(lines) === pointsOffIn(before) && beforePointsOf(lines) >= beforePointsOf(before)) return lines;
  const cleared = lines.map(({ pointsOff = 0, ...line }) => ({ ...line, total: line.total + pointsOff }));
  spendPoints(cleared, Math.min(pointsIn(before), pointsCap(hotel, cleared)));
  return cleared;
}

const KIND_ORDER: Record<Line['kind'], number> = { night: 0, extra_bed: 1, meal: 2, extra: 3 };

function inOrder(lines: readonly Line[]): Line[] {
  return lines.toSorted(
    (a, b) => (a.night ?? '').localeCompare(b.night ?? '') || KIND_ORDER[a.kind] - KIND_ORDER[b.kind],
  );
}

/** Prices a changed stay: whatever was sold already keeps its price, and the rest is priced as of now. */
export function reprice(ctx: Context, stock: Stock, old: Sale, revision: Revision): Sale {
  const { hotel } = ctx;
  const { start, finish, extras, userId, promo } = revision;
  assertNotTooLate(ctx, start, extras, old.extras);
  const rooms = revision.rooms.map((wanted) => reviseRoom(ctx, stock, old, revision, wanted));
  const parts = [...rooms, { room: null, ...reviseExtras(hotel, old, revision) }].map((part) => ({
    ...part,
    kept: promo ? part.kept : part.kept.map(withoutPromo),
  }));

  const promoUsed = promoOffIn(parts.flatMap(({ kept }) => kept));
  const promoLeft = promo?.amount === undefined ? promo : { ...promo, amount: promo.amount - promoUsed };
  const groups = parts.map(({ room, added }) => ({ category: room?.category ?? null, lines: added }));
  applyDiscounts(hotel, { userId, promo: promoLeft }, groups);
  if (revision.byStaff) carryDeal(old, parts);
  else keepDealOnSoldNights(old, parts);

  const lines = parts.flatMap(({ room, kept, added }) =>
    withPoints(hotel, inOrder([...kept, ...added]), linesOf(old, room?.position ?? null)),
  );
  return {
    start,
    finish,
    rooms: rooms.map(({ room }) => room),
    extras,
    lines,
    discounts: discountsOf(lines),
    promo,
    total: totalOf(lines),
  };
}
