import { onTestFinished } from 'vitest';
import { MINUTE_MS } from '@contract/dates';
import { billOf } from '../../server/domain/folios/bill';
import { ofBooking } from '../../server/domain/folios/folios';
import type { OpenHotel } from './api';
import { bookingPage } from './desk';
import type { HotelOptions } from './hotel';
import { LINKED_SETTINGS, LocalTravelline, type Reservation } from './travelline';

/** A double for these two nights costs 20,000 ₽, and the clock stands at 15:00 on the first. */
export const DATES = { start: '2027-06-10', finish: '2027-06-12' };

/** A hotel that is linked to the stand-in, and an admin who stays signed in however far the clock moves. */
export async function openLinked(
  open: OpenHotel,
  { access = 'full', ...options }: HotelOptions & { access?: 'full' | 'read' } = {},
) {
  const tl = await LocalTravelline.open({ access });
  onTestFinished(() => tl.close());
  const hotel = await open({
    settings: LINKED_SETTINGS,
    now: '2027-06-10T12:00:00Z',
    ...options,
    env: { ...tl.env, ...options.env },
  });
  tl.now = hotel.now;
  const staff = await hotel.staff('admin');

  async function pass(ms: number) {
    hotel.advance(ms);
    Object.assign(staff.headers, (await hotel.staff('admin')).headers);
  }

  /** Foyer's booking for one of TravelLine's, if it has one. */
  async function ours({ number }: Reservation) {
    const row = await hotel.ctx.db
      .selectFrom('link_bookings as linked')
      .innerJoin('bookings', 'bookings.id', 'booking_id')
      .select('bookings.number')
      .where('linked.number', '=', number)
      .executeTakeFirst();
    return row && hotel.booking(row.number);
  }

  /** Three minutes go by, and staff ask for a reading. */
  async function sync() {
    await pass(3 * MINUTE_MS);
    const state = await staff.call('POST /desk/link/read');
    return { ...state, ...state.connection! };
  }

  return {
    tl,
    hotel,
    staff,
    pass,
    ours,
    sync,
    page: async (theirs: Reservation) => bookingPage(staff, (await ours(theirs))!.number),
    bill: async (theirs: Reservation) => billOf(hotel.ctx, ofBooking((await ours(theirs))!.id)),
    /** Each room as `status door start finish`, with the days of the month. */
    rooms: async (theirs: Reservation) =>
      (await ours(theirs))?.stays.map(
        ({ status, door, start, finish }) => `${status} ${door ?? '-'} ${start.slice(8)}–${finish.slice(8)}`,
      ),
    byHand: async () => (await staff.call('GET /desk/link')).by_hand,
  };
}

export type Linked = Awaited<ReturnType<typeof openLinked>>;
