import { isDeepStrictEqual } from 'node:util';
import type { Selectable } from 'kysely';
import { addDays, type Day, nightsOf } from '@contract/dates';
import { hasNight, haveSameDates } from '@contract/spans';
import { channelHolderOf, loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import { claimRooms, countByNight, releaseRooms } from '../../domain/inventory/claims';
import { readStock } from '../../domain/inventory/stock';
import { firstNightOnSale } from '../../hotel/lookup';
import { clockDoubt } from '../../platform/core/clock-watch';
import type { Context } from '../../platform/core/context';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { groupBy, inBatches, orNone } from '../../platform/db/batches';
import { flag, type Tables } from '../../platform/db/tables';
import type { Sighting } from './find-stays';
import { echoHolderOf, type Listing, listingsOf, nightsOnSale } from './listings';
import { matchStays } from './match-stays';

/** Long enough for the chart. A stay's title may name a guest, so it is not kept for good. */
const KEPT_DAYS = 7;

export interface FeedStay extends Selectable<Tables['feed_stays']> {
  booking: StoredBooking | undefined;
  /** Its guests have left, or never came. */
  isOver: boolean;
}

export async function loadStays(ctx: Context, which: { listing?: string; id?: number } = {}): Promise<FeedStay[]> {
  const rows = await ctx.db
    .selectFrom('feed_stays')
    .selectAll()
    .where(({ and }) => and(which))
    .orderBy('start')
    .orderBy('id')
    .execute();
  const ids = orNone(rows.flatMap(({ booking_id }) => booking_id ?? []));
  const bookings = groupBy(await loadBookings(ctx, (query) => query.where('id', 'in', ids)), ({ id }) => id);
  return rows.map((row) => {
    const booking = bookings.get(row.booking_id ?? 0)?.[0];
    return { ...row, booking, isOver: booking?.status === 'checked_out' || booking?.status === 'no_show' };
  });
}

/** Whether the channel has a guest for its nights. */
export const isStanding = ({ news, isOver }: FeedStay): boolean => news !== 'gone' && !isOver;

/** The nights that it takes a room for: those that the channel has sold, and no booking of ours has yet. */
export function unbookedNights(stay: FeedStay): Day[] {
  const rooms = stay.booking?.sale.rooms ?? [];
  if (!isStanding(stay)) return [];
  return nightsOf(stay.start, stay.finish).filter((night) => !rooms.some((room) => hasNight(room, night)));
}

/** A booked stay claims its other nights in its booking's name, so that the booking can move onto them. */
export const claimantOf = ({ holder }: Listing, { booking_id }: FeedStay): string =>
  booking_id === null ? holder : channelHolderOf(booking_id);

export const announceChannels = (tx: Tx): void => announceToStaff(tx, 'channels');

export async function updateFeedStay(tx: Tx, id: number, columns: Partial<Omit<FeedStay, 'booking'>>): Promise<void> {
  await tx.db.updateTable('feed_stays').set(columns).where('id', '=', id).execute();
}

export async function forgetStay(tx: Tx, { id, booking_id }: FeedStay): Promise<void> {
  if (booking_id !== null) await releaseRooms(tx, channelHolderOf(booking_id));
  await tx.db.deleteFrom('feed_stays').where('id', '=', id).execute();
}

/** An echo that lingers may be a new stay. It keeps a free room off sale, and gives way to any other claim. */
async function claimLingering(tx: Tx, { category }: Listing): Promise<void> {
  const { start, finish } = nightsOnSale(tx);
  const ids = listingsOf(tx).flatMap((listing) => (listing.category.id === category.id ? listing.id : []));
  for (const id of ids) await releaseRooms(tx, echoHolderOf(id));
  const rows = await tx.db
    .selectFrom('feed_closed_nights')
    .select(['listing', 'night'])
    .where('listing', 'in', ids)
    .where('night', '>=', start)
    .where('reopened_at', 'is not', null)
    .execute();
  if (rows.length === 0) return;
  const stock = await readStock(tx, start, finish);
  const fitting = [...groupBy(rows, ({ night }) => night)].flatMap(([night, own]) =>
    own.slice(0, Math.max(0, stock.unclaimed(category, night))),
  );
  const claims = [...groupBy(fitting, ({ listing }) => listing)].map(([id, own]) => ({
    holder: echoHolderOf(id),
    counts: own.map(({ night }) => ({ night, category: category.id, rooms: 1 })),
  }));
  await claimRooms(tx, ...claims);
}

/** The channel has already sold these nights, so they are claimed even if that overbooks. Lock the category first. */
export async function claimStays(tx: Tx, listing: Listing): Promise<void> {
  const byHolder = groupBy(await loadStays(tx, { listing: listing.id }), (stay) => claimantOf(listing, stay));
  for (const holder of new Set([listing.holder, ...byHolder.keys()])) {
    const nights = [...new Set(byHolder.get(holder)?.flatMap(unbookedNights))];
    const demands = nights.map((start) => ({ category: listing.category.id, start, finish: addDays(start, 1) }));
    await releaseRooms(tx, holder);
    await claimRooms(tx, { holder, counts: countByNight(demands) });
  }
  await claimLingering(tx, listing);
  announceChannels(tx);
}

function columnsOf({
  start,
  finish,
  uid,
  code,
  note,
  isMasked,
}: Sighting): Omit<Sighting, 'isMasked'> & Pick<FeedStay, 'is_masked'> {
  return { start, finish, uid, code, note, is_masked: flag(isMasked) };
}

async function followSighting(tx: Tx, stay: FeedStay, sighting: Sighting): Promise<void> {
  const { booking } = stay;
  const isNews = stay.news !== null || !haveSameDates(stay, sighting);
  const columns = {
    ...columnsOf(sighting),
    // The booking names its own guest, and can forget them.
    ...(booking && { note: '' }),
    news: booking && isNews && !haveSameDates(booking, sighting) ? ('moved' as const) : null,
  };
  if (!isDeepStrictEqual(stay, { ...stay, ...columns })) await updateFeedStay(tx, stay.id, columns);
}

/** Brings a listing's stays in line with its feed. A booking is never changed: the desk is told instead. */
export async function replaceStays(
  tx: Tx,
  listing: Listing,
  known: readonly FeedStay[],
  sightings: readonly Sighting[],
): Promise<void> {
  const tonight = firstNightOnSale(tx);
  const { found, fresh } = matchStays(known, sightings, tonight);
  const keptFrom = (await clockDoubt(tx)) ? '' : addDays(tonight, -KEPT_DAYS);
  for (const stay of known) {
    const sighting = found.get(stay);
    if (sighting) await followSighting(tx, stay, sighting);
    else if (stay.finish <= tonight) {
      if (stay.finish < keptFrom && (!stay.booking || stay.booking.finish < tonight)) await forgetStay(tx, stay);
    } else if (stay.booking && !stay.isOver) await updateFeedStay(tx, stay.id, { news: 'gone' });
    else await forgetStay(tx, stay);
  }
  for (const batch of inBatches(fresh)) {
    const rows = batch.map((sighting) => ({ ...columnsOf(sighting), listing: listing.id }));
    await tx.db.insertInto('feed_stays').values(rows).execute();
  }
  await claimStays(tx, listing);
}
