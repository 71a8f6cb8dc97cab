import { type Instant, MINUTE_MS } from '@contract/dates';
import { DEFAULT_LANGUAGE, plural } from '@contract/language';
import type { Refusal } from '../../platform/base/refusal';
import { hashOf, randomCode } from '../../platform/base/secrets';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { wrongCredentials } from '../../services/identity/refusals';
import { findOrCreateGuest } from '../../services/identity/users';

const CODE_LIFE_MS = 5 * MINUTE_MS;
const GUESSES = 3;

export type CodeSource = 'call' | 'reception';

const codeHash = (phone: string, code: string): string => hashOf(`${phone} ${code}`);
export const lockCodes = (tx: Tx, phone: string): Promise<void> => tx.lock(`sign-in:${phone}`);

/** Starts a code's life. It opens nothing until `armCode` gives it its digits. */
export async function reserveCode(tx: Tx, phone: string, source: CodeSource, origin: string): Promise<number> {
  const { id } = await tx.db
    .insertInto('sign_in_codes')
    .values({
      phone_hash: hashOf(phone),
      source,
      origin_hash: hashOf(origin),
      guesses_left: GUESSES,
      created_at: tx.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** The new code replaces earlier ones from the same source. A call does not cancel reception's code. */
export async function armCode(tx: Tx, id: number, phone: string, source: CodeSource, code: string): Promise<void> {
  await lockCodes(tx, phone);
  const codes = tx.db.updateTable('sign_in_codes').where('phone_hash', '=', hashOf(phone)).where('source', '=', source);
  await codes.set({ code_hash: null }).where('id', '<', id).execute();
  await codes
    .set({ code_hash: codeHash(phone, code) })
    .where('id', '=', id)
    .execute();
}

/** Spends a guess. A refusal is returned, not thrown: rolling back would give the guess back. */
export async function redeemCode(tx: Tx, phone: string, code: string): Promise<CodeSource | Refusal> {
  await lockCodes(tx, phone);
  const live = await tx.db
    .updateTable('sign_in_codes')
    .set((row) => ({ guesses_left: row('guesses_left', '-', 1) }))
    .where('phone_hash', '=', hashOf(phone))
    .where('code_hash', 'is not', null)
    .where('guesses_left', '>', 0)
    .where('created_at', '>', tx.now() - CODE_LIFE_MS)
    .returning(['source', 'code_hash', 'guesses_left'])
    .execute();
  const match = live.find((row) => row.code_hash === codeHash(phone, code));
  if (!match) return wrongCode(live.map((row) => row.guesses_left));
  await tx.db
    .updateTable('sign_in_codes')
    .set({ code_hash: null, used_at: tx.now() })
    .where('phone_hash', '=', hashOf(phone))
    .where('used_at', 'is', null)
    .execute();
  return match.source === 'reception' ? 'reception' : 'call';
}

function wrongCode(guessesLeft: number[]): Refusal {
  const left = Math.max(0, ...guessesLeft);
  const details = { guesses_left: left };
  if (left > 0) {
    const ru = plural(left, 'ru', { one: 'Осталась последняя попытка', other: `Осталось ${left} попытки` });
    const en = plural(left, 'en', { one: 'One more try', other: `${left} tries left` });
    return wrongCredentials({ ru: `Неверный код. ${ru}`, en: `Wrong code. ${en}` }, details);
  }
  const text =
    guessesLeft.length > 0
      ? {
          ru: 'Неверный код, и попыток больше нет. Запросите новый',
          en: 'Wrong code, and no tries are left. Ask for a new one',
        }
      : { ru: 'Этот код уже не действует. Запросите новый', en: 'This code is no longer valid. Ask for a new one' };
  return wrongCredentials(text, details);
}

/** Such a code opens a guest's account on a colleague's word alone, so the guest's page shows who gave it. */
export async function issueReceptionCode(tx: Tx, phone: string): Promise<{ code: string; expires_at: Instant }> {
  await lockCodes(tx, phone);
  const code = randomCode();
  await armCode(tx, await reserveCode(tx, phone, 'reception', `staff:${tx.actor.accountId}`), phone, 'reception', code);
  const guest = await findOrCreateGuest(tx, phone, DEFAULT_LANGUAGE);
  await recordAction(tx, 'guest.code_issued', {}, { userId: guest.id });
  return { code, expires_at: tx.now() + CODE_LIFE_MS };
}
