import type { Input } from '@contract/api';
import type { Language } from '@contract/language';
import { haveSameDates } from '@contract/spans';
import { announceCreated } from '../../domain/bookings/create';
import { insertBooking } from '../../domain/bookings/insert';
import { siteSpelling, takeSiteNumber } from '../../domain/bookings/sites';
import { channelHolderOf, type StoredBooking } from '../../domain/bookings/stored';
import { lockCategories, releaseRooms } from '../../domain/inventory/claims';
import { readStock } from '../../domain/inventory/stock';
import { checkRoom } from '../../domain/pricing/choices';
import { plainestOf } from '../../domain/pricing/prepayment';
import { priceSale } from '../../domain/pricing/price-sale';
import { isOnSale } from '../../domain/pricing/rates';
import { firstNightOnSale, today } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { type ListedStay, listedStays, requireStay, twinOf } from './listed-stays';
import { listingsOf } from './listings';
import { announceChannels, claimStays, forgetStay, loadStays, updateFeedStay } from './stays';

const USUAL_ADULTS = 2;

async function lockStay(tx: Tx, id: number): Promise<ListedStay> {
  await lockCategories(tx, [{ category: (await requireStay(tx, id)).listing.category.id }]);
  return requireStay(tx, id);
}

/** A feed gives no name, party or price, so the booking starts with the hotel's usual ones. */
async function createFrom(tx: Tx, { stay, listing }: ListedStay, language: Language): Promise<StoredBooking> {
  const { hotel } = tx;
  const { start, finish, code } = stay;
  const { category } = listing;
  const onSale = hotel.tariffs.filter((each) => isOnSale(each, category, today(tx)));
  const tariff = plainestOf(onSale) ?? plainestOf(hotel.tariffs);
  const choice = { category: category.id, tariff: tariff?.id ?? '', adults: Math.min(USUAL_ADULTS, category.adults) };
  const wish = { start, finish, rooms: [checkRoom(hotel, choice, 'room')], extras: [] };
  const siteName = await siteSpelling(tx, listing.channel.ru);
  const booking = await insertBooking(tx, {
    contact: { name: '', surname: '', phone: '', email: '' },
    status: 'confirmed',
    source: 'desk',
    via: 'site',
    siteName,
    payment: 'hotel',
    wishes: stay.note,
    language,
    sale: priceSale(hotel, await readStock(tx, start, finish), wish, { userId: null }),
  });
  if (code !== null) {
    // The number may be that of an earlier booking of this stay, since cancelled.
    await takeSiteNumber(tx, booking.id, siteName, code);
  }
  await announceCreated(tx, booking, undefined);
  return booking;
}

/** The booking takes over the stay's room, so nothing is counted here. Asking again gives the same booking. */
export async function bookStay(
  tx: Tx,
  seen: Input<'POST /desk/feed-stay/book'>,
  language: Language,
): Promise<StoredBooking> {
  const listed = await lockStay(tx, seen.id);
  const { stay, listing } = listed;
  if (stay.booking) return stay.booking;
  if (!haveSameDates(stay, seen) || stay.finish <= firstNightOnSale(tx)) {
    throw new Refusal(409, 'stay_changed', {
      ru: 'Даты этой брони изменились или уже прошли. Проверьте их и повторите',
      en: 'The dates of this stay have changed, or have passed. Check them and try again',
    });
  }
  const booking = (await twinOf(tx, listed)) ?? (await createFrom(tx, listed, language));
  await updateFeedStay(tx, stay.id, {
    booking_id: booking.id,
    note: '',
    news: haveSameDates(stay, booking) ? null : 'moved',
  });
  await claimStays(tx, listing);
  await recordAction(tx, 'feed.booked', { channel: listing.channel }, { bookingId: booking.id });
  return booking;
}

/** Staff have seen what the channel did to a booked stay, and leave the booking as it is. */
export async function keepBooking(tx: Tx, id: number): Promise<void> {
  const { stay, listing } = await lockStay(tx, id);
  if (stay.news === null) return;
  if (stay.news === 'gone') await forgetStay(tx, stay);
  else await updateFeedStay(tx, id, { news: null });
  await recordAction(tx, 'feed.booking_kept', { channel: listing.channel }, { bookingId: stay.booking_id });
  announceChannels(tx);
}

/** What a changed or cancelled booking no longer has is still sold on the channel, and takes a room again. */
export async function followBooking(tx: Tx, { bookingId }: { bookingId: number }): Promise<void> {
  const tied = await tx.db
    .selectFrom('feed_stays')
    .select(['id', 'listing'])
    .where('booking_id', '=', bookingId)
    .executeTakeFirst();
  if (!tied) return;
  const listings = listingsOf(tx).filter(({ id }) => id === tied.listing);
  await lockCategories(
    tx,
    listings.map(({ category }) => ({ category: category.id })),
  );
  const [stay] = await loadStays(tx, { id: tied.id });
  if (!stay?.booking) return;
  const [listed] = await listedStays(tx, stay.id);
  if (stay.booking.status !== 'cancelled') {
    if (stay.news === 'moved' && haveSameDates(stay, stay.booking)) await updateFeedStay(tx, stay.id, { news: null });
  } else if (stay.news === 'gone' || !listed) await forgetStay(tx, stay);
  else {
    await releaseRooms(tx, channelHolderOf(bookingId));
    await updateFeedStay(tx, stay.id, { booking_id: null, news: null });
  }
  if (listed) await claimStays(tx, listed.listing);
}
