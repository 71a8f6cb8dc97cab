import { type RawBuilder, sql } from 'kysely';
import type { Found } from '@contract/api/desk';
import type { Language } from '@contract/language';
import { foldText, fullName } from '@contract/names';
import { normalizePhone } from '@contract/phone';
import { plainText } from '@contract/reading';
import { occupiedDoors } from '../../domain/stays/in-house';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { contains } from '../../platform/db/contains';
import { rowsOf } from './rows';
import { spellingsOnFile } from './spellings';

const MAX_BOOKINGS = 50;
const MAX_GUESTS = 10;
/** Fewer digits would match most phones, and are more likely a door. */
const MIN_DIGITS = 4;
/** A surname of two words, a name and a patronymic. */
const MAX_NAME_WORDS = 4;

type Condition = RawBuilder<boolean>;

const anyOf = (conditions: Condition[]): Condition => sql`(${sql.join([sql`1 = 0`, ...conditions], sql` or `)})`;
const allOf = (conditions: Condition[]): Condition => sql`(${sql.join(conditions, sql` and `)})`;

/** An account keeps no folded name and SQLite cannot fold Cyrillic, so each letter is matched by its spellings. */
function accountNameContains(ctx: Context, word: string): Condition {
  const pattern = word.replace(/./gu, (letter) => {
    const spellings = letter === 'е' ? 'её' : letter;
    return `[${spellings}${letter === spellings.toUpperCase() ? '' : spellings.toUpperCase()}]`;
  });
  const name = sql`(surname || ' ' || name || ' ' || fathername)`;
  return ctx.dialect === 'sqlite' ? sql`${name} glob ${`*${pattern}*`}` : sql`${name} ~ ${pattern}`;
}

const isAmong = (column: string, values: string[] = []): Condition[] =>
  values.length > 0 ? [sql`${sql.ref(column)} in (${sql.join(values)})`] : [];

/** Each word is a part of the name as it is written, or the whole surname or first name in another spelling. */
async function nameMatcher(
  ctx: Context,
  words: string[],
  isName: boolean,
): Promise<(table: string, hasWord: (word: string) => Condition) => Condition> {
  const spelled = isName && words.length <= MAX_NAME_WORDS ? words : [];
  const isSeveral = spelled.length > 1;
  const surnames = await spellingsOnFile(ctx, 'surname', isSeveral ? [...spelled, spelled.join(' ')] : spelled);
  const names = await spellingsOnFile(ctx, 'name', isSeveral ? spelled : []);
  return (table, hasWord) => {
    const byWord = words.map((word, at) =>
      anyOf([hasWord(word), ...isAmong(`${table}.surname`, surnames[at]), ...isAmong(`${table}.name`, names[at])]),
    );
    return anyOf([allOf(byWord), ...isAmong(`${table}.surname`, surnames[words.length])]);
  };
}

/** The whole number, or any part of it, with 8 or +7 in front. */
function phoneConditions(ctx: Context, typed: string): Condition[] {
  const digits = typed.replace(/\D/g, '');
  if (!/^[+\d ().-]+$/.test(typed) || digits.length < MIN_DIGITS) return [];
  const spellings = new Set([digits, digits.replace(/^8/, '+7'), normalizePhone(typed) ?? digits]);
  // A spelling that contains the typed digits can match nothing that they do not, so it is skipped.
  return [...spellings]
    .filter((spelling) => spelling === digits || !spelling.includes(digits))
    .map((spelling) => contains(ctx, sql`phone`, spelling));
}

export async function searchDesk(ctx: Context, query: string, language: Language): Promise<Found> {
  const typed = plainText(query)
    .trim()
    .replace(/^[№#]\s*(?=\S)/, '');
  const folded = foldText(typed);
  const words = folded.split(' ');
  const byContact = [
    ...phoneConditions(ctx, typed),
    ...(typed.includes('@') ? [contains(ctx, sql`lower(email)`, folded)] : []),
  ];
  const behindDoor = (await occupiedDoors(ctx)).filter(({ door }) => foldText(door) === folded);
  const compact = typed.replace(/\s/g, '');
  const isName = /^[\p{L}\p{M} '’.-]+$/u.test(folded);
  const byName = await nameMatcher(ctx, words, isName);

  const byOwnDetails = anyOf([
    byName('bookings', (word) => contains(ctx, sql`folded_name`, word)),
    ...byContact,
    ...(compact.length >= MIN_DIGITS && /^\d+$/.test(compact) ? [contains(ctx, sql`number`, compact)] : []),
  ]);
  const otherIds = [
    sql`select booking_id from booking_references as other where other.number in (${typed}, ${query.trim()})`,
    sql`select booking_id from people join room_stays on room_stays.id = stay_id
      where position is not null and ${byName('people', (word) => contains(ctx, sql`people.folded_name`, word))}`,
    ...behindDoor.map(({ booking_id }) => sql`select ${sql.lit(booking_id)}`),
  ];
  // Other matches are a separate query, so that the scan of every booking reads only its search index.
  const all = ctx.db.selectFrom('bookings').select(['id', 'status', 'start']);
  const others = all.where(sql<boolean>`id in (${sql.join(otherIds, sql` union `)}) and not ${byOwnDetails}`);
  const found = await ctx.db
    .selectFrom(all.where(byOwnDetails).unionAll(others).as('found'))
    .select('id')
    // Whoever stands at the desk is most likely in the house or about to be.
    .orderBy(sql`case when status = 'checked_in' then 0 when status in ('held', 'confirmed') then 1 else 2 end`)
    .orderBy(sql`case when status in ('held', 'confirmed') then start else ${today(ctx)} end`)
    .orderBy('start', 'desc')
    .orderBy('id')
    .limit(MAX_BOOKINGS + 1)
    .execute();
  const bookings = await rowsOf(
    ctx,
    language,
    found.map(({ id }) => id),
  );
  const guests = await ctx.db
    .selectFrom('users')
    .select(['id', 'name', 'surname', 'phone'])
    .where('phone', 'is not', null)
    .where(anyOf([...byContact, ...(isName ? [byName('users', (word) => accountNameContains(ctx, word))] : [])]))
    .orderBy('id', 'desc')
    .limit(MAX_GUESTS + 1)
    .execute();

  return {
    bookings: bookings.slice(0, MAX_BOOKINGS),
    guests: guests
      .slice(0, MAX_GUESTS)
      .map((user) => ({ user_id: user.id, name: fullName(user), phone: user.phone ?? '' })),
    more: bookings.length > MAX_BOOKINGS || guests.length > MAX_GUESTS,
  };
}
