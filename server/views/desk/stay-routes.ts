import { weighChange } from '../../domain/bookings/change';
import { nightsAhead, ownNightFor } from '../../domain/bookings/lodging';
import { findOwnBooking } from '../../domain/bookings/ownership';
import { presentChange, presentOutcome } from '../../domain/bookings/present';
import { hasArrived } from '../../domain/bookings/status';
import { stayAt } from '../../domain/bookings/stored';
import { EDGES } from '../../domain/pricing/stay-times';
import { assignArrivals, assignDoor } from '../../domain/stays/assign';
import { checkIn, undoCheckIn } from '../../domain/stays/check-in';
import { checkOut, undoCheckOut } from '../../domain/stays/check-out';
import { moveRoom, undoMove } from '../../domain/stays/move';
import { markNoShow, undoNoShow, weighNoShow, weighUndoneNoShow } from '../../domain/stays/no-show';
import { namePeople } from '../../domain/stays/people';
import { changeFor, reviseStays } from '../../domain/stays/revise';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { doorOptions, proposedDoors } from './doors';
import { onBooking } from './on-booking';

function doorRoutes(api: Api, ctx: Context): void {
  api.serve('GET /desk/booking/doors', 'bookings', async ({ input, caller }) =>
    doorOptions(ctx, await findOwnBooking(ctx, caller, input.number_booking), input),
  );
  api.serve('GET /desk/booking/proposed-doors', 'bookings', async ({ input, caller }) =>
    proposedDoors(ctx, await findOwnBooking(ctx, caller, input.number_booking)),
  );
  api.serve(
    'POST /desk/booking/assign',
    'bookings',
    onBooking(ctx, (tx, booking, { position, door, from, to }) =>
      assignDoor(tx, booking, position, door, { from, to }),
    ),
  );
  api.serve('POST /desk/rooms/assign-arrivals', 'bookings', ({ input, caller }) =>
    transact(ctx, caller.actor, (tx) => assignArrivals(tx, input.day)),
  );
  api.serve(
    'POST /desk/booking/move',
    'bookings',
    onBooking(ctx, (tx, booking, { position, door }) => moveRoom(tx, booking, position, door)),
  );
  api.serve(
    'POST /desk/booking/undo-move',
    'bookings',
    onBooking(ctx, (tx, booking, { position }) => undoMove(tx, booking, position)),
  );
}

function statusRoutes(api: Api, ctx: Context): void {
  api.serve(
    'POST /desk/booking/check-in',
    'bookings',
    onBooking(ctx, (tx, { id }, { doors, positions }) => checkIn(tx, id, doors, positions)),
  );
  api.serve(
    'POST /desk/booking/undo-check-in',
    'bookings',
    onBooking(ctx, (tx, booking, { positions }) => undoCheckIn(tx, booking, positions)),
  );
  api.serve(
    'POST /desk/booking/check-out',
    'bookings',
    onBooking(ctx, (tx, { id }, { positions, allow_unpaid }) =>
      checkOut(tx, id, { positions, allowUnpaid: allow_unpaid }),
    ),
  );
  api.serve(
    'POST /desk/booking/undo-check-out',
    'bookings',
    onBooking(ctx, (tx, { id }, { positions }) => undoCheckOut(tx, id, positions)),
  );
  api.serve(
    'GET /desk/booking/no-show',
    'bookings',
    async ({ input: { number_booking, position }, caller, language }) => {
      const booking = await findOwnBooking(ctx, caller, number_booking);
      return presentOutcome(
        await weighNoShow(ctx, caller.actor, booking, position === undefined ? undefined : [position]),
        language,
      );
    },
  );
  api.serve(
    'POST /desk/booking/no-show',
    'bookings',
    onBooking(ctx, (tx, booking, seen) => markNoShow(tx, booking, seen)),
  );
  api.serve('GET /desk/booking/undo-no-show', 'bookings', async ({ input, caller, language }) =>
    presentOutcome(
      await weighUndoneNoShow(ctx, caller.actor, await findOwnBooking(ctx, caller, input.number_booking)),
      language,
    ),
  );
  api.serve(
    'POST /desk/booking/undo-no-show',
    'bookings',
    onBooking(ctx, (tx, booking) => undoNoShow(tx, booking)),
  );
}

export function stayRoutes(api: Api, ctx: Context): void {
  doorRoutes(api, ctx);
  statusRoutes(api, ctx);

  api.serve('POST /desk/booking/revise-quote', 'bookings', async ({ input, caller, language }) => {
    const booking = await findOwnBooking(ctx, caller, input.number_booking);
    const change = changeFor(ctx, booking, { ...input, waivesPenalty: input.waive_penalty });
    const weighed = await weighChange(ctx, caller.actor, booking, change);
    const changed = weighed.relodging.lodgings.filter(({ isChanged }) => isChanged);
    const bare = changed.filter(
      (lodging) => !hasArrived(lodging) && lodging.plan.size === 0 && !change.doors?.has(lodging.position),
    );
    const taken = changed.flatMap((lodging) =>
      nightsAhead(ctx, lodging).filter((night) => ownNightFor(lodging, night) !== night),
    );
    const lapsed = changed.flatMap((lodging) => {
      const [was, asked] = [booking.sale.rooms, input.rooms].map((rooms) =>
        rooms?.find(({ position }) => position === lodging.position),
      );
      return EDGES.flatMap((edge) =>
        was?.[edge] && !lodging[edge] && !asked?.[edge] ? [{ edge, time: was[edge].time }] : [],
      );
    });
    return {
      ...presentChange(ctx, booking, weighed, language),
      doors_lost: bare.flatMap(({ position }) => stayAt(booking, position)?.door ?? []),
      nights_taken: [...new Set(taken)].sort(),
      times_lost: lapsed,
    };
  });
  api.serve(
    'POST /desk/booking/revise',
    'bookings',
    onBooking(ctx, (tx, booking, { rooms, deal, waive_penalty, total, penalty }) =>
      reviseStays(tx, booking, { rooms, deal, waivesPenalty: waive_penalty }, { total, penalty }),
    ),
  );
  api.serve(
    'POST /desk/booking/people',
    'bookings',
    onBooking(ctx, (tx, booking, { position, people, tax_exemption }) =>
      namePeople(tx, booking, position, people, tax_exemption),
    ),
  );
}
