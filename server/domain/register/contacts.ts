import type { Selectable } from 'kysely';
import { HOUR_MS } from '@contract/dates';
import type { Language } from '@contract/language';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { Tables } from '../../platform/db/tables';
import { requirePhone } from '../../services/identity/phones';
import { limitOf, spendAllowance } from '../../services/limits/allowances';
import { assertStatus } from '../bookings/status';
import { assertProven, type OpenedRoom } from '../bookings/stay-access';
import type { RoomStay, StoredBooking } from '../bookings/stored';

export interface StayContact {
  /** Either may be empty. */
  phone: string;
  email: string;
  language: Language;
}

export type ArrivalRow = Selectable<Tables['arrivals']>;

export function arrivalOf({ db }: Context, stayId: number): Promise<ArrivalRow | undefined> {
  return db.selectFrom('arrivals').selectAll().where('stay_id', '=', stayId).executeTakeFirst();
}

export async function noteArrival(tx: Tx, stay_id: number, facts: Partial<Omit<ArrivalRow, 'stay_id'>>): Promise<void> {
  await tx.db
    .insertInto('arrivals')
    .values({ stay_id, ...facts })
    .onConflict((row) => row.column('stay_id').doUpdateSet(facts))
    .execute();
}

/** Where a room's news goes: to what its guests have given, or else to whoever booked. */
export async function contactOf(ctx: Context, booking: StoredBooking, stay: RoomStay): Promise<StayContact> {
  const given = await arrivalOf(ctx, stay.id);
  const { phone, email } = given?.phone || given?.email ? given : booking;
  return { phone: phone ?? '', email: email ?? '', language: given?.language ?? booking.language };
}

declare module '../../platform/core/transaction' {
  interface Events {
    /** A room's guests have said where they want its news. */
    'stay.contact_given': { booking: StoredBooking; stay: RoomStay };
  }
}

const CONTACTS_PER_HOUR = 5;

export async function saveContact(
  tx: Tx,
  room: OpenedRoom,
  { phone, email }: { phone?: string; email?: string },
  language: Language,
): Promise<void> {
  const { booking, stay } = room;
  assertProven(room);
  assertStatus(stay, ['confirmed', 'checked_in']);
  if (!phone && !email)
    throw invalid('phone', { ru: 'укажите телефон или почту', en: 'enter a phone number or an email address' });
  // Each one may cost the hotel an SMS.
  await spendAllowance(tx, `stay-contact ${stay.id}`, limitOf(tx, undefined, CONTACTS_PER_HOUR), HOUR_MS);
  await noteArrival(tx, stay.id, {
    phone: phone ? requirePhone(phone, 'phone') : null,
    email: email ?? null,
    language,
  });
  await tx.emit('stay.contact_given', { booking, stay });
}
