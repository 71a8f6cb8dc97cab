import { randomInt } from 'node:crypto';
import type { Output } from '@contract/api';
import type { Kiosk } from '@contract/api/kiosks';
import { MINUTE_MS } from '@contract/dates';
import { isUnderWay } from '@contract/kiosk-care';
import { ENROLMENT_CODE_DIGITS } from '@contract/kiosks';
import { invalid } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { fromJson } from '../../platform/db/tables';
import { addressOrigin, type Caller } from '../../platform/http/caller';
import { recordAction } from '../../services/audit/record';
import { addDevice, renameDevice, replaceDevice, revokeDevice } from '../../services/identity/devices';
import { spendAllowance } from '../../services/limits/allowances';
import { abandonCommands, giveCommand, publicKeyOf, recentCommands } from './commands';
import { SILENT_AFTER_MS } from './heartbeat';
import { actOn, announceKiosks } from './lock';

const CODE_LIFE_MS = 10 * MINUTE_MS;
/** For each address, in one code's life. It applies in the sandbox too. */
const MAX_ENROLMENT_TRIES = 20;

type Offer = Output<'POST /desk/kiosks/code'>;

async function storeCode(tx: Tx, name: string, replaces_id: number | null): Promise<Offer> {
  const code = String(randomInt(10 ** ENROLMENT_CODE_DIGITS)).padStart(ENROLMENT_CODE_DIGITS, '0');
  const offer = { name, replaces_id, expires_at: tx.now() + CODE_LIFE_MS };
  await tx.db
    .insertInto('enrolment_codes')
    .values({ code_hash: hashOf(code), ...offer })
    .onConflict((row) => row.column('code_hash').doUpdateSet(offer))
    .execute();
  return { code, expires_at: offer.expires_at };
}

export async function offerCode(tx: Tx, name: string): Promise<Offer> {
  await recordAction(tx, 'kiosk.code_issued', { kiosk: name });
  return storeCode(tx, name, null);
}

async function voidReplacementCodes(tx: Tx, id: number): Promise<void> {
  await tx.db.deleteFrom('enrolment_codes').where('replaces_id', '=', id).execute();
}

/** The present machine works on until the code is used. */
export async function offerReplacement(tx: Tx, id: number): Promise<Offer> {
  const kiosk = await actOn(tx, id);
  await voidReplacementCodes(tx, id);
  await recordAction(tx, 'kiosk.replacement_code_issued', { kiosk });
  return storeCode(tx, kiosk, id);
}

/** The kiosk keeps its id, and so its calls, its history and its notice. */
async function replaceMachine(tx: Tx, id: number): Promise<{ id: number; token: string; name: string }> {
  const name = await actOn(tx, id);
  await abandonCommands(tx, id);
  await recordAction(tx, 'kiosk.replaced', { kiosk: name });
  return { ...(await replaceDevice(tx, id)), name };
}

export async function enrol(
  ctx: Context,
  { actor, address }: Caller,
  code: string,
  version: string,
): Promise<Output<'POST /kiosk/enrol'>> {
  await spendAllowance(ctx, `enrol:${addressOrigin(address)}`, MAX_ENROLMENT_TRIES, CODE_LIFE_MS);
  return transact(ctx, actor, async (tx) => {
    const offer = await tx.db
      .deleteFrom('enrolment_codes')
      .where('code_hash', '=', hashOf(code.replace(/[\s-]/g, '')))
      .where('expires_at', '>', tx.now())
      .returning(['name', 'replaces_id'])
      .executeTakeFirst();
    if (!offer) {
      const problem = { ru: 'Код неверен, устарел или уже использован', en: 'The code is wrong, expired or used' };
      throw invalid('code', problem, 'wrong_code');
    }
    const { id, token, name } =
      offer.replaces_id === null
        ? { ...(await addDevice(tx, offer.name)), name: offer.name }
        : await replaceMachine(tx, offer.replaces_id);
    const state = {
      version,
      in_use: 0,
      is_paying: 0,
      wants_reset: 0,
      public_key: null,
      last_seen_at: tx.now(),
    } as const;
    await tx.db
      .insertInto('kiosk_states')
      .values({ device_id: id, ...state })
      .onConflict((row) => row.column('device_id').doUpdateSet(state))
      .execute();
    tx.afterCommit(() => announceKiosks(ctx));
    return { token, name };
  });
}

export async function listKiosks(ctx: Context): Promise<Kiosk[]> {
  const rows = await ctx.db
    .selectFrom('devices')
    .innerJoin('kiosk_states', 'kiosk_states.device_id', 'id')
    .leftJoin('kiosk_logs', 'kiosk_logs.device_id', 'id')
    .select(['id', 'name', 'created_at', 'received_at'])
    .selectAll('kiosk_states')
    .where('revoked_at', 'is', null)
    .orderBy('id')
    .execute();
  return Promise.all(
    rows.map(async ({ id, name, version, last_seen_at, ...row }): Promise<Kiosk> => {
      const isSilent = ctx.now() - last_seen_at > SILENT_AFTER_MS;
      const [isInUse, isPaying] = [row.in_use === 1, row.is_paying === 1 && !isSilent];
      const commands = await recentCommands(ctx, id, { isSilent, isInUse, isPaying });
      const takes_commands = row.public_key !== null;
      return {
        id,
        name,
        state: isSilent ? 'silent' : isInUse ? 'in_use' : 'free',
        version,
        last_seen_at,
        enrolled_at: row.created_at,
        is_resetting: row.wants_reset === 1 || commands.some((one) => one.kind === 'reset' && isUnderWay(one)),
        is_paying: isPaying,
        takes_commands,
        out_of_service: takes_commands && row.notice ? fromJson(row.notice) : null,
        commands,
        log_received_at: row.received_at,
      };
    }),
  );
}

export async function renameKiosk(tx: Tx, id: number, name: string): Promise<void> {
  await recordAction(tx, 'kiosk.renamed', { kiosk: await actOn(tx, id), name });
  await renameDevice(tx, id, name);
}

export async function resetKiosk(tx: Tx, id: number): Promise<void> {
  const kiosk = await actOn(tx, id);
  if ((await publicKeyOf(tx, id)) !== null) return giveCommand(tx, 'reset', { id });
  await recordAction(tx, 'kiosk.reset', { kiosk });
  await tx.db.updateTable('kiosk_states').set({ wants_reset: 1 }).where('device_id', '=', id).execute();
}

export async function revokeKiosk(tx: Tx, id: number): Promise<void> {
  await recordAction(tx, 'kiosk.revoked', { kiosk: await actOn(tx, id) });
  await voidReplacementCodes(tx, id);
  await abandonCommands(tx, id);
  await revokeDevice(tx, id);
}
