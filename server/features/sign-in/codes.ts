import type { Selectable } from 'kysely';
import { type Instant, MINUTE_MS } from '@contract/dates';
import { DEFAULT_LANGUAGE, plural } from '@contract/language';
import type { Refusal } from '../../platform/base/refusal';
import { hashOf, randomCode } from '../../platform/base/secrets';
import type { Tx } from '../../platform/core/transaction';
import { flag, type Tables } from '../../platform/db/tables';
import { type Caller, originOf } from '../../platform/http/caller';
import { recordAction } from '../../services/audit/record';
import { wrongCredentials } from '../../services/identity/refusals';
import { findOrCreateGuest } from '../../services/identity/users';
import { countUse, latestPlausible, readUse } from '../../services/limits/allowances';

const CODE_LIFE_MS = 5 * MINUTE_MS;
const GUESSES = 3;
/** Guesses at a call's code, shared by everyone who did not request the call. One lets a guest switch devices. */
const OTHERS_GUESSES = 1;
/**
 * Reception's code belongs to no visit. Each visit gets its own guesses, within these limits for one address and for
 * all.
 */
const RECEPTION_GUESSES = { address: 2 * GUESSES, all: 5 * GUESSES };

type Code = Selectable<Tables['sign_in_codes']>;

export type CodeSource = 'call' | 'reception';

const codeHash = (phone: string, code: string): string => hashOf(`${phone} ${code}`);
export const lockCodes = (tx: Tx, phone: string): Promise<void> => tx.lock(`sign-in:${phone}`);

/** Starts the life of a call's code, or with no asker of reception's. It opens nothing until `armCode` gives it digits. */
export async function reserveCode(tx: Tx, phone: string, asker: Caller | null): Promise<number> {
  const { id } = await tx.db
    .insertInto('sign_in_codes')
    .values({
      phone_hash: hashOf(phone),
      source: asker ? 'call' : 'reception',
      origin_hash: hashOf(asker ? originOf(asker) : 'reception'),
      visitor_id: asker?.visitorId ?? null,
      at_kiosk: flag(Boolean(asker?.device)),
      guesses_left: asker ? GUESSES : RECEPTION_GUESSES.all,
      created_at: tx.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** The new code replaces earlier ones from the same origin. A stranger's call cancels neither the guest's nor reception's. */
export async function armCode(tx: Tx, id: number, phone: string, code: string): Promise<void> {
  await lockCodes(tx, phone);
  const codes = tx.db.updateTable('sign_in_codes').where('phone_hash', '=', hashOf(phone));
  const armed = await codes
    .set({ code_hash: codeHash(phone, code) })
    .where('id', '=', id)
    .returning('origin_hash')
    .executeTakeFirst();
  if (armed)
    await codes.set({ code_hash: null }).where('id', '<', id).where('origin_hash', '=', armed.origin_hash).execute();
}

/** What a caller's guess at a code comes out of: the code's own `guesses_left`, and counters with their limits. */
function guessesOf(caller: Caller, code: Code): { usesOwn: boolean; counters: [name: string, limit: number][] } {
  const origin = originOf(caller);
  if (code.source === 'reception') {
    const visit: [string, number] = [`${origin} visit:${caller.visitorId}`, GUESSES];
    if (caller.device) return { usesOwn: false, counters: [visit] };
    return { usesOwn: true, counters: [visit, [origin, RECEPTION_GUESSES.address]] };
  }
  const isAsker = code.visitor_id === null ? code.origin_hash === hashOf(origin) : code.visitor_id === caller.visitorId;
  return { usesOwn: isAsker, counters: isAsker ? [] : [['others', OTHERS_GUESSES]] };
}

/** Returns how many guesses the caller then has left, or null if they had none. */
async function spendGuess(tx: Tx, caller: Caller, code: Code): Promise<number | null> {
  const { usesOwn, counters } = guessesOf(caller, code);
  const keyOf = (name: string): string => `guesses ${code.id} ${name}`;
  let left = usesOwn ? code.guesses_left : Infinity;
  for (const [name, limit] of counters)
    left = Math.min(left, limit - ((await readUse(tx, keyOf(name), CODE_LIFE_MS))?.used ?? 0));
  if (left <= 0) return null;
  for (const [name] of counters) await countUse(tx, keyOf(name), CODE_LIFE_MS);
  if (usesOwn)
    await tx.db
      .updateTable('sign_in_codes')
      .set({ guesses_left: code.guesses_left - 1 })
      .where('id', '=', code.id)
      .execute();
  return left - 1;
}

/** Spends a guess. A refusal is returned, not thrown: rolling back would give the guess back. */
export async function redeemCode(tx: Tx, caller: Caller, phone: string, typed: string): Promise<CodeSource | Refusal> {
  await lockCodes(tx, phone);
  const live = await tx.db
    .selectFrom('sign_in_codes')
    .selectAll()
    .where('phone_hash', '=', hashOf(phone))
    .where('code_hash', 'is not', null)
    .where('created_at', '>', tx.now() - CODE_LIFE_MS)
    .where('created_at', '<=', latestPlausible(tx))
    .execute();
  const tried: { code: Code; left: number }[] = [];
  for (const code of live) {
    const left = await spendGuess(tx, caller, code);
    if (left !== null) tried.push({ code, left });
  }
  const match = tried.find(({ code }) => code.code_hash === codeHash(phone, typed))?.code;
  if (!match) return wrongCode(tried.map(({ left }) => left));
  const codes = tx.db.updateTable('sign_in_codes').where('phone_hash', '=', hashOf(phone)).where('used_at', 'is', null);
  await codes.set({ code_hash: null }).execute();
  // Used calls stop counting against a limit, so only this guest's are marked, and not a stranger's.
  await codes
    .set({ used_at: tx.now() })
    .where('origin_hash', 'in', [match.origin_hash, hashOf(originOf(caller))])
    .execute();
  return match.source === 'reception' ? 'reception' : 'call';
}

function wrongCode(guessesLeft: number[]): Refusal {
  const left = Math.max(0, ...guessesLeft);
  const details = { guesses_left: left };
  if (left > 0) {
    const ru = plural(left, 'ru', { one: 'Осталась последняя попытка', other: `Осталось ${left} попытки` });
    const en = plural(left, 'en', { one: 'One attempt left', other: `${left} attempts left` });
    return wrongCredentials({ ru: `Неверный код. ${ru}`, en: `Wrong code. ${en}` }, details);
  }
  const text =
    guessesLeft.length > 0
      ? {
          ru: 'Неверный код, и попыток больше нет. Запросите новый',
          en: 'Wrong code, and no attempts are left. Please request a new one',
        }
      : {
          ru: 'Этот код уже не действует. Запросите новый',
          en: 'This code is no longer valid. Please request a new one',
        };
  return wrongCredentials(text, details);
}

/** Such a code opens a guest's account on a colleague's word alone, so the guest's page shows who gave it. */
export async function issueReceptionCode(tx: Tx, phone: string): Promise<{ code: string; expires_at: Instant }> {
  await lockCodes(tx, phone);
  const code = randomCode();
  await armCode(tx, await reserveCode(tx, phone, null), phone, code);
  const guest = await findOrCreateGuest(tx, phone, DEFAULT_LANGUAGE);
  await recordAction(tx, 'guest.code_issued', {}, { userId: guest.id });
  return { code, expires_at: tx.now() + CODE_LIFE_MS };
}
