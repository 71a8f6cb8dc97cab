import type { Selectable, Updateable } from 'kysely';
import type { Signature, Traveller, Trouble } from '@contract/traveller-schema';
import { COUNTRIES } from '@contract/countries';
import type { Language, Text } from '@contract/language';
import { may } from '@contract/permissions';
import { readTraveller, troublesOf } from '@contract/travellers';
import { today } from '../../hotel/lookup';
import { staffIdOf } from '../../platform/base/actor';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { groupBy, orNone } from '../../platform/db/batches';
import { fromJson, toJson } from '../../platform/db/tables';
import { recordAction } from '../../services/audit/record';
import { textVersion } from '../../services/legal/legal';
import type { StoredBooking } from '../bookings/stored';
import { announceBooking } from '../bookings/write';
import { replacePeople } from '../stays/people';
import type { RegistrationTable } from './tables';

// Lock the booking before any command here.

declare module '../../platform/core/transaction' {
  interface Events {
    /** A stay's own registration has been edited, signed or confirmed. */
    'registration.saved': { bookingId: number; stayId: number };
  }
}

export interface Registration extends Selectable<RegistrationTable> {
  people: { id: number; place: number; details: Traveller }[];
}

/** Drafts too, oldest first. */
export async function registrationsOf({ db }: Context, stayIds: readonly number[]): Promise<Registration[]> {
  const rows = await db
    .selectFrom('registrations')
    .selectAll()
    .where('stay_id', 'in', orNone(stayIds))
    .orderBy('id')
    .execute();
  const people = await db
    .selectFrom('registered_people')
    .selectAll()
    .where('registration_id', 'in', orNone(rows.map(({ id }) => id)))
    .orderBy('place')
    .execute();
  const byRegistration = groupBy(people, ({ registration_id }) => registration_id);
  return rows.map((row) => ({
    ...row,
    people: (byRegistration.get(row.id) ?? []).map(({ id, place, details }) => ({
      id,
      place,
      details: fromJson(details),
    })),
  }));
}

export const isOwn = ({ draft_of }: Registration): boolean => draft_of === null;

/** The stay's own registration, unless that is still empty and the visitor has a draft. */
export async function registrationOf(
  ctx: Context,
  stayId: number,
  visitorId: number | null = null,
): Promise<Registration | undefined> {
  const all = await registrationsOf(ctx, [stayId]);
  const own = all.find(isOwn);
  return own?.people.length ? own : (all.find(({ draft_of }) => draft_of === visitorId) ?? own);
}

/** `draftOf` is null for the stay's own. */
export async function beginRegistration(tx: Tx, stayId: number, draftOf: number | null): Promise<Registration> {
  const begun = (await registrationsOf(tx, [stayId])).find(({ draft_of }) => draft_of === draftOf);
  if (begun) return begun;
  const row = await tx.db
    .insertInto('registrations')
    .values({ stay_id: stayId, draft_of: draftOf, created_at: tx.now() })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...row, people: [] };
}

async function update(
  tx: Tx,
  booking: StoredBooking,
  { id, stay_id }: Registration,
  columns: Updateable<RegistrationTable>,
): Promise<Registration> {
  await tx.db.updateTable('registrations').set(columns).where('id', '=', id).execute();
  const saved = (await registrationsOf(tx, [stay_id])).find((each) => each.id === id) as Registration;
  if (isOwn(saved) && saved.signed_at !== null)
    await replacePeople(
      tx,
      stay_id,
      saved.people.map(({ details }) => details),
    );
  if (isOwn(saved)) await tx.emit('registration.saved', { bookingId: booking.id, stayId: stay_id });
  await announceBooking(tx, booking.id);
  announceToStaff(tx, 'requests');
  return saved;
}

export async function dropRegistration(tx: Tx, id: number): Promise<void> {
  await tx.db.deleteFrom('registrations').where('id', '=', id).execute();
}

/** Makes a draft the stay's own, in place of any that staff have not confirmed. */
export async function adoptDraft(tx: Tx, booking: StoredBooking, draft: Registration): Promise<Registration> {
  if (isOwn(draft)) return draft;
  const own = await registrationOf(tx, draft.stay_id);
  if (own?.confirmed_at) {
    throw new Refusal(409, 'already_registered', {
      ru: 'В этом номере уже зарегистрированы гости с проверенными документами',
      en: 'This room already has guests whose documents were confirmed',
    });
  }
  if (own) await dropRegistration(tx, own.id);
  return update(tx, booking, draft, { draft_of: null });
}

/** Refuses at the first field that is missing or wrong, naming it as `prefix` + field. */
export function checkTraveller(tx: Tx, typed: Traveller, prefix: string): Traveller {
  const { person, problems } = readTraveller(typed, today(tx), { allowsGaps: may(tx.actor, 'documents') });
  if (!COUNTRIES.includes(person.citizenship))
    problems.citizenship = { ru: 'Такой страны нет', en: 'There is no such country' };
  const [first] = Object.entries(problems) as [string, Text][];
  if (first) throw invalid(prefix + first[0], first[1]);
  return person;
}

/** Null empties the place. What a guest changes is to be signed and confirmed afresh; a correction by staff is not. */
export async function savePerson(
  tx: Tx,
  booking: StoredBooking,
  registration: Registration,
  place: number,
  person: Traveller | null,
): Promise<Registration> {
  const { id: registration_id, revision, people } = registration;
  if (
    person &&
    people.some((other) => other.place !== place && other.details.document_number === person.document_number)
  ) {
    throw invalid('person.document_number', {
      ru: 'этот документ уже указан у другого гостя',
      en: 'another guest already has this document',
    });
  }
  if (person) {
    const details = toJson(person);
    await tx.db
      .insertInto('registered_people')
      .values({ registration_id, place, details })
      .onConflict((row) => row.columns(['registration_id', 'place']).doUpdateSet({ details }))
      .execute();
  } else
    await tx.db
      .deleteFrom('registered_people')
      .where('registration_id', '=', registration_id)
      .where('place', '=', place)
      .execute();
  const afresh = { signature: null, signed_at: null, signed_texts: null, confirmed_at: null, confirmed_by: null };
  return update(tx, booking, registration, { revision: revision + 1, ...(!may(tx.actor, 'documents') && afresh) });
}

/** With no strokes, the card is signed on paper. */
export async function signRegistration(
  tx: Tx,
  booking: StoredBooking,
  registration: Registration,
  signature: Signature,
  language: Language,
): Promise<Registration> {
  if (registration.people.length === 0)
    throw new Refusal(409, 'nobody_registered', {
      ru: 'Сначала укажите, кто будет жить',
      en: 'Please tell us who is staying first',
    });
  const texts = (['rules', 'consent'] as const).map((document) => textVersion(tx, document, language));
  if (isOwn(registration)) await recordAction(tx, 'register.signed', {}, { bookingId: booking.id });
  return update(tx, booking, registration, {
    signature: toJson(signature),
    signed_at: tx.now(),
    signed_texts: texts.join(' '),
  });
}

/** Staff have seen the documents. */
export async function markConfirmed(tx: Tx, booking: StoredBooking, registration: Registration): Promise<Registration> {
  const own = await adoptDraft(tx, booking, registration);
  if (own.confirmed_at !== null) return own;
  await recordAction(tx, 'register.confirmed', {}, { bookingId: booking.id });
  return update(tx, booking, own, { confirmed_at: tx.now(), confirmed_by: staffIdOf(tx.actor) });
}

/** What staff have yet to settle. Their confirming settles it all. */
export function troublesIn(ctx: Context, { people, signature, confirmed_at }: Registration): Trouble[] {
  if (confirmed_at !== null) return [];
  const troubles = troublesOf(
    people.map(({ details }) => details),
    today(ctx),
  );
  return signature !== null && fromJson(signature).length === 0 ? [...troubles, 'unsigned'] : troubles;
}
