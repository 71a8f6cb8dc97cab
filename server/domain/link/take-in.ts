import type { Updateable } from 'kysely';
import { sum } from '@contract/money';
import { today } from '../../hotel/lookup';
import type { Tx } from '../../platform/core/transaction';
import { flag, toJson } from '../../platform/db/tables';
import type { PmsBooking, PmsStay } from '../../providers/pms/provider';
import { recordAction } from '../../services/audit/record';
import { attachToKnownGuest } from '../bookings/attach';
import { insertBooking } from '../bookings/insert';
import { announceConfirmed, recordOutcome } from '../bookings/settle';
import { lockBooking, loadBooking, type StoredBooking } from '../bookings/stored';
import { addReference, updateBooking } from '../bookings/write';
import { spanOf } from '../inventory/claims';
import { followSale } from './follow-sale';
import { followStays } from './follow-stays';
import { followOwnMoney } from './own-money';
import { categoryOfRoomType } from './room-types';
import { dropImportedMoney, followTheirMoney } from './their-money';
import { noteOwnSteps } from './own-steps';
import { liveStays, pairUp } from './pairs';
import { contactOf, followContact, followGuests } from './people';
import { isOver, recheckAt, retryAt } from './queue';
import { readRoomMatches } from './rooms';
import { firstSale, isSellable } from './sale';
import type { Link } from './state';
import type { BookingProblem, LinkBookingTable, LinkedBooking, Outline } from './tables';
import { findTwin } from './twins';
import { closeDoneWrites } from './writes';

// Makes one of the system's bookings an ordinary one of Foyer's, or brings that in line with it.

type Columns = Updateable<LinkBookingTable>;

/** Problems that may pass by themselves. The others wait for a change on either side. */
const PASSING: (BookingProblem | null)[] = ['silent', 'no_balance', 'room', 'door_taken', 'status'];

function outlineOf(stays: readonly PmsStay[]): Outline {
  return {
    ...spanOf(stays),
    total: sum(stays.map(({ total }) => total ?? 0)),
    roomTypeIds: [...new Set(stays.map(({ roomTypeId }) => roomTypeId))],
  };
}

/** Why none of the booking can be taken in. */
function obstacleTo(theirs: PmsBooking): BookingProblem | null {
  if (!theirs.isCancelled && theirs.stays.length === 0) return 'silent';
  return liveStays(theirs).length > 0 && theirs.currency !== 'RUB' ? 'currency' : null;
}

/** Why some of its rooms cannot be taken in. */
function flawIn(tx: Tx, stays: readonly PmsStay[]): BookingProblem | null {
  const coming = stays.filter(({ status }) => status !== 'checked_out');
  if (coming.some(({ roomTypeId }) => !categoryOfRoomType(tx, roomTypeId))) return 'room_type';
  return coming.some(({ start, finish }) => finish <= start) ? 'no_night' : null;
}

async function create(tx: Tx, { pms }: Link, theirs: PmsBooking): Promise<StoredBooking> {
  const booking = await insertBooking(tx, {
    contact: contactOf(theirs),
    language: theirs.language,
    source: 'import',
    via: theirs.site ? 'site' : undefined,
    siteName: theirs.site ?? pms.title,
    status: 'confirmed',
    sale: firstSale(tx, liveStays(theirs)),
    payment: 'hotel',
    wishes: theirs.wishes,
  });
  await recordOutcome(tx, booking, 'booking.created');
  await tx.emit('booking.created', { bookingId: booking.id });
  return booking;
}

/** Hands a booking over to the system, whose bill then stands in place of any that was imported. */
async function adopt(
  tx: Tx,
  { pms }: Link,
  row: LinkedBooking,
  booking: StoredBooking,
  theirs: PmsBooking,
): Promise<void> {
  const site = theirs.site ? { via: 'site' as const, site_name: theirs.site } : {};
  await updateBooking(tx, booking.id, { master: pms.system, ...site });
  await addReference(tx, booking.id, { system: pms.system, number: row.number });
  await tx.db.updateTable('link_bookings').set({ booking_id: booking.id }).where('id', '=', row.id).execute();
  await dropImportedMoney(tx, booking.id);
  await recordAction(tx, 'link.linked', { number: row.number }, { bookingId: booking.id });
}

async function follow(
  tx: Tx,
  link: Link,
  row: LinkedBooking,
  before: StoredBooking,
  theirs: PmsBooking,
  isNew: boolean,
): Promise<Columns> {
  const bookingId = before.id;
  const isAdopted = before.master !== link.pms.system;
  const rooms = link.state.access === 'full' ? await readRoomMatches(tx, link) : null;
  if (isAdopted) await adopt(tx, link, row, before, theirs);
  const paired = await pairUp(tx, before, theirs);
  // Check-ins and doors given to Foyer's copy before it was linked must still be sent to the system.
  if (isAdopted) await noteOwnSteps(tx, bookingId);
  await closeDoneWrites(tx, bookingId, paired.pairs, rooms);

  const occasion = await followSale(tx, before, paired);
  const { pairs } = await pairUp(tx, await loadBooking(tx, bookingId), theirs);
  if (isAdopted) await followOwnMoney(tx, bookingId, { isEarlier: true });
  await followTheirMoney(tx, bookingId, pairs, isAdopted ? null : before);
  const contact_hash = row.is_erased ? null : await followContact(tx, bookingId, theirs, row.contact_hash);
  if (!row.is_erased) await followGuests(tx, pairs);
  if (isAdopted) await attachToKnownGuest(tx, bookingId);
  const doorProblem = await followStays(tx, bookingId, pairs, rooms);

  if (occasion) await tx.emit(occasion, { bookingId });
  if (isNew && row.is_changed) await announceConfirmed(tx, bookingId);
  const hasBalance = pairs.every((pair) => pair.theirs?.due !== null);
  return { contact_hash, is_current: flag(hasBalance), problem: hasBalance ? doorProblem : 'no_balance' };
}

async function takeInOrHoldBack(tx: Tx, link: Link, row: LinkedBooking, theirs: PmsBooking): Promise<Columns> {
  const stays = liveStays(theirs);
  const obstacle = obstacleTo(theirs);
  if (obstacle) return { problem: obstacle };
  const flaw = flawIn(tx, stays);
  const takeInAs = async (booking: StoredBooking, isNew = false): Promise<Columns> => {
    const columns = await follow(tx, link, row, booking, theirs, isNew);
    return { ...columns, problem: flaw ?? columns.problem };
  };
  if (row.booking_id !== null) return takeInAs(await lockBooking(tx, row.booking_id));

  const isPast = stays.every(
    ({ status, finish }) => status === 'checked_out' || (status === 'confirmed' && finish < today(tx)),
  );
  if (stays.length > 0 && !stays.some((stay) => isSellable(tx, stay))) return { problem: isPast ? null : flaw };
  const twin = await findTwin(tx, row, theirs, isPast);
  if (twin) return twin.isSure ? takeInAs(twin.booking) : { problem: 'twin', twin_id: twin.booking.id };
  return isPast ? {} : takeInAs(await create(tx, link, theirs), true);
}

/** Returns what its row in `link_bookings` is to say now. */
export async function takeIn(tx: Tx, link: Link, row: LinkedBooking, theirs: PmsBooking): Promise<Columns> {
  const { problem = null, ...columns } = await takeInOrHoldBack(tx, link, row, theirs);
  const stays = liveStays(theirs);
  const outline = stays.length > 0 ? outlineOf(stays) : null;
  const isOn = outline !== null && stays.some(({ status }) => status !== 'checked_out');
  const when = { outline: outline && toJson(outline), arrival: outline?.start ?? row.arrival };
  const matters = !isOver(tx, when) || stays.some(({ status }) => status === 'checked_in');
  const isPassing = PASSING.includes(problem) && matters;
  return {
    is_current: 0,
    twin_id: null,
    ...columns,
    ...when,
    problem,
    failures: isPassing ? row.failures + 1 : 0,
    due_at: isPassing ? retryAt(tx, row) : isOn ? recheckAt(tx, outline) : null,
  };
}
