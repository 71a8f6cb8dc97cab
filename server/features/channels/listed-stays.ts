import { foldText } from '@contract/names';
import { loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import { linkedCategories } from '../../domain/inventory/linked';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { hasFeed, type Listing, listingsOf } from './listings';
import { type FeedStay, loadStays } from './stays';

export interface ListedStay {
  stay: FeedStay;
  listing: Listing;
}

/** The stays of the listings that are read. */
export async function listedStays(ctx: Context, id?: number): Promise<ListedStay[]> {
  const linked = await linkedCategories(ctx);
  const listings = listingsOf(ctx).filter((listing) => hasFeed(listing, linked));
  const stays = listings.length > 0 ? await loadStays(ctx, id === undefined ? {} : { id }) : [];
  return stays.flatMap((stay) =>
    listings.filter(({ id }) => id === stay.listing).map((listing) => ({ stay, listing })),
  );
}

export async function requireStay(ctx: Context, id: number): Promise<ListedStay> {
  const [listed] = await listedStays(ctx, id);
  if (listed) return listed;
  throw new Refusal(404, 'not_found', {
    ru: 'Этой брони больше нет в календаре площадки',
    en: 'This stay is no longer in the channel’s calendar',
  });
}

/** The booking that staff have already entered or imported for a stay: by its number, or its site, room and dates. */
export async function twinOf(ctx: Context, { stay, listing }: ListedStay): Promise<StoredBooking | undefined> {
  if (stay.booking) return undefined;
  const tied = ctx.db.selectFrom('feed_stays').select('booking_id').where('booking_id', 'is not', null);
  const numbered = ctx.db
    .selectFrom('booking_references')
    .select('booking_id')
    .where('number', '=', stay.code ?? '');
  const untied = (narrow: Parameters<typeof loadBookings>[1]): Promise<StoredBooking[]> =>
    loadBookings(ctx, (query) =>
      narrow(query.where('status', 'in', ['confirmed', 'checked_in']).where('id', 'not in', tied)),
    );
  const [byNumber] = stay.code ? await untied((query) => query.where('id', 'in', numbered)) : [];
  const names = [listing.channel.ru, listing.channel.en].map(foldText);
  return (
    byNumber ??
    (await untied((query) => query.where('start', '=', stay.start).where('finish', '=', stay.finish))).find(
      ({ site_name, sale }) =>
        names.includes(foldText(site_name ?? '')) &&
        sale.rooms.length === 1 &&
        sale.rooms[0]?.category === listing.category.id,
    )
  );
}
