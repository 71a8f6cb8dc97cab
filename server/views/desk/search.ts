import { type RawBuilder, sql } from 'kysely';
import type { Found } from '@contract/api/desk';
import type { Language } from '@contract/language';
import { foldText, fullName } from '@contract/names';
import { normalizePhone } from '@contract/phone';
import { plainText } from '@contract/reading';
import { occupiedDoors } from '../../domain/stays/in-house';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { readRows } from './rows';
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

function contains(column: RawBuilder<unknown>, text: string): Condition {
  return sql`${column} like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}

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
function phoneConditions(typed: string): Condition[] {
  const digits = typed.replace(/\D/g, '');
  if (!/^[+\d ().-]+$/.test(typed) || digits.length < MIN_DIGITS) return [];
  const spellings = new Set([digits, digits.replace(/^8/, '+7'), normalizePhone(typed) ?? digits]);
  return [...spellings].map((spelling) => contains(sql`phone`, spelling));
}

export async function searchDesk(ctx: Context, query: string, language: Language): Promise<Found> {
  const typed = plainText(query)
    .trim()
    .replace(/^[№#]\s*(?=\S)/, '');
  const folded = foldText(typed);
  const words = folded.split(' ');
  const byContact = [...phoneConditions(typed), ...(typed.includes('@') ? [contains(sql`lower(email)`, folded)] : [])];
  const behindDoor = (await occupiedDoors(ctx)).filter(({ door }) => foldText(door) === folded);
  const compact = typed.replace(/\s/g, '');
  const isName = /^[\p{L}\p{M} '’.-]+$/u.test(folded);
  const byName = await nameMatcher(ctx, words, isName);

  const bookings = await readRows(ctx, language, (rows) =>
    rows
      .where(
        anyOf([
          byName('bookings', (word) => contains(sql`folded_name`, word)),
          ...byContact,
          ...(compact.length >= MIN_DIGITS ? [contains(sql`number`, compact)] : []),
          sql`id in (select booking_id from booking_references as other where other.number in (${typed}, ${query.trim()}))`,
          sql`id in (
  select booking_id from people join room_stays on room_stays.id = stay_id
  where position is not null and ${byName('people', (word) => contains(sql`people.folded_name`, word))}
)`,
          ...behindDoor.map(({ booking_id }): Condition => sql`id = ${booking_id}`),
        ]),
      )
      // Whoever stands at the desk is most likely in the house or about to be.
      .orderBy(sql`case when status = 'checked_in' then 0 when status in ('held', 'confirmed') then 1 else 2 end`)
      .orderBy(sql`case when status in ('held', 'confirmed') then start else ${today(ctx)} end`)
      .orderBy('start', 'desc')
      .limit(MAX_BOOKINGS + 1),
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
