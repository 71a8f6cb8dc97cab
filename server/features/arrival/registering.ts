import type { Input } from '@contract/api';
import type { Language } from '@contract/language';
import { UNKNOWN_AGE } from '@contract/limits';
import { type RequestReason, type Signature, type Traveller, TRIP_FIELDS } from '@contract/traveller-schema';
import { assertStatus } from '../../domain/bookings/status';
import { assertProven, lockRoom, openBooking, type OpenedRoom } from '../../domain/bookings/stay-access';
import { needsReception } from '../../domain/register/admit';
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
import { adoptRequests, askDesk, type Asker, requestsOf, withdrawRequests } from '../../domain/register/requests';
import { today } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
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

/** Null for each adult that the room was sold for, then the children's ages, then null for anyone registered beyond them. */
export function placesOf({ booking, stay }: OpenedRoom, registration: Registration | undefined): (number | null)[] {
  const sold = booking.sale.rooms.find(({ position }) => position === stay.position);
  const children = (sold?.children ?? []).map((age) => (age === UNKNOWN_AGE ? null : age));
  const ages = [...Array<null>(sold?.adults ?? 1).fill(null), ...children];
  const length = Math.max(ages.length, (registration?.people.at(-1)?.place ?? 0) + 1);
  return Array.from({ length }, (_, place) => ages[place] ?? null);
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
  if (person && input.place >= placesOf(room, registration).length)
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

/** What was typed or asked before a proof came is the guest's own from then on. */
export async function adoptIfProven(tx: Tx, { visitorId }: Caller, room: OpenedRoom): Promise<void> {
  const { booking, stay, access } = room;
  if (access !== 'proven' || visitorId === null) return;
  const begun = await registrationOf(tx, stay.id, visitorId);
  if (begun) await adoptDraft(tx, booking, begun);
  await adoptRequests(tx, stay, visitorId);
  if (begun?.confirmed_at) await withdrawRequests(tx, stay, 'document');
}

/** A letter's code and a sign-in know nothing of the check-in, and the visit may end with no further step. */
export async function catchUpWithProof(ctx: Context, caller: Caller, number_booking: string | number): Promise<void> {
  const { visitorId, actor } = caller;
  for (const { stay, access } of (await openBooking(ctx, caller, number_booking)).rooms) {
    if (access !== 'proven') continue;
    const begun = await registrationOf(ctx, stay.id, visitorId);
    const asked = await requestsOf(ctx, stay.id, { visitorId, hasProof: false });
    if ((!begun || isOwn(begun)) && !asked.some(({ status, has_proof }) => status === 'open' && !has_proof)) continue;
    const byRoom = { number_booking, position: stay.position };
    await transact(ctx, actor, async (tx) => adoptIfProven(tx, caller, await lockRoom(tx, caller, byRoom)));
  }
}

export async function askFor(tx: Tx, caller: Caller, room: OpenedRoom, reason: RequestReason): Promise<void> {
  assertStatus(room.stay, ['confirmed', 'checked_in']);
  await adoptIfProven(tx, caller, room);
  const { stay, access } = room;
  const asker = { ...askerOf(caller, room), isHere: caller.atKiosk || stay.start <= today(tx) };
  const registration = await registrationOf(tx, stay.id, caller.visitorId);
  // Whoever is sent for their key without a proof shows a document first. Confirming it is what keeps their draft.
  const showsDocument =
    reason === 'no_door' && access !== 'proven' && Boolean(registration?.signed_at) && !registration?.confirmed_at;
  if (showsDocument) await askDesk(tx, stay, 'document', asker);
  if (!showsDocument || needsReception(tx, stay)) await askDesk(tx, stay, reason, asker);
}
