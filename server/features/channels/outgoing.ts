import ICAL from 'ical.js';
import { type Day, nightsOf } from '@contract/dates';
import { hasNight, spansOf } from '@contract/spans';
import { holderOf } from '../../domain/bookings/stored';
import { claimsOf, lockCategories } from '../../domain/inventory/claims';
import { readStock } from '../../domain/inventory/stock';
import { CHANNEL } from '../../platform/base/actor';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { rememberClosed } from './closed-nights';
import { echoHolderOf, type Listing, listingsOf, nightsOnSale } from './listings';
import { claimantOf, isStanding, loadStays } from './stays';

interface Filled {
  /** The nights on which the listing has a guest. */
  nights: Set<Day>;
  /** Who claims rooms for its stays, and the nights for which their bookings do. */
  holders: string[];
  booked: Set<Day>;
}

async function filledBy(ctx: Context, listing: Listing): Promise<Filled> {
  const stays = (await loadStays(ctx, { listing: listing.id })).filter(isStanding);
  const holders = [...new Set([listing.holder, ...stays.map((stay) => claimantOf(listing, stay))])];
  const nights = new Set((await claimsOf(ctx, listing.holder)).map(({ night }) => night));
  const booked = new Set<Day>();
  for (const stay of stays) {
    for (const night of nightsOf(stay.start, stay.finish)) nights.add(night);
    const claims = stay.booking_id === null ? [] : await claimsOf(ctx, holderOf(stay.booking_id));
    for (const { night, category } of claims)
      if (category === listing.category.id && hasNight(stay, night)) booked.add(night);
  }
  return { nights, holders, booked };
}

/**
 * A channel may keep as many listings open as the category has rooms free, and the last ones close first. A night that
 * the listing has sold is closed only if the hotel's own guests leave no room for it. So no stay is sent back to its
 * channel, and two channels that repeat what they read cannot keep each other closed.
 */
async function closedNights(ctx: Context, listing: Listing): Promise<Day[]> {
  const { category, earlier } = listing;
  const { start, finish } = nightsOnSale(ctx);
  const listings = listingsOf(ctx).filter((each) => each.category.id === category.id);
  const filled = new Map<string, Filled>();
  for (const each of listings) filled.set(each.id, await filledBy(ctx, each));
  const own = filled.get(listing.id);

  const echoes = listings.map(({ id }) => echoHolderOf(id));
  const stock = await readStock(ctx, start, finish, echoes);
  const withoutFeeds = await readStock(ctx, start, finish, [
    ...echoes,
    ...[...filled.values()].flatMap(({ holders }) => holders),
  ]);
  return nightsOf(start, finish).filter((night) => {
    if (stock.linked.has(category.id)) return true;
    if (!own?.nights.has(night))
      return stock.free(category, [night]) <= earlier.filter((id) => !filled.get(id)?.nights.has(night)).length;
    return (
      stock.isClosed(category, night) || withoutFeeds.unclaimed(category, night) + Number(own.booked.has(night)) < 1
    );
  });
}

/** RFC 5545 wants a component in every calendar, and this one closes no night. */
const UTC_ZONE = `BEGIN:VTIMEZONE
TZID:UTC
BEGIN:STANDARD
DTSTART:19700101T000000
TZOFFSETFROM:+0000
TZOFFSETTO:+0000
END:STANDARD
END:VTIMEZONE`;

function calendarOf(ctx: Context, listing: Listing, closed: readonly Day[]): string {
  const calendar = new ICAL.Component('vcalendar');
  calendar.addPropertyWithValue('version', '2.0');
  calendar.addPropertyWithValue('prodid', '-//Foyer//Availability//EN');
  calendar.addPropertyWithValue('calscale', 'GREGORIAN');
  if (closed.length === 0) calendar.addSubcomponent(ICAL.Component.fromString(UTC_ZONE));
  for (const { start, finish } of spansOf(closed)) {
    const event = new ICAL.Component('vevent');
    // The uid is made from the end date, since the start of a run moves forward each morning once it has begun.
    event.addPropertyWithValue('uid', `${finish}-${hashOf(listing.id).slice(0, 16)}@foyer`);
    event.addPropertyWithValue('dtstamp', ICAL.Time.fromJSDate(new Date(ctx.now()), true));
    event.addPropertyWithValue('dtstart', ICAL.Time.fromDateString(start));
    event.addPropertyWithValue('dtend', ICAL.Time.fromDateString(finish));
    event.addPropertyWithValue('summary', 'Not available');
    calendar.addSubcomponent(event);
  }
  return `${calendar.toString()}\r\n`;
}

/** A listing's calendar. It holds dates, and nothing about any guest. */
export async function showCalendar(ctx: Context, listing: Listing): Promise<string> {
  return calendarOf(ctx, listing, await closedNights(ctx, listing));
}

/** The same for the channel itself, noting what it has been told. */
export function handOverCalendar(ctx: Context, listing: Listing): Promise<string> {
  return transact(ctx, CHANNEL, async (tx) => {
    await lockCategories(tx, [{ category: listing.category.id }]);
    const closed = await closedNights(tx, listing);
    await rememberClosed(tx, listing.id, closed);
    await tx.db
      .insertInto('channel_feeds')
      .values({ id: listing.id, fetched_at: tx.now() })
      .onConflict((row) => row.column('id').doUpdateSet({ fetched_at: tx.now() }))
      .execute();
    return calendarOf(tx, listing, closed);
  });
}
