import type { Output } from '@contract/api';
import type { FeedStay } from '@contract/api/feeds';
import type { Language } from '@contract/language';
import { fullName } from '@contract/names';
import { overlap, type Span, spansOf } from '@contract/spans';
import type { StoredBooking } from '../../domain/bookings/stored';
import { firstNightOnSale, nameOf, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { type ListedStay, listedStays, twinOf } from './listed-stays';
import { unbookedNights } from './stays';

function outlineOf(booking: StoredBooking | undefined): FeedStay['booking'] {
  if (!booking) return null;
  return { number_booking: booking.number, guest: fullName(booking), start: booking.start, finish: booking.finish };
}

export async function presentStay(ctx: Context, listed: ListedStay, language: Language): Promise<FeedStay> {
  const { id, start, finish, code, note, news, is_masked, booking } = listed.stay;
  return {
    id,
    start,
    finish,
    code,
    note,
    news,
    channel: listed.listing.channel[language],
    category_name: nameOf(listed.listing.category)[language],
    masked: is_masked === 1,
    past: finish <= firstNightOnSale(ctx),
    booking: outlineOf(booking),
    twin: outlineOf(await twinOf(ctx, listed)),
  };
}

export async function presentStays(ctx: Context, language: Language): Promise<Output<'GET /desk/feed-stays'>> {
  const [day, tonight] = [today(ctx), firstNightOnSale(ctx)];
  const all = await listedStays(ctx);
  const present = (listed: ListedStay[]): Promise<FeedStay[]> =>
    Promise.all(listed.map((each) => presentStay(ctx, each, language)));
  return {
    arrivals: await present(all.filter(({ stay }) => !stay.booking && stay.start <= day && stay.finish > tonight)),
    // Some channels drop a stay once it has begun, so `gone` is news only before check-in.
    changed: await present(
      all.filter(({ stay: { news, booking, isOver } }) =>
        news === 'gone' ? booking?.status === 'confirmed' : news === 'moved' && !isOver,
      ),
    ),
  };
}

export interface FeedRun extends Span {
  stayId: number;
  category: string;
  label: string;
}

/** For the chart: the nights that channels have sold and that no booking has. */
export async function feedRuns(ctx: Context, span: Span, language: Language): Promise<FeedRun[]> {
  return (await listedStays(ctx)).flatMap(({ stay, listing: { channel, category } }) => {
    const label = [channel[language], stay.booking ? fullName(stay.booking) : stay.note].filter(Boolean).join(' · ');
    return spansOf(unbookedNights(stay))
      .filter((run) => overlap(run, span))
      .map((run) => ({ ...run, stayId: stay.id, category: category.id, label }));
  });
}
