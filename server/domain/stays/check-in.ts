import { formatDay } from '@contract/dates';
import { today } from '../../hotel/lookup';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { attachToKnownGuest } from '../bookings/attach';
import {
  behind,
  type Lodging,
  lodgingAt,
  lodgingsOf,
  nightsAhead,
  replacing,
  withoutDoor,
  withPlan,
} from '../bookings/lodging';
import { relodge } from '../bookings/relodge';
import { lockBooking, type RoomStay, staysFor, type StoredBooking } from '../bookings/stored';
import { takeTransition } from '../bookings/write';
import { lockDoors, planOf, runsOf } from '../rooms/door-nights';
import { type Door, resolveDoor } from '../rooms/doors';
import { bookAround, doorsOfCategory, freeThroughout, splitPlan } from './fitting';
import { assertFreeNow } from './going-in';
import { assertVacant, doorsOf } from './in-house';
import { forgetSteps, noteStep, promisedDoors } from './undos';

function assertArrivalDay(tx: Tx, { start, finish }: RoomStay): void {
  if (today(tx) < start) {
    throw new Refusal(409, 'too_early', {
      ru: `Заезд назначен на ${formatDay(start, 'ru')}. Чтобы заселить раньше, измените даты`,
      en: `Arrival is on ${formatDay(start, 'en')}. To check in earlier, change the dates`,
    });
  }
  if (today(tx) > finish) {
    throw new Refusal(409, 'too_late', {
      ru: 'Даты проживания уже прошли. Отметьте незаезд или измените даты',
      en: 'The dates of this stay have passed. Mark a no-show or change the dates',
    });
  }
}

/** Lets guests in at a door. If it is where their plan has them tonight, the plan stands, with any move in it. */
export function living(ctx: Context, was: Lodging, door: Door): Lodging {
  const lodging: Lodging = { ...withPlan(ctx, was, was.plan), status: 'checked_in', door, upgrade: 'over' };
  const [tonight = ''] = nightsAhead(ctx, lodging);
  return lodging.plan.get(tonight)?.door === door.door ? lodging : behind(ctx, lodging, door);
}

/** Only where no door of the category is free throughout do guests begin in one and move later. */
export async function withMovesPlanned(
  ctx: Context,
  { number }: StoredBooking,
  arriving: readonly Lodging[],
): Promise<Lodging[]> {
  const book = await bookAround(ctx, arriving);
  book.release(arriving.map(({ stayId }) => stayId));
  const fits = (lodging: Lodging): boolean => {
    const obstacleTo = book.obstaclesFor(lodging);
    return nightsAhead(ctx, lodging).every((night) => !obstacleTo(lodging.plan.get(night)?.door ?? '', night));
  };
  const blocked = arriving.filter((lodging) => !fits(lodging));
  for (const lodging of arriving) if (!blocked.includes(lodging)) book.take(lodging, number);
  return replacing(
    arriving,
    blocked.map((lodging) => {
      const needsMove = !doorsOfCategory(ctx, lodging.category).some(freeThroughout(ctx, book, lodging));
      const plan = needsMove && splitPlan(ctx, book, lodging, [lodging.door as Door]);
      const placed = plan ? withPlan(ctx, lodging, new Map([...lodging.plan, ...plan])) : lodging;
      book.take(placed, number);
      return placed;
    }),
  );
}

/**
 * Checks in the rooms at `positions`, or all that are awaited. `doors` has one door for each, in their order. A door of
 * another category is an upgrade.
 */
export async function checkIn(
  tx: Tx,
  bookingId: number,
  doors: readonly string[],
  positions?: readonly number[],
): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  const stays = staysFor(booking, 'check_in', positions);
  for (const stay of stays) assertArrivalDay(tx, stay);
  const chosen = stays.slice(0, doors.length).map((stay, index) => ({
    stay,
    door: resolveDoor(tx.hotel, doors[index] ?? '', stay.category, `doors[${index}]`),
  }));
  const labels = new Set(chosen.map(({ door }) => door.door));
  if (doors.length !== stays.length || labels.size !== stays.length) {
    throw invalid('doors', {
      ru: `нужно разных номеров: ${stays.length}`,
      en: `expected a different door for each room, ${stays.length} in all`,
    });
  }

  await lockDoors(tx);
  await assertVacant(tx, ...labels);
  const lodgings = await lodgingsOf(tx, booking);
  const arriving = chosen.map(({ stay, door }) => living(tx, lodgingAt(lodgings, stay.position), door));
  await assertFreeNow(tx, arriving);
  await takeTransition(tx, booking, stays, 'check_in', { checked_in_at: tx.now() });
  await relodge(tx, booking, replacing(lodgings, await withMovesPlanned(tx, booking, arriving)));
  for (const { id, position } of stays)
    await noteStep(tx, id, 'check_in', { plan: runsOf(lodgingAt(lodgings, position).plan) });
  await attachToKnownGuest(tx, bookingId);
  await recordAction(tx, 'stay.checked_in', { doors: [...labels] }, { bookingId });
  await tx.emit('stays.checked_in', { bookingId, stayIds: stays.map(({ id }) => id) });
}

/** The rooms are awaited again, with the doors that they had been assigned, if those are still free. */
export async function undoCheckIn(tx: Tx, booking: StoredBooking, positions?: readonly number[]): Promise<void> {
  const stays = staysFor(booking, 'undo_check_in', positions);
  const [lodgings, promisedTo] = [await lodgingsOf(tx, booking), await promisedDoors(tx, booking.id)];
  const awaited = stays.map(({ position }): Lodging => ({
    ...lodgingAt(lodgings, position),
    status: 'confirmed',
    door: null,
  }));
  await takeTransition(tx, booking, stays, 'undo_check_in', { checked_in_at: null });
  await relodge(
    tx,
    booking,
    replacing(
      lodgings,
      awaited.map((lodging) => withPlan(tx, lodging, planOf(promisedTo(lodging.stayId)))),
    ),
    replacing(lodgings, awaited.map(withoutDoor)),
    // The room that an upgrade freed may have been sold since.
    replacing(
      lodgings,
      awaited.map((lodging) => withPlan(tx, lodging, lodging.plan)),
    ),
  );
  const stayIds = stays.map(({ id }) => id);
  await forgetSteps(tx, booking.id, stayIds);
  await recordAction(tx, 'stay.check_in_undone', { doors: doorsOf(stays) }, { bookingId: booking.id });
  await tx.emit('stays.check_in_undone', { bookingId: booking.id, stayIds });
}
