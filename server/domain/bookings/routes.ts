import type { Input } from '@contract/api';
import type { Booking } from '@contract/api/bookings';
import type { Language } from '@contract/language';
import { may } from '@contract/permissions';
import type { Reader } from '@contract/statement';
import type { Context } from '../../platform/core/context';
import { createOnce, repeatable, transactOnce } from '../../platform/core/idempotency';
import { transact } from '../../platform/core/transaction';
import { assertAccess } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import { type Caller, originOf } from '../../platform/http/caller';
import { offerHandoff, takeHandoff } from '../../services/identity/handoffs';
import { buyerIdOf } from '../pricing/buyer';
import { assertRoomCount } from '../pricing/choices';
import { roomWishOf, wishOf } from '../pricing/present';
import { limitPromoGuesses } from '../pricing/promo-guesses';
import { spendLetter, spendNewBooking } from './allowances';
import { cancelBooking, weighCancellation } from './cancel';
import { changeBooking, weighChange } from './change';
import { changeCalendar } from './change-calendar';
import { createBooking } from './create';
import { payAtHotelInstead } from './holds';
import { findOwnBooking, followBookingLink, grantBooking, listOwnBookings } from './ownership';
import { giveUpChange } from './pending-change';
import type { Change } from './plan-change';
import { presentBooking, presentCancellation, presentChange } from './present';
import { presentQuote } from './quote';
import { loadBooking } from './stored';

const HANDOFF_KIND = 'booking';

const readerOf = ({ actor }: Caller): Reader => (may(actor, 'bookings') ? 'staff' : 'guest');

async function show(ctx: Context, caller: Caller, id: number, language: Language): Promise<Booking> {
  return presentBooking(ctx, await loadBooking(ctx, id), language, readerOf(caller));
}

function serveBooking(api: Api, ctx: Context): void {
  api.serve('POST /booking/quote', 'public', async ({ input, caller, language }) => {
    await limitPromoGuesses(ctx, caller, input.promo);
    assertRoomCount(caller.actor, input.rooms.length);
    return presentQuote(ctx, await buyerIdOf(ctx, caller.actor, input.for_guest), wishOf(input), language);
  });

  api.serve('POST /booking/newbooking', 'visitor', async ({ input, caller, language, request }) => {
    await limitPromoGuesses(ctx, caller, input.promo);
    const asked = repeatable('newbooking', { caller, request }, input);
    const contact = { ...input.guest, email: input.guest.email ?? '' };
    const { payment, company, wishes, arrival_time: arrivalTime, total, draft } = input;
    const seen = { total, cancellationCost: input.cancellation_cost };
    const wish = {
      ...wishOf(input),
      ...seen,
      contact,
      language,
      payment,
      company,
      wishes,
      arrivalTime,
      draft,
      forGuest: input.for_guest,
    };
    const visit = { visitorId: caller.visitorId, origin: originOf(caller) };
    const id = await transact(ctx, caller.actor, (tx) =>
      createOnce(tx, asked, async () => {
        await spendNewBooking(tx, caller);
        // A hold sends nothing until it is paid for.
        if (payment === 'hotel' || payment === 'invoice') await spendLetter(tx, caller, contact.email);
        return createBooking(tx, wish, visit);
      }),
    );
    return show(ctx, caller, id, language);
  });
}

function serveOpening(api: Api, ctx: Context): void {
  api.serve('POST /booking/mybooking', 'owner', async ({ input, caller, language }) =>
    presentBooking(ctx, await findOwnBooking(ctx, caller, input.number_booking), language, readerOf(caller)),
  );

  api.serve('GET /booking/list', 'visitor', async ({ caller, language }) =>
    Promise.all((await listOwnBookings(ctx, caller)).map((booking) => presentBooking(ctx, booking, language))),
  );

  api.serve('POST /booking/handoff', 'owner', async ({ input, caller }) => {
    const { id } = await findOwnBooking(ctx, caller, input.number_booking);
    return offerHandoff(ctx, caller, HANDOFF_KIND, id);
  });

  api.serve('POST /booking/open', 'visitor', async ({ input: { by, token }, caller, language }) => {
    // The booking is granted to the visit and never to an account, since a link may be forwarded.
    assertAccess('visitor', { ...caller, account: null });
    const id = await transact(ctx, caller.actor, async (tx) => {
      const bookingId = await (by === 'qr' ? takeHandoff(tx, HANDOFF_KIND, token) : followBookingLink(tx, token));
      if (caller.visitorId !== null) await grantBooking(tx, caller.visitorId, bookingId);
      return bookingId;
    });
    return show(ctx, caller, id, language);
  });
}

function changeOf({
  changed = {},
  deleted,
  waive_penalty,
}: Omit<Input<'POST /booking/changebooking'>, 'number_booking'>): Change {
  const { start, finish, extras } = changed;
  const rooms = changed.rooms?.map((room) => ({ ...roomWishOf(room), position: room.position }));
  return { start, finish, rooms, extras, removed: deleted, waivesPenalty: waive_penalty };
}

function serveChanging(api: Api, ctx: Context): void {
  api.serve('POST /booking/mypricebooking', 'owner', async ({ input, caller, language }) => {
    const { number_booking, deleted, waive_penalty, ...changed } = input;
    const booking = await findOwnBooking(ctx, caller, number_booking);
    const weighed = await weighChange(ctx, caller.actor, booking, changeOf({ changed, deleted, waive_penalty }));
    return presentChange(ctx, booking, weighed, language);
  });

  api.serve('POST /booking/changecalendar', 'owner', async ({ input, caller }) => {
    const { number_booking, start, finish, rooms } = input;
    const booking = await findOwnBooking(ctx, caller, number_booking);
    assertRoomCount(caller.actor, rooms.length, booking.stays.length);
    return changeCalendar(ctx, booking, changeOf({ changed: { rooms } }).rooms ?? [], { start, finish });
  });

  api.serve('POST /booking/payathotel', 'owner', async (asked) => {
    const { id, email } = await findOwnBooking(ctx, asked.caller, asked.input.number_booking);
    await transactOnce(ctx, asked, async (tx) => {
      await spendLetter(tx, asked.caller, email);
      await payAtHotelInstead(tx, id, asked.input.cancellation_cost);
    });
    return show(ctx, asked.caller, id, asked.language);
  });

  api.serve('POST /booking/changebooking', 'owner', async ({ input, caller, language, request }) => {
    const { id, email } = await findOwnBooking(ctx, caller, input.number_booking);
    const asked = repeatable('changebooking', { caller, request }, input);
    await transact(ctx, caller.actor, (tx) => {
      const seen = { ...input, cancellationCost: input.cancellation_cost };
      const change = async (): Promise<number> => {
        await spendLetter(tx, caller, email);
        await changeBooking(tx, id, changeOf(input), seen);
        return id;
      };
      return asked.key ? createOnce(tx, asked, change) : change();
    });
    return show(ctx, caller, id, language);
  });

  api.serve('POST /booking/dropchange', 'owner', async ({ input, caller, language }) => {
    const { id } = await findOwnBooking(ctx, caller, input.number_booking);
    await transact(ctx, caller.actor, (tx) => giveUpChange(tx, id));
    return show(ctx, caller, id, language);
  });

  api.serve(
    'POST /booking/cancelpolice',
    'owner',
    async ({ input: { number_booking, room, waive_penalty }, caller, language }) => {
      const booking = await findOwnBooking(ctx, caller, number_booking);
      return presentCancellation(
        await weighCancellation(ctx, caller.actor, booking, { room, waivesPenalty: waive_penalty }),
        language,
      );
    },
  );

  api.serve('POST /booking/cancelbooking', 'owner', async (asked) => {
    const { input, caller, language } = asked;
    const { id } = await findOwnBooking(ctx, caller, input.number_booking);
    await transactOnce(ctx, asked, (tx) =>
      cancelBooking(tx, id, { room: input.room, waivesPenalty: input.waive_penalty }, input),
    );
    return show(ctx, caller, id, language);
  });
}

export function serveBookings(api: Api, ctx: Context): void {
  serveBooking(api, ctx);
  serveOpening(api, ctx);
  serveChanging(api, ctx);
}
