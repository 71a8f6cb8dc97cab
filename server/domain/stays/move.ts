import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { lodgingAt, lodgingsOf, replacing, withPlan } from '../bookings/lodging';
import { relodge } from '../bookings/relodge';
import { assertStatus } from '../bookings/status';
import { stayAt, type StoredBooking } from '../bookings/stored';
import { updateBooking } from '../bookings/write';
import { lockDoors, planOf, runsOf } from '../rooms/door-nights';
import { resolveDoor } from '../rooms/doors';
import { dirtyRooms, setRoomState } from '../rooms/rooms';
import { living } from './check-in';
import { assertFreeNow, assertRoomForOverstay } from './going-in';
import { assertVacant } from './in-house';
import { noteStep, promisedDoors, stepsOf } from './undos';

/** The nights already slept stay with the old door. The price does not change. */
export async function moveRoom(tx: Tx, booking: StoredBooking, position: number, typed: string): Promise<void> {
  assertStatus(stayAt(booking, position) ?? booking, ['checked_in']);
  await lockDoors(tx);
  const lodgings = await lodgingsOf(tx, booking);
  const lodging = lodgingAt(lodgings, position);
  const [old, door] = [lodging.door, resolveDoor(tx.hotel, typed, lodging.category, 'door')];
  await assertVacant(tx, door.door);
  const moved = living(tx, lodging, door);
  await assertFreeNow(tx, [moved]);
  await assertRoomForOverstay(tx, lodging, door);
  await relodge(tx, booking, replacing(lodgings, [moved]));
  if (old) {
    const state = (await dirtyRooms(tx)).some((room) => room.door === old.door) ? 'dirty' : 'clean';
    const promised = (await promisedDoors(tx, booking.id))(lodging.stayId);
    await noteStep(tx, lodging.stayId, 'move', { plan: runsOf(lodging.plan), door: old, state, promised });
    await setRoomState(tx, old, 'dirty');
  }
  await updateBooking(tx, booking.id);
  await recordAction(tx, 'stay.moved', { doors: old ? [old.door, door.door] : [door.door] }, { bookingId: booking.id });
}

/** As if the guests had never left their old door. It is refused if that has gone to someone else. */
export async function undoMove(tx: Tx, booking: StoredBooking, position: number): Promise<void> {
  await lockDoors(tx);
  const lodgings = await lodgingsOf(tx, booking);
  const lodging = lodgingAt(lodgings, position);
  assertStatus(lodging, ['checked_in']);
  const earlier = (await stepsOf(tx, booking.id, 'move')).get(lodging.stayId);
  if (!earlier) {
    throw new Refusal(409, 'nothing_to_undo', {
      ru: 'Переселения не было, или бронь после него изменилась',
      en: 'There was no move, or the booking has changed since',
    });
  }
  await assertVacant(tx, earlier.door.door);
  const back = withPlan(tx, { ...lodging, door: earlier.door }, planOf(earlier.plan));

  await assertFreeNow(tx, [back]);
  await assertRoomForOverstay(tx, lodging, earlier.door);
  await relodge(tx, booking, replacing(lodgings, [back]));
  await setRoomState(tx, earlier.door, earlier.state);
  await noteStep(tx, lodging.stayId, 'check_in', { plan: earlier.promised ?? [] });
  await updateBooking(tx, booking.id);
  await recordAction(
    tx,
    'stay.move_undone',
    { doors: [lodging.door?.door ?? '', earlier.door.door] },
    { bookingId: booking.id },
  );
}
