import type { BookingStatus } from '@contract/api/bookings';
import type { BookingRegistration, RegistrationState, SeenRegistration } from '@contract/api/register';
import type { Language } from '@contract/language';
import { fullName } from '@contract/names';
import type { Traveller } from '@contract/traveller-schema';
import { assertStatus } from '../../domain/bookings/status';
import { lockBooking, requireStay, type StoredBooking } from '../../domain/bookings/stored';
import {
  adoptDraft,
  beginRegistration,
  checkTraveller,
  dropRegistration,
  isOwn,
  type Registration,
  registrationsOf,
  savePerson,
  signRegistration,
  troublesIn,
} from '../../domain/register/registrations';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { fromJson } from '../../platform/db/tables';
import { recordAction } from '../../services/audit/record';
import { staffNames } from '../../services/identity/staff-names';
import { roomFacts } from './rooms';

// Reception's own entries and corrections.

/** An erasure leaves the register as it stood: an edit would put the names back into the booking. */
async function isErased({ db }: Context, bookingId: number): Promise<boolean> {
  const line = await db
    .selectFrom('audit')
    .select('id')
    .where('booking_id', '=', bookingId)
    .where('action', '=', 'guest.erased')
    .executeTakeFirst();
  return line !== undefined;
}

const EDITABLE: BookingStatus[] = ['confirmed', 'checked_in', 'checked_out'];

export async function presentRegistration(
  ctx: Context,
  booking: StoredBooking,
  language: Language,
): Promise<BookingRegistration> {
  const all = await registrationsOf(
    ctx,
    booking.stays.map(({ id }) => id),
  );
  const staffName = await staffNames(
    ctx,
    all.map(({ confirmed_by }) => confirmed_by),
  );
  const is_erased = await isErased(ctx, booking.id);
  const stateOf = (registration: Registration): RegistrationState => {
    const { id, revision, people, created_at, signature, signed_at, confirmed_at, confirmed_by } = registration;
    return {
      id,
      revision,
      created_at,
      signed_at,
      confirmed_at,
      registered: people.length,
      is_on_paper: signature !== null && fromJson(signature).length === 0,
      confirmed_by: staffName(confirmed_by),
      troubles: troublesIn(ctx, registration),
    };
  };
  return {
    number_booking: booking.number,
    guest: fullName(booking),
    is_erased,
    rooms: booking.stays.map((stay) => {
      const filled = all.filter(({ stay_id, people }) => stay_id === stay.id && people.length > 0);
      const own = filled.find(isOwn);
      return {
        ...roomFacts(booking, stay, language),
        status: stay.status,
        can_edit: !is_erased && EDITABLE.includes(stay.status),
        registration: own ? stateOf(own) : null,
        drafts: own?.confirmed_at ? [] : filled.filter((each) => !isOwn(each)).map(stateOf),
      };
    }),
  };
}

/** One that has nobody in it is shown as none. */
function assertSeen(registration: Registration | undefined, seen: SeenRegistration | null): asserts registration {
  const shown = registration?.people.length ? registration : undefined;
  if (registration && shown?.id === seen?.id && shown?.revision === seen?.revision) return;
  throw new Refusal(409, 'stale_version', {
    ru: 'Анкету только что изменил кто-то другой. Проверьте, что в ней теперь, и повторите',
    en: 'Someone else has just changed the registration. Please review it and try again',
  });
}

export interface SeenRoom {
  booking: StoredBooking;
  registration: Registration;
}

/** Every command here starts with the room's own registration, as its sender saw it. */
export async function lockSeenRoom(
  tx: Tx,
  bookingId: number,
  position: number,
  seen: SeenRegistration | null,
): Promise<SeenRoom> {
  const booking = await lockBooking(tx, bookingId);
  const stay = requireStay(booking, position);
  assertStatus(stay, EDITABLE);
  if (await isErased(tx, bookingId)) {
    throw new Refusal(409, 'guest_erased', {
      ru: 'Данные гостя удалены по его просьбе, и анкету уже нельзя изменить',
      en: 'This guest’s data was erased, so the registration can no longer be changed',
    });
  }
  const registration = await beginRegistration(tx, stay.id, null);
  assertSeen(registration, seen);
  return { booking, registration };
}

export async function enterPerson(
  tx: Tx,
  { booking, registration }: SeenRoom,
  place: number | undefined,
  typed: Traveller | undefined,
): Promise<void> {
  const taken = registration.people.map((person) => person.place);
  if (place === undefined ? !typed : !taken.includes(place))
    throw invalid('place', { ru: 'в анкете нет такого гостя', en: 'the registration has no such guest' });
  let free = 0;
  while (taken.includes(free)) free += 1;

  const saved = await savePerson(
    tx,
    booking,
    registration,
    place ?? free,
    typed ? checkTraveller(tx, typed, 'person.') : null,
  );
  // Its signature and its confirmation must not pass to whoever is entered next.
  if (saved.people.length === 0) await dropRegistration(tx, saved.id);
  await recordAction(tx, 'register.edited', {}, { bookingId: booking.id });
}

/** A signature that the guest has drawn meanwhile is kept. */
export async function signOnPaper(tx: Tx, { booking, registration }: SeenRoom): Promise<void> {
  if (registration.signed_at === null) await signRegistration(tx, booking, registration, [], booking.language);
}

/** It gives whoever typed the draft nothing: they still need a proof. */
export async function takeOverDraft(
  tx: Tx,
  { booking, registration }: SeenRoom,
  seen: SeenRegistration,
): Promise<void> {
  const draft = (await registrationsOf(tx, [registration.stay_id])).find((each) => each.id === seen.id && !isOwn(each));
  assertSeen(draft, seen);
  await adoptDraft(tx, booking, draft);
  await recordAction(tx, 'register.adopted', {}, { bookingId: booking.id });
}
