import { sql } from 'kysely';
import type { Erasure, GuestKey } from '@contract/api/operations';
import type { Language } from '@contract/language';
import { foldText } from '@contract/names';
import { holderOf, loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import { updateBooking } from '../../domain/bookings/write';
import { today } from '../../hotel/lookup';
import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { recordStaffAction } from '../../services/audit/audit';
import { requirePhone } from '../../services/identity/phones';
import { endAllSessions } from '../../services/identity/sessions';
import type { User } from '../../services/identity/tables';

interface Person {
  phone: string | null;
  user: User | undefined;
  bookings: StoredBooking[];
}

/**
 * A person is an account with its bookings, and the ownerless bookings made with its phone. A phone in a booking may
 * be mistyped, so it joins a booking to anything else only if the surname agrees, or if staff name the phone itself.
 */
async function findPerson(ctx: Context, key: GuestKey): Promise<Person> {
  const { user_id, phone: typed, number_booking } = key;
  if ([user_id, typed, number_booking].filter((value) => value !== undefined).length !== 1) {
    throw invalid('body', {
      ru: 'нужно одно из полей user_id, phone, number_booking',
      en: 'give one of user_id, phone and number_booking',
    });
  }
  const [named] = await loadBookings(ctx, (query) => query.where('number', '=', String(number_booking ?? '')));
  const givenPhone = typed === undefined ? named?.phone : requirePhone(typed, 'phone');
  const found = await ctx.db
    .selectFrom('users')
    .selectAll()
    .where((row) => {
      const id = user_id ?? named?.user_id;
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

function obstacleTo(ctx: Context, { user, bookings }: Person): Refusal | null {
  if (user?.login) {
    return new Refusal(409, 'staff_account', {
      ru: 'Это учётная запись сотрудника, а не гостя',
      en: "This is a member of staff's account, not a guest's",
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

export async function previewErasure(ctx: Context, key: GuestKey, language: Language): Promise<Erasure> {
  const person = await findPerson(ctx, key);
  return {
    has_account: person.user !== undefined,
    obstacle: obstacleTo(ctx, person)?.text[language] ?? null,
    bookings: person.bookings.map(({ number, surname, name, start, finish }) => ({
      number_booking: number,
      guest: `${surname} ${name}`.trim(),
      start,
      finish,
    })),
  };
}

/** Staff's notes on ledger rows may name the guest. They are the one thing in a ledger that is ever changed. */
async function eraseBooking(tx: Tx, id: number): Promise<void> {
  await updateBooking(tx, id, { name: '', surname: '', phone: '', email: '', folded_name: '', wishes: '' });
  await tx.db.deleteFrom('booking_grants').where('booking_id', '=', id).execute();
  await tx.db.deleteFrom('consents').where('subject', '=', holderOf(id)).execute();
  for (const ledger of ['payments', 'charges', 'points'] as const) {
    await tx.db.updateTable(ledger).set({ note: '' }).where('booking_id', '=', id).execute();
  }
}

/** The row stays, since the ledgers refer to it. Signing in with the same phone makes a new account. */
async function eraseAccount(tx: Tx, id: number): Promise<void> {
  await endAllSessions(tx, id);
  await tx.db
    .updateTable('users')
    .set({ phone: null, name: '', surname: '', fathername: '', email: '', birthday: null, disabled_at: tx.now() })
    .where('id', '=', id)
    .execute();
  await tx.db.updateTable('points').set({ note: '' }).where('user_id', '=', id).execute();
  await tx.db.deleteFrom('consents').where('subject', '=', `user:${id}`).execute();
  const orders = tx.db.selectFrom('orders').select('id').where('user_id', '=', id);
  await tx.db.updateTable('payments').set({ note: '' }).where('order_id', 'in', orders).execute();
}

/** Removes who a guest was from every table, and keeps what they bought and paid. Returns the count of bookings. */
export async function eraseGuest(ctx: Context, key: GuestKey, staffId: number): Promise<number> {
  const erased = await transact(ctx, async (tx) => {
    await tx.lock('erasure', ...(await findPerson(tx, key)).bookings.map(({ id }) => holderOf(id)));
    const person = await findPerson(tx, key);
    const obstacle = obstacleTo(tx, person);
    if (obstacle) throw obstacle;

    const { phone, user, bookings } = person;
    const own = bookings.filter((booking) => booking.user_id === null || booking.phone === phone);
    const emails = [...new Set([user?.email ?? '', ...own.map(({ email }) => email)])].filter(Boolean);
    const records = {
      userId: user?.id ?? null,
      bookingIds: bookings.map(({ id }) => id),
      phones: phone ? [phone] : [],
      emails,
    };
    for (const { guestData } of tx.topics) await guestData?.erase?.(tx, records);

    const text = { ru: 'Личные данные гостя удалены', en: "The guest's personal data was erased" };
    for (const bookingId of records.bookingIds) {
      await eraseBooking(tx, bookingId);
      await recordStaffAction(tx, { staffId, bookingId, text });
    }
    if (user) {
      await eraseAccount(tx, user.id);
      await recordStaffAction(tx, { staffId, userId: user.id, text });
    }
    return bookings.length;
  });
  // SQLite's log still holds the old pages. If a backup is reading them, they are overwritten later instead.
  if (ctx.dialect === 'sqlite') await emptyLog(ctx);
  return erased;
}

function emptyLog({ db }: Context): Promise<void> {
  return db.connection().execute(async (connection) => {
    const { rows } = await sql<{ timeout: number }>`pragma busy_timeout`.execute(connection);
    await sql`pragma busy_timeout = 0`.execute(connection);
    try {
      await sql`pragma wal_checkpoint(truncate)`.execute(connection);
    } finally {
      await sql`pragma busy_timeout = ${sql.lit(rows[0]?.timeout ?? 0)}`.execute(connection);
    }
  });
}
