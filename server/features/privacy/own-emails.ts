import { sql } from 'kysely';
import { foldText, fullName } from '@contract/names';
import type { StoredBooking } from '../../domain/bookings/stored';
import type { Context } from '../../platform/core/context';
import { orNone } from '../../platform/db/batches';
import type { User } from '../../services/identity/tables';

interface Person {
  user: User | undefined;
  phone: string | null;
  bookings: readonly StoredBooking[];
}

async function isAnothers({ db }: Context, email: string, { user, phone, bookings }: Person): Promise<boolean> {
  const hasIt = sql<boolean>`lower(email) = lower(${email})`;
  const account = await db
    .selectFrom('users')
    .select('id')
    .where(hasIt)
    .where('id', '!=', user?.id ?? 0)
    .executeTakeFirst();
  const booking = await db
    .selectFrom('bookings')
    .select('id')
    .where(hasIt)
    .where('id', 'not in', orNone(bookings.map(({ id }) => id)))
    .executeTakeFirst();
  const chats = await db.selectFrom('chats').select(['user_id', 'phone', 'name']).where(hasIt).execute();
  const names = [user ?? [], ...bookings].flat().flatMap((own) => foldText(fullName(own)).split(' '));
  const isOwn = (chat: (typeof chats)[number]): boolean => {
    if (chat.user_id !== null) return chat.user_id === user?.id;
    if (chat.phone !== '') return chat.phone === phone;
    return (
      chat.name === '' ||
      foldText(chat.name)
        .split(' ')
        .some((word) => names.includes(word))
    );
  };
  return account !== undefined || booking !== undefined || !chats.every(isOwn);
}

/** Nobody proves an email, so one that another guest has too may be that guest's, with their chat and their letters. */
export async function ownEmails(ctx: Context, person: Person): Promise<string[]> {
  const { user, phone, bookings } = person;
  const forSelf = bookings.filter((booking) => booking.user_id === null || booking.phone === phone);
  const own: string[] = [];
  for (const email of new Set([user?.email ?? '', ...forSelf.map((booking) => booking.email)])) {
    if (email !== '' && !(await isAnothers(ctx, email, person))) own.push(email);
  }
  return own;
}
