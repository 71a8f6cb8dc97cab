import type { Generated, SelectQueryBuilder } from 'kysely';
import { cleanName, fullName } from '@contract/names';
import type { TaxExemption } from '@contract/tax-exemptions';
import type { Context } from '../../platform/core/context';
import type { GuestRecords } from '../../platform/core/guest-data';
import type { Tx } from '../../platform/core/transaction';
import { inBatches, orNone } from '../../platform/db/batches';
import type { Tables } from '../../platform/db/tables';
import { recordAction } from '../../services/audit/record';
import { postSale } from '../bookings/sale-entries';
import { assertStatus } from '../bookings/status';
import { loadBooking, requireStay, type StoredBooking } from '../bookings/stored';
import type { Contact } from '../bookings/tables';
import { foldedNameOf, updateBooking, updateStay } from '../bookings/write';

interface PersonTable {
  id: Generated<number>;
  stay_id: number;
  surname: string;
  name: string;
  /** "surname name" through `foldText`, for search. */
  folded_name: string;
}

declare module '../../platform/db/tables' {
  interface Tables {
    /** Those who sleep in a room and whose names are known. How many sleep there is part of what was sold. */
    people: PersonTable;
  }
}

export type Person = Pick<PersonTable, 'stay_id' | 'surname' | 'name'>;

export async function addPeople(tx: Tx, people: readonly Person[]): Promise<void> {
  const rows = people.map(({ stay_id, surname, name }) => ({
    stay_id,
    surname,
    name,
    folded_name: foldedNameOf({ surname, name }),
  }));
  for (const batch of inBatches(rows.filter(({ folded_name }) => folded_name !== '')))
    await tx.db.insertInto('people').values(batch).execute();
}

export async function replacePeople(
  tx: Tx,
  stay_id: number,
  people: readonly Omit<Person, 'stay_id'>[],
): Promise<void> {
  await tx.db.deleteFrom('people').where('stay_id', '=', stay_id).execute();
  await addPeople(
    tx,
    people.map(({ surname, name }) => ({ stay_id, surname: cleanName(surname), name: cleanName(name) })),
  );
}

/** Until someone says otherwise, whoever booked is taken to sleep in the first room. */
export async function seatBuyer(tx: Tx, { stays: [first], surname, name }: StoredBooking): Promise<void> {
  if (!first) return;
  const folded = foldedNameOf({ surname, name });
  const isSeated = (await peopleIn(tx, [first.booking_id])).some(
    (person) => person.stay_id === first.id || foldedNameOf(person) === folded,
  );
  if (!isSeated) await addPeople(tx, [{ stay_id: first.id, surname, name }]);
}

export function stayIdsOf(
  { db }: Context,
  bookingIds: readonly number[],
): SelectQueryBuilder<Tables, 'room_stays', { id: number }> {
  return db.selectFrom('room_stays').select('id').where('booking_id', 'in', orNone(bookingIds));
}

/** The people of some bookings' rooms, apart from rooms that were given up. */
export function peopleIn(ctx: Context, bookingIds: readonly number[]): Promise<Person[]> {
  const stayIds = stayIdsOf(ctx, bookingIds).where('position', 'is not', null);
  return ctx.db
    .selectFrom('people')
    .select(['stay_id', 'surname', 'name'])
    .where('stay_id', 'in', stayIds)
    .orderBy('id')
    .execute();
}

/** A misspelt buyer is misspelt in their room too. */
export async function renameBuyer(tx: Tx, booking: StoredBooking, before: Contact): Promise<void> {
  const { surname, name } = booking;
  await tx.db
    .updateTable('people')
    .set({ surname, name, folded_name: foldedNameOf(booking) })
    .where('stay_id', 'in', stayIdsOf(tx, [booking.id]))
    .where('folded_name', '=', foldedNameOf(before))
    .execute();
  await seatBuyer(tx, booking);
}

/** Replaces the names of one room. An exemption left out stays; with one, the room's nights are posted again without the tax. */
export async function namePeople(
  tx: Tx,
  booking: StoredBooking,
  position: number,
  people: readonly Omit<Person, 'stay_id'>[],
  exemption?: TaxExemption | null,
): Promise<void> {
  assertStatus(booking, ['held', 'confirmed', 'checked_in', 'checked_out']);
  const [stay, bookingId] = [requireStay(booking, position), booking.id];
  await replacePeople(tx, stay.id, people);
  await recordAction(tx, 'stay.people_named', {}, { bookingId, reason: people.map(fullName).join(', ') });
  await updateBooking(tx, bookingId);
  if (exemption === undefined || exemption === stay.tax_exemption) return;
  await updateStay(tx, stay.id, { tax_exemption: exemption });
  await postSale(tx, await loadBooking(tx, bookingId));
  await recordAction(tx, 'stay.tax_exemption_set', { isExempt: exemption !== null }, { bookingId });
  await tx.emit('booking.billed', { bookingId });
}

export async function erasePeople(tx: Tx, { bookingIds }: GuestRecords): Promise<void> {
  await tx.db.deleteFrom('people').where('stay_id', 'in', stayIdsOf(tx, bookingIds)).execute();
}
