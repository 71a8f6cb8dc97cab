import type { Input } from '@contract/api';
import { type RequestReason, type Signature, type Traveller, TRIP_FIELDS } from '@contract/traveller-schema';
import type { Language } from '@contract/language';
import { assertStatus } from '../../domain/bookings/status';
import { assertProven, type OpenedRoom } from '../../domain/bookings/stay-access';
import {
  adoptDraft,
  beginRegistration,
  checkTraveller,
  isOwn,
  type Registration,
  registrationOf,
  savePerson,
  signRegistration,
  troublesIn,
} from '../../domain/register/registrations';
import { askDesk, type Asker, withdrawRequests } from '../../domain/register/requests';
import { today } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';
import { knownPeople } from './known-people';

export function askerOf(caller: Caller, { access }: OpenedRoom): Asker {
  return { visitorId: caller.visitorId, hasProof: access === 'proven', isHere: caller.atKiosk };
}

/** Without a proof, a guest fills in only a registration that is still empty. After check-in, only reception edits. */
export function mayEdit({ stay, access }: OpenedRoom, registration: Registration | undefined): boolean {
  if (stay.status !== 'confirmed') return false;
  return access === 'proven' || !registration?.people.length || !isOwn(registration);
}

async function editable(tx: Tx, caller: Caller, room: OpenedRoom): Promise<Registration> {
  const { booking, stay, access } = room;
  assertStatus(stay, ['confirmed']);
  const registration = await registrationOf(tx, stay.id, caller.visitorId);
  if (!mayEdit(room, registration)) assertProven(room);
  if (access !== 'proven') return beginRegistration(tx, stay.id, caller.visitorId);
  return registration ? adoptDraft(tx, booking, registration) : beginRegistration(tx, stay.id, null);
}

/** Null for each adult that the room was sold for, and then the children's ages. */
export function placesOf({ booking, stay }: OpenedRoom): (number | null)[] {
  const sold = booking.sale.rooms.find(({ position }) => position === stay.position);
  return [...Array<null>(sold?.adults ?? 1).fill(null), ...(sold?.children ?? [])];
}

async function personFrom(
  tx: Tx,
  caller: Caller,
  room: OpenedRoom,
  { person, known, trip }: Input<'POST /arrival/person'>,
): Promise<Traveller | null> {
  if (known === undefined) return person ? checkTraveller(tx, person, 'person.') : null;
  const earlier = (await knownPeople(tx, caller, room.booking)).find(({ id }) => id === known);
  if (!earlier)
    throw invalid('known', { ru: 'этого гостя нужно указать заново', en: 'this guest has to be entered again' });
  const given = Object.fromEntries(TRIP_FIELDS.map((field) => [field, trip?.[field]]));
  return checkTraveller(tx, { ...earlier.details, ...given }, 'trip.');
}

export async function registerPerson(
  tx: Tx,
  caller: Caller,
  room: OpenedRoom,
  input: Input<'POST /arrival/person'>,
): Promise<void> {
  const registration = await editable(tx, caller, room);
  const person = await personFrom(tx, caller, room, input);
  if (person && input.place >= placesOf(room).length)
    throw invalid('place', {
      ru: 'номер забронирован на меньшее число гостей',
      en: 'the room is booked for fewer guests',
    });
  await savePerson(tx, room.booking, registration, input.place, person);
}

/** What only staff can settle calls them at once, so that they come while the guest is paying. */
export async function sign(
  tx: Tx,
  caller: Caller,
  room: OpenedRoom,
  signature: Signature,
  language: Language,
): Promise<void> {
  const signed = await signRegistration(tx, room.booking, await editable(tx, caller, room), signature, language);
  await withdrawRequests(tx, room.stay, 'scan');
  if (caller.atKiosk && troublesIn(tx, signed).length > 0)
    await askDesk(tx, room.stay, 'document', askerOf(caller, room));
}

/** What was typed before a proof came is the guest's own from then on. */
export async function adoptIfProven(
  tx: Tx,
  { visitorId }: Caller,
  { booking, stay, access }: OpenedRoom,
): Promise<void> {
  const begun = access === 'proven' ? await registrationOf(tx, stay.id, visitorId) : undefined;
  if (begun) await adoptDraft(tx, booking, begun);
}

export async function askFor(tx: Tx, caller: Caller, room: OpenedRoom, reason: RequestReason): Promise<void> {
  assertStatus(room.stay, ['confirmed', 'checked_in']);
  await adoptIfProven(tx, caller, room);
  await askDesk(tx, room.stay, reason, {
    ...askerOf(caller, room),
    isHere: caller.atKiosk || room.stay.start <= today(tx),
  });
}
