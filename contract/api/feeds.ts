import Type, { type Static } from 'typebox';
import { type Calls, Day, Done, Nullable, OneOf, RowId } from '../schema';

/** Nights of a feed that take no room: the channel's own `closure`, a block `too_long` for a stay, or an `echo` of ours. */
export const LeftOut = Type.Object({ start: Day, finish: Day, reason: OneOf(['closure', 'too_long', 'echo']) });
export type LeftOut = Static<typeof LeftOut>;

const BookingOutline = Type.Object({ number_booking: Type.String(), guest: Type.String(), start: Day, finish: Day });

/** A stay that a channel has sold, as its calendar gives it. */
const FeedStay = Type.Object({
  id: RowId,
  channel: Type.String(),
  category_name: Type.String(),
  start: Day,
  finish: Day,
  past: Type.Boolean(),
  /** The channel's number of the reservation, and its title. Most feeds give neither. */
  code: Nullable(Type.String()),
  note: Type.String(),
  /** Its nights would be closed on the channel even without it, so its cancellation would not show. */
  masked: Type.Boolean(),
  /** The booking that was made of it, and what the channel has done to the stay since. */
  booking: Nullable(BookingOutline),
  news: Nullable(OneOf(['moved', 'gone'])),
  /** A booking that was entered for it by other means. Booking the stay ties the two together. */
  twin: Nullable(BookingOutline),
});
export type FeedStay = Static<typeof FeedStay>;

export const feedCalls = {
  'GET /desk/feed-stays': {
    summary:
      "Channels' stays that are due and are no bookings yet, and booked ones that a channel has moved or dropped",
    output: Type.Object({ arrivals: Type.Array(FeedStay), changed: Type.Array(FeedStay) }),
  },
  'GET /desk/feed-stay': {
    summary: "One stay of a channel's feed",
    input: Type.Object({ id: RowId }),
    output: FeedStay,
  },
  'POST /desk/feed-stay/book': {
    summary: "Make a channel's stay a booking. The dates are those that were seen. A repeat gives the same booking",
    input: Type.Object({ id: RowId, start: Day, finish: Day }),
    output: Type.Object({ number_booking: Type.String() }),
  },
  'POST /desk/feed-stay/keep': {
    summary: 'Leave a booking as it is, though the channel has moved or dropped its stay',
    input: Type.Object({ id: RowId }),
    output: Done,
  },
} satisfies Calls;
