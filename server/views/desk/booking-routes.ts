import type { Input } from '@contract/api';
import { addNote, correctContact } from '../../domain/bookings/corrections';
import { bookAtDesk, type DeskSale, type DeskWish, weighDeskSale } from '../../domain/bookings/desk-sale';
import { findOwnBooking } from '../../domain/bookings/ownership';
import { knownSites } from '../../domain/bookings/sites';
import { loadBooking } from '../../domain/bookings/stored';
import { presentBreaches } from '../../domain/pricing/breaches';
import { presentPrice, roomWishOf } from '../../domain/pricing/present';
import type { Context } from '../../platform/core/context';
import { createOnce, repeatable } from '../../platform/core/idempotency';
import { transact } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { presentDeskBooking } from './booking-page';
import { freeRooms } from './doors';
import { onBooking } from './on-booking';

const wishAtDesk = ({ rooms, ...wish }: Input<'POST /desk/sale/quote'>): DeskWish => {
  const { start, finish, extras, deal, collected } = wish;
  return {
    start,
    finish,
    extras,
    deal,
    collected,
    rooms: rooms.map((room) => ({ ...roomWishOf(room), door: room.door })),
  };
};

export function bookingRoutes(api: Api, ctx: Context): void {
  api.serve('GET /desk/booking', 'bookings', async ({ input, caller, language }) =>
    presentDeskBooking(ctx, await findOwnBooking(ctx, caller, input.number_booking), language),
  );
  api.serve(
    'POST /desk/booking/contact',
    'bookings',
    onBooking(ctx, (tx, booking, contact) => correctContact(tx, booking, contact)),
  );
  api.serve(
    'POST /desk/booking/note',
    'bookings',
    onBooking(ctx, (tx, booking, { text }) => addNote(tx, booking, text)),
  );

  api.serve('GET /desk/sale/rooms', 'bookings', ({ input, language }) => freeRooms(ctx, input, language));
  api.serve('GET /desk/sale/sites', 'bookings', () => knownSites(ctx));

  api.serve('POST /desk/sale/quote', 'bookings', async ({ input, language }) => {
    const { sale, usualTotal, isClosed, overridden } = await weighDeskSale(ctx, wishAtDesk(input));
    return {
      ...presentPrice(sale, language, ctx.now()),
      usual_total: usualTotal,
      to_pay: sale.total - (input.collected ?? 0),
      closed: isClosed,
      ...presentBreaches(overridden, language),
    };
  });

  api.serve('POST /desk/sale', 'bookings', async ({ input, caller, language, request }) => {
    const { via, site, guest, company, wishes, total, draft } = input;
    const sale: DeskSale = {
      ...wishAtDesk({ ...input, collected: site?.collected }),
      via,
      site,
      company,
      wishes,
      total,
      draft,
      contact: { phone: '', email: '', ...guest },
      language: input.guest_lang ?? language,
      arrivalTime: input.arrival_time,
      hasConsent: input.consent,
    };
    const asked = repeatable('desk-sale', { caller, request }, input);
    const id = await transact(ctx, caller.actor, (tx) => createOnce(tx, asked, () => bookAtDesk(tx, sale)));
    return { number_booking: (await loadBooking(ctx, id)).number };
  });
}
