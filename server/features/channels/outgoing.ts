import ICAL from 'ical.js';
import { addDays, nightsOf } from '@contract/dates';
import { readStock } from '../../domain/inventory/stock';
import { firstNightOnSale, lastArrival } from '../../hotel/lookup';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Listing } from './listings';
import type { Block } from './read-calendar';

/**
 * A channel may keep as many listings open as the category has rooms free, and the last ones close first. The count
 * leaves out the listing's own blocks, so they are never echoed, and the listings that the channel itself has filled.
 */
async function closedRuns(ctx: Context, { holder, category, siblings }: Listing): Promise<Block[]> {
  const [start, finish] = [firstNightOnSale(ctx), addDays(lastArrival(ctx), ctx.hotel.booking.maxNights)];
  const stock = await readStock(ctx, start, finish, [holder]);
  const earlier = siblings.slice(0, siblings.indexOf(holder));
  const filled = await ctx.db
    .selectFrom('room_claims')
    .select(['holder', 'night'])
    .where('holder', 'in', siblings)
    .where('night', '>=', start)
    .execute();
  const isFilled = new Set(filled.map((claim) => `${claim.holder} ${claim.night}`));

  const runs: Block[] = [];
  for (const night of nightsOf(start, finish)) {
    const openBefore = earlier.filter((other) => !isFilled.has(`${other} ${night}`)).length;
    if (stock.free(category, [night]) > openBefore) continue;
    const last = runs.at(-1);
    if (last?.finish === night) last.finish = addDays(night, 1);
    else runs.push({ start: night, finish: addDays(night, 1) });
  }
  return runs;
}

/** The calendar that a channel polls. It holds dates, and nothing about any guest. */
export async function writeCalendar(ctx: Context, listing: Listing): Promise<string> {
  const calendar = new ICAL.Component('vcalendar');
  calendar.addPropertyWithValue('version', '2.0');
  calendar.addPropertyWithValue('prodid', '-//Foyer//Availability//EN');
  calendar.addPropertyWithValue('calscale', 'GREGORIAN');
  for (const { start, finish } of await closedRuns(ctx, listing)) {
    const event = new ICAL.Component('vevent');
    // By the last day, since a run that has begun loses a night each morning.
    event.addPropertyWithValue('uid', `${finish}-${hashOf(listing.id).slice(0, 16)}@foyer`);
    event.addPropertyWithValue('dtstamp', ICAL.Time.fromJSDate(new Date(ctx.now()), true));
    event.addPropertyWithValue('dtstart', ICAL.Time.fromDateString(start));
    event.addPropertyWithValue('dtend', ICAL.Time.fromDateString(finish));
    event.addPropertyWithValue('summary', 'Not available');
    calendar.addSubcomponent(event);
  }
  return `${calendar.toString()}\r\n`;
}
