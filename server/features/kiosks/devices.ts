import { randomInt } from 'node:crypto';
import type { Output } from '@contract/api';
import type { Kiosk } from '@contract/api/kiosks';
import { MINUTE_MS } from '@contract/dates';
import { ENROLMENT_CODE_DIGITS, HEARTBEAT_MS } from '@contract/kiosks';
import { invalid, notFound } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { flag } from '../../platform/db/tables';
import type { Caller } from '../../platform/http/caller';
import { recordAction } from '../../services/audit/record';
import { addDevice, renameDevice, revokeDevice } from '../../services/identity/devices';
import { spendAllowance } from '../../services/limits/allowances';

const CODE_LIFE_MS = 10 * MINUTE_MS;
/** For each address, in one code's life. It applies in the sandbox too. */
const MAX_ENROLMENT_TRIES = 20;
const SILENT_AFTER_MS = 6 * HEARTBEAT_MS;

function announce(ctx: Context): void {
  ctx.live.announce(['staff'], { topic: 'kiosks' });
}

export async function offerCode(tx: Tx, name: string): Promise<Output<'POST /desk/kiosks/code'>> {
  const code = String(randomInt(10 ** ENROLMENT_CODE_DIGITS)).padStart(ENROLMENT_CODE_DIGITS, '0');
  const offer = { name, expires_at: tx.now() + CODE_LIFE_MS };
  await tx.db
    .insertInto('enrolment_codes')
    .values({ code_hash: hashOf(code), ...offer })
    .onConflict((row) => row.column('code_hash').doUpdateSet(offer))
    .execute();
  await recordAction(tx, 'kiosk.code_issued', { kiosk: name });
  return { code, expires_at: offer.expires_at };
}

export async function enrol(
  ctx: Context,
  { actor, address }: Caller,
  code: string,
  version: string,
): Promise<Output<'POST /kiosk/enrol'>> {
  await spendAllowance(ctx, `enrol:${address}`, MAX_ENROLMENT_TRIES, CODE_LIFE_MS);
  return transact(ctx, actor, async (tx) => {
    const offer = await tx.db
      .deleteFrom('enrolment_codes')
      .where('code_hash', '=', hashOf(code.replace(/[\s-]/g, '')))
      .where('expires_at', '>', tx.now())
      .returning('name')
      .executeTakeFirst();
    if (!offer) {
      const problem = { ru: 'Код неверен, устарел или уже использован', en: 'The code is wrong, expired or used' };
      throw invalid('code', problem, 'wrong_code');
    }
    const { id, token } = await addDevice(tx, offer.name);
    await tx.db
      .insertInto('kiosk_states')
      .values({ device_id: id, version, in_use: 0, wants_reset: 0, last_seen_at: tx.now() })
      .execute();
    tx.afterCommit(() => announce(ctx));
    return { token, name: offer.name };
  });
}

/** Records a heartbeat. True, once, if the desk has asked for a reset. */
export async function hearFrom(tx: Tx, id: number, version: string, isInUse: boolean): Promise<boolean> {
  await tx.lock(`kiosk:${id}`);
  const before = await tx.db.selectFrom('kiosk_states').selectAll().where('device_id', '=', id).executeTakeFirst();
  const reset = before?.wants_reset === 1;
  const state = {
    version,
    in_use: flag(isInUse && !reset),
    wants_reset: flag(false),
    last_seen_at: tx.now(),
  };
  await tx.db
    .insertInto('kiosk_states')
    .values({ device_id: id, ...state })
    .onConflict((row) => row.column('device_id').doUpdateSet(state))
    .execute();
  const wasSilent = !before || tx.now() - before.last_seen_at > SILENT_AFTER_MS;
  if (reset || wasSilent || before.in_use !== state.in_use) tx.afterCommit(() => announce(tx));
  return reset;
}

export async function listKiosks(ctx: Context): Promise<Kiosk[]> {
  const rows = await ctx.db
    .selectFrom('devices')
    .innerJoin('kiosk_states', 'device_id', 'id')
    .select(['id', 'name', 'created_at', 'version', 'in_use', 'wants_reset', 'last_seen_at'])
    .where('revoked_at', 'is', null)
    .orderBy('id')
    .execute();
  return rows.map(({ id, name, version, last_seen_at, ...row }) => ({
    id,
    name,
    state: ctx.now() - last_seen_at > SILENT_AFTER_MS ? 'silent' : row.in_use ? 'in_use' : 'free',
    version,
    last_seen_at,
    enrolled_at: row.created_at,
    is_resetting: row.wants_reset === 1,
  }));
}

/** Locks the kiosk that a member of staff is acting on, and returns its name. */
async function actOn(tx: Tx, id: number): Promise<string> {
  await tx.lock(`kiosk:${id}`);
  const device = await tx.db
    .selectFrom('devices')
    .select('name')
    .where('id', '=', id)
    .where('revoked_at', 'is', null)
    .executeTakeFirst();
  if (!device) throw notFound({ ru: 'Такого киоска нет, или он уже отключён', en: 'No such kiosk is enrolled' });
  tx.afterCommit(() => announce(tx));
  return device.name;
}

export async function renameKiosk(tx: Tx, id: number, name: string): Promise<void> {
  await recordAction(tx, 'kiosk.renamed', { kiosk: await actOn(tx, id), name });
  await renameDevice(tx, id, name);
}

export async function resetKiosk(tx: Tx, id: number): Promise<void> {
  await recordAction(tx, 'kiosk.reset', { kiosk: await actOn(tx, id) });
  await tx.db.updateTable('kiosk_states').set({ wants_reset: 1 }).where('device_id', '=', id).execute();
}

export async function revokeKiosk(tx: Tx, id: number): Promise<void> {
  await recordAction(tx, 'kiosk.revoked', { kiosk: await actOn(tx, id) });
  await revokeDevice(tx, id);
}
