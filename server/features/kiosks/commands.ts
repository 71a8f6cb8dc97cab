import { publicEncrypt } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { CommandStatus, KioskCommand, ServiceNotice } from '@contract/api/kiosk-care';
import { DAY_MS, type Instant } from '@contract/dates';
import { COMMAND_LIFE_MS, type CommandKind, obstacleTo, PIN_SEALING } from '@contract/kiosk-care';
import { staffIdOf } from '../../platform/base/actor';
import { notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { flag, type Tables, toJson } from '../../platform/db/tables';
import { recordAction } from '../../services/audit/record';
import { actOn } from './lock';

export type Command = Selectable<Tables['kiosk_commands']>;

const SHOWN_COMMANDS = 10;
const KEPT_MS = 90 * DAY_MS;

/** A command lapses by the clock, before anything has written that down. */
export function statusOf({ status, created_at }: Command, now: Instant): CommandStatus {
  if (now < created_at + COMMAND_LIFE_MS) return status;
  return status === 'waiting' ? 'expired' : status === 'sent' ? 'unconfirmed' : status;
}

/** Of two commands that set the same thing, only the later one counts. */
export function rivalsOf(kind: CommandKind): CommandKind[] {
  return kind === 'close' || kind === 'open' ? ['close', 'open'] : [kind];
}

export function unsettledCommands({ db }: Context, id: number): Promise<Command[]> {
  return db
    .selectFrom('kiosk_commands')
    .selectAll()
    .where('device_id', '=', id)
    .where('status', 'in', ['waiting', 'sent'])
    .orderBy('id')
    .execute();
}

export async function settle(
  tx: Tx,
  { id }: Command,
  status: Exclude<CommandStatus, 'waiting' | 'sent'>,
  problem: Command['problem'] = null,
): Promise<void> {
  await tx.db.updateTable('kiosk_commands').set({ status, problem, sealed_pin: null }).where('id', '=', id).execute();
}

/** For a machine that will not be heard from again. */
export async function abandonCommands(tx: Tx, id: number): Promise<void> {
  for (const command of await unsettledCommands(tx, id)) {
    const hasLapsed = statusOf(command, tx.now()) === 'expired';
    await settle(tx, command, command.status === 'sent' ? 'unconfirmed' : hasLapsed ? 'expired' : 'withdrawn');
  }
}

/** Null for a kiosk whose app takes no commands. */
export async function publicKeyOf({ db }: Context, id: number): Promise<string | null> {
  const state = await db.selectFrom('kiosk_states').select('public_key').where('device_id', '=', id).executeTakeFirst();
  return state?.public_key ?? null;
}

function notSupported(): Refusal {
  return new Refusal(409, 'not_supported', {
    ru: 'Приложение на этом киоске не принимает такие команды. Обновите его.',
    en: 'This kiosk’s app does not take such commands. Update it.',
  });
}

/** A hash of so few digits could be undone by trying them all, so the PIN is encrypted to the kiosk's own key. */
function seal(pin: string, key: string): string {
  try {
    return publicEncrypt({ key, ...PIN_SEALING }, Buffer.from(pin)).toString('base64');
  } catch {
    throw notSupported();
  }
}

function trimmed({ ru, en }: ServiceNotice = {}): ServiceNotice {
  return { ru: ru?.trim() || undefined, en: en?.trim() || undefined };
}

/** Queues a command, unless the very same one is already on its way. */
export async function giveCommand(
  tx: Tx,
  kind: CommandKind,
  { id, notice, pin }: { id: number; notice?: ServiceNotice; pin?: string },
): Promise<void> {
  const kiosk = await actOn(tx, id);
  const key = await publicKeyOf(tx, id);
  if (key === null) throw notSupported();
  const asked = {
    kind,
    notice: kind === 'close' ? toJson(trimmed(notice)) : null,
    sealed_pin: kind === 'pin' && pin ? seal(pin, key) : null,
  };
  const rivals = (await unsettledCommands(tx, id)).filter(
    (other) => rivalsOf(kind).includes(other.kind) && statusOf(other, tx.now()) === other.status,
  );
  const last = rivals.at(-1);
  // After the kiosk has been silent, an earlier reset waits for the guest to finish, and a new one must not.
  const isLapsedReset = kind === 'reset' && last?.is_insisted === 0;
  if (kind !== 'pin' && !isLapsedReset && last?.kind === kind && last.notice === asked.notice) return;
  for (const rival of rivals) if (rival.status === 'waiting') await settle(tx, rival, 'withdrawn');
  await tx.db
    .insertInto('kiosk_commands')
    .values({
      ...asked,
      device_id: id,
      status: 'waiting',
      // A reset exists to end a visit, so it never waits for the guest to finish.
      is_insisted: flag(kind === 'reset'),
      given_by: staffIdOf(tx.actor),
      created_at: tx.now(),
    })
    .execute();
  await recordAction(tx, 'kiosk.command_given', { kiosk, kind });
}

export async function findCommand({ db }: Context, id: number, commandId: number): Promise<Command | undefined> {
  return db
    .selectFrom('kiosk_commands')
    .selectAll()
    .where('id', '=', commandId)
    .where('device_id', '=', id)
    .executeTakeFirst();
}

function assertWaiting(command: Command | undefined, now: Instant): asserts command is Command {
  if (!command) throw notFound({ ru: 'У этого киоска нет такой команды', en: 'This kiosk has no such command' });
  if (statusOf(command, now) === 'waiting') return;
  throw new Refusal(409, 'not_waiting', {
    ru: 'Команда уже не ждёт: киоск получил её, либо она отменена или устарела.',
    en: 'This command is no longer waiting: the kiosk has received it, or it was withdrawn or has expired.',
  });
}

export async function insistOn(tx: Tx, id: number, commandId: number): Promise<void> {
  const kiosk = await actOn(tx, id);
  const command = await findCommand(tx, id, commandId);
  if (command?.is_insisted) return;
  assertWaiting(command, tx.now());
  await tx.db.updateTable('kiosk_commands').set({ is_insisted: 1 }).where('id', '=', commandId).execute();
  await recordAction(tx, 'kiosk.command_insisted', { kiosk, kind: command.kind });
}

export async function withdrawCommand(tx: Tx, id: number, commandId: number): Promise<void> {
  const kiosk = await actOn(tx, id);
  const command = await findCommand(tx, id, commandId);
  if (command?.status === 'withdrawn') return;
  assertWaiting(command, tx.now());
  await settle(tx, command, 'withdrawn');
  await recordAction(tx, 'kiosk.command_withdrawn', { kiosk, kind: command.kind });
}

/** A kiosk's latest commands, newest first. One that is still under way is never crowded out. */
export async function recentCommands(
  ctx: Context,
  id: number,
  kiosk: { isSilent: boolean; isInUse: boolean; isPaying: boolean },
): Promise<KioskCommand[]> {
  const ofKiosk = ctx.db.selectFrom('kiosk_commands').where('device_id', '=', id);
  const latest = ofKiosk.select('id').orderBy('id', 'desc').limit(SHOWN_COMMANDS);
  const rows = await ofKiosk
    .leftJoin('users', 'users.id', 'given_by')
    .selectAll('kiosk_commands')
    .select('users.name as giver')
    .where((row) => row.or([row('kiosk_commands.id', 'in', latest), row('status', 'in', ['waiting', 'sent'])]))
    .orderBy('kiosk_commands.id', 'desc')
    .execute();
  return rows.map((row) => {
    const status = statusOf(row, ctx.now());
    const command = { id: row.id, kind: row.kind, is_insisted: row.is_insisted === 1 };
    return {
      ...command,
      status,
      waits_for: status !== 'waiting' ? null : kiosk.isSilent ? 'connection' : obstacleTo(command, kiosk),
      problem: row.problem,
      given_by: row.giver,
      created_at: row.created_at,
      expires_at: row.created_at + COMMAND_LIFE_MS,
    };
  });
}

export async function forgetOldCommands({ db, now }: Context): Promise<void> {
  await db
    .updateTable('kiosk_commands')
    .set(({ eb }) => ({
      status: eb
        .case()
        .when('status', '=', 'sent')
        .then('unconfirmed' as const)
        .else('expired' as const)
        .end(),
      sealed_pin: null,
    }))
    .where('status', 'in', ['waiting', 'sent'])
    .where('created_at', '<=', now() - COMMAND_LIFE_MS)
    .execute();
  await db
    .deleteFrom('kiosk_commands')
    .where('created_at', '<=', now() - KEPT_MS)
    .execute();
}
