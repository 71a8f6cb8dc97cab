import { addDays, type Day, type Instant, instantAt } from '@contract/dates';
import type { Traveller } from '@contract/traveller-schema';
import { RUSSIA } from '@contract/travellers';
import type { RoomStay, StoredBooking } from '../../domain/bookings/stored';
import { beginRegistration, markConfirmed, savePerson, signRegistration } from '../../domain/register/registrations';
import { markReported } from '../../features/register-desk/reporting';
import { today } from '../../hotel/lookup';
import type { Tx } from '../../platform/core/transaction';
import { type Buyer, buyerFor } from './cast';
import { diceFor } from './dice';
import { backdated, madeUpIds } from './made-up';

const REPORTS = [
  ['arrival', 'checked_in_at'],
  ['departure', 'checked_out_at'],
] as const;

/** An adult whose document is plainly made up: its number begins with zeros. */
function travellerFor(seed: string, { contact, language }: Pick<Buyer, 'contact' | 'language'>, day: Day): Traveller {
  const dice = diceFor(`document ${seed}`);
  const { name, surname } = contact;
  const digits = String(100_000 + dice.below(900_000));
  const person = {
    name,
    surname,
    sex: surname.endsWith('а') ? 'female' : 'male',
    birthday: addDays(day, -365 * 25 - dice.below(365 * 40)),
    issued_on: addDays(day, -30 - dice.below(700)),
  } as const;
  if (language === 'ru')
    return {
      ...person,
      citizenship: RUSSIA,
      birthplace: 'г. Примерск',
      address: `г. Примерск, ул. Условная, д. ${1 + dice.below(90)}`,
      document: 'internal_passport',
      document_number: `0000 ${digits}`,
      issued_by: 'Паспортный стол г. Примерска',
      department: '000-000',
    };
  return {
    ...person,
    citizenship: 'GB',
    birthplace: 'Sampleford',
    document: 'foreign_passport',
    document_number: `000${digits}`,
    expires_on: addDays(person.issued_on, 3650),
    permit: 'visa',
    permit_number: `00${digits}`,
    permit_until: addDays(day, 60),
    migration_card: `0000 0${digits}`,
    entered_on: day,
    purpose: 'tourism',
  };
}

/** Reception enters the room's adults and confirms their documents, unless someone has already begun to. */
export async function registerGuests(tx: Tx, booking: StoredBooking, stay: RoomStay): Promise<void> {
  let registration = await beginRegistration(tx, stay.id, null);
  if (registration.people.length > 0) return;
  const adults = booking.sale.rooms.find(({ position }) => position === stay.position)?.adults ?? 1;
  for (let place = 0; place < adults; place++) {
    const seed = `${booking.number} ${place}`;
    const guest = place === 0 ? { contact: booking, language: booking.language } : buyerFor(seed, false);
    registration = await savePerson(tx, booking, registration, place, travellerFor(seed, guest, stay.start));
  }
  await markConfirmed(tx, booking, await signRegistration(tx, booking, registration, [], booking.language));
}

/** Once a day, marks as reported the arrivals and departures of earlier days. Today's are left for the user. */
export async function reportGuests(tx: Tx, since: Instant): Promise<void> {
  const midnight = instantAt(today(tx), '00:00', tx.hotel.timezone);
  if (since >= midnight) return;
  for (const [kind, happenedAt] of REPORTS) {
    const people = await tx.db
      .selectFrom('registered_people as person')
      .innerJoin('registrations', 'registrations.id', 'registration_id')
      .innerJoin('room_stays as stay', 'stay.id', 'stay_id')
      .select(['person.id', happenedAt])
      .where('draft_of', 'is', null)
      .where('stay.status', 'in', ['checked_in', 'checked_out'])
      .where(happenedAt, '<', midnight)
      .where('booking_id', 'in', madeUpIds(tx))
      .where('person.id', 'not in', tx.db.selectFrom('guest_reports').select('person_id').where('kind', '=', kind))
      .execute();
    for (const { id, [happenedAt]: at } of people)
      await markReported(backdated(tx, at ?? midnight), { marks: [{ id, kind }], is_reported: true });
  }
}
