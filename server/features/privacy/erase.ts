import { sql } from 'kysely';
import type { Erasure } from '@contract/api/operations';
import type { Language } from '@contract/language';
import { type Kopecks, sum } from '@contract/money';
import { foldText, fullName } from '@contract/names';
import { normalizePhone } from '@contract/phone';
import { loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import { readBills } from '../../domain/folios/bill';
import { lockNameOf, ofBooking, type Subject } from '../../domain/folios/folios';
import { registerKeptUntil } from '../../domain/register/retention';
import { today } from '../../hotel/lookup';
import type { Actor } from '../../platform/base/actor';
import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';
import { recordAction } from '../../services/audit/record';
import type { User } from '../../services/identity/tables';
import { eraseAccount } from '../../services/identity/users';
import { ownEmails } from './own-emails';

/** Exactly one of the three. */
export interface GuestKey {
  userId?: number;
  phone?: string;
  number?: string;
}

interface Guest {
  phone: string | null;
  user: User | undefined;
  bookings: StoredBooking[];
}

/**
 * A guest is an account with its bookings, and the ownerless bookings made with its phone. A phone in a booking may
 * be mistyped, so it joins a booking to anything else only if the surname agrees, or if staff name the phone itself.
 */
async function findWholeGuest(ctx: Context, key: GuestKey): Promise<Guest> {
  const { userId, phone: typed, number } = key;
  if ([userId, typed, number].filter((value) => value !== undefined).length !== 1) {
    throw invalid('body', {
      ru: 'нужно одно из полей user_id, phone, number_booking',
      en: 'give one of user_id, phone and number_booking',
    });
  }
  const [named] = await loadBookings(ctx, (query) => query.where('number', '=', number ?? ''));
  const givenPhone = typed === undefined ? named?.phone : normalizePhone(typed);
  const found = await ctx.db
    .selectFrom('users')
    .selectAll()
    .where((row) => {
      const id = userId ?? named?.user_id;
      return id ? row('id', '=', id) : row('phone', '=', givenPhone || '-');
    })
    .executeTakeFirst();
  const isStrangers = found && named?.user_id === null && foldText(found.surname) !== foldText(named.surname);
  const user = isStrangers ? undefined : found;
  const phone = isStrangers ? null : (user?.phone ?? (givenPhone || null));
  const surname = typed === undefined ? (user ?? named)?.surname : undefined;
  const candidates = await loadBookings(ctx, (query) =>
    query
      .where((row) =>
        row.or([row('id', '=', named?.id ?? 0), row('user_id', '=', user?.id ?? 0), row('phone', '=', phone ?? '-')]),
      )
      .orderBy('start')
      .orderBy('id'),
  );
  const bookings = candidates.filter((booking) =>
    booking.user_id === null
      ? !surname || foldText(booking.surname) === foldText(surname)
      : booking.user_id === user?.id,
  );
  if (!user && bookings.length === 0) throw notFound({ ru: 'Гость не найден', en: 'The guest was not found' });
  return { phone, user, bookings };
}

function obstacleTo(ctx: Context, { user, bookings }: Guest): Refusal | null {
  if (user?.login) {
    return new Refusal(409, 'staff_account', {
      ru: 'Это учётная запись сотрудника, а не гостя',
      en: 'This is a member of staff’s account, not a guest’s',
    });
  }
  const open = bookings.find(
    ({ status, finish }) =>
      status === 'held' || status === 'checked_in' || (status === 'confirmed' && finish >= today(ctx)),
  );
  if (!open) return null;
  return new Refusal(409, 'guest_has_stay', {
    ru: `У гостя есть действующее бронирование ${open.number}. Сначала отмените его или оформите выезд`,
    en: `The guest has the open booking ${open.number}. Cancel it or check them out first`,
  });
}

async function orderIdsOf({ db }: Context, { user, bookings }: Guest): Promise<number[]> {
  const orders = await db
    .selectFrom('orders')
    .select('id')
    .where((row) =>
      row('user_id', '=', user?.id ?? 0).or(
        row('user_id', 'is', null).and('booking_id', 'in', orNone(bookings.map(({ id }) => id))),
      ),
    )
    .execute();
  return orders.map(({ id }) => id);
}

async function debtOf(ctx: Context, guest: Guest): Promise<Kopecks> {
  const owed = async (kind: Subject['kind'], ids: number[]): Promise<Kopecks> =>
    sum(ids.map(await readBills(ctx, kind, ids)).map(({ due }) => due));
  return (
    (await owed(
      'booking',
      guest.bookings.map(({ id }) => id),
    )) + (await owed('order', await orderIdsOf(ctx, guest)))
  );
}

export async function previewErasure(ctx: Context, key: GuestKey, language: Language): Promise<Erasure> {
  const person = await findWholeGuest(ctx, key);
  return {
    has_account: person.user !== undefined,
    debt: await debtOf(ctx, person),
    register_until: await registerKeptUntil(ctx, person.bookings),
    obstacle: obstacleTo(ctx, person)?.text[language] ?? null,
    bookings: person.bookings.map(({ number, surname, name, start, finish }) => ({
      number_booking: number,
      guest: fullName({ surname, name }),
      start,
      finish,
    })),
  };
}

/** Removes who a guest was from every table, and keeps what they bought and paid. Returns the count of bookings. */
export async function eraseGuest(ctx: Context, actor: Actor, key: GuestKey): Promise<number> {
  const erased = await transact(ctx, actor, async (tx) => {
    await tx.lock('erasure', ...(await findWholeGuest(tx, key)).bookings.map(({ id }) => lockNameOf(ofBooking(id))));
    const person = await findWholeGuest(tx, key);
    const obstacle = obstacleTo(tx, person);
    if (obstacle) throw obstacle;

    const { phone, user, bookings } = person;
    const records = {
      userId: user?.id ?? null,
      bookingIds: bookings.map(({ id }) => id),
      orderIds: await orderIdsOf(tx, person),
      phones: phone ? [phone] : [],
      emails: await ownEmails(tx, person),
    };
    for (const { guestData } of tx.modules) await guestData?.erase?.(tx, records);

    for (const bookingId of records.bookingIds) await recordAction(tx, 'guest.erased', {}, { bookingId });
    if (user) {
      await eraseAccount(tx, user.id);
      await recordAction(tx, 'guest.erased', {}, { userId: user.id });
    }
    return bookings.length;
  });
  // SQLite's log still holds the old pages. If a backup is reading them, they are overwritten later instead.
  if (ctx.dialect === 'sqlite') await emptyLog(ctx);
  return erased;
}

/** Long enough for the server's own reads, and not for a backup. */
const READS_END_MS = 500;

function emptyLog({ db }: Context): Promise<void> {
  return db.connection().execute(async (connection) => {
    const { rows } = await sql<{ timeout: number }>`pragma busy_timeout`.execute(connection);
    await sql`pragma busy_timeout = ${sql.lit(READS_END_MS)}`.execute(connection);
    try {
      await sql`pragma wal_checkpoint(truncate)`.execute(connection);
    } finally {
      await sql`pragma busy_timeout = ${sql.lit(rows[0]?.timeout ?? 0)}`.execute(connection);
    }
  });
}
