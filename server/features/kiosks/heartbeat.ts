import type { Input, Output } from '@contract/api';
import type { CareReply, CommandOutcome, HandedCommand } from '@contract/api/kiosk-care';
import { obstacleTo } from '@contract/kiosk-care';
import { HEARTBEAT_MS } from '@contract/kiosks';
import type { Tx } from '../../platform/core/transaction';
import { flag, fromJson } from '../../platform/db/tables';
import { recordAction } from '../../services/audit/record';
import { type Command, findCommand, rivalsOf, settle, statusOf, unsettledCommands } from './commands';
import { announceKiosks } from './lock';

export const SILENT_AFTER_MS = 6 * HEARTBEAT_MS;

type Beat = Input<'POST /kiosk/heartbeat'>;
interface Device {
  id: number;
  name: string;
}

/** Records a command's outcome however late it comes, even if the desk had given the command up. */
async function takeOutcome(tx: Tx, device: Device, { id, problem }: CommandOutcome): Promise<void> {
  const command = await findCommand(tx, device.id, id);
  if (!command || command.sent_at === null || command.status === 'done' || command.status === 'failed') return;
  const { kind, notice } = command;
  const status = problem ? 'failed' : 'done';
  await settle(tx, command, status, problem);
  await recordAction(tx, `kiosk.command_${status}`, { kiosk: device.name, kind });
  if (!problem && rivalsOf(kind).includes('close'))
    await tx.db.updateTable('kiosk_states').set({ notice }).where('device_id', '=', device.id).execute();
}

async function isOvertaken({ db }: Tx, { id, device_id, kind }: Command): Promise<boolean> {
  const later = await db
    .selectFrom('kiosk_commands')
    .select('id')
    .where('device_id', '=', device_id)
    .where('id', '>', id)
    .where('kind', 'in', rivalsOf(kind))
    .where('status', '!=', 'withdrawn')
    .executeTakeFirst();
  return later !== undefined;
}

function handed({ id, kind, is_insisted, notice, sealed_pin }: Command): HandedCommand {
  return {
    id,
    kind,
    is_insisted: is_insisted === 1,
    ...(notice && { notice: fromJson(notice) }),
    ...(sealed_pin && { sealed_pin }),
  };
}

/**
 * Picks the commands that may run now. One that was sent and has no outcome never ran: the reply was lost, or a guest
 * came first. So it is weighed afresh.
 */
async function handOver(tx: Tx, id: number, { in_use, care }: Beat): Promise<Omit<CareReply, 'out_of_service'>> {
  const reply = { commands: [] as HandedCommand[], has_waiting: false };
  for (const command of await unsettledCommands(tx, id)) {
    if (statusOf(command, tx.now()) !== command.status) await settle(tx, command, 'expired');
    else if (!care) await settle(tx, command, 'unsupported');
    else if (command.status === 'sent' && (await isOvertaken(tx, command))) await settle(tx, command, 'withdrawn');
    else {
      const mustWait = obstacleTo(handed(command), { isInUse: in_use, isPaying: care.is_paying }) !== null;
      if (mustWait) reply.has_waiting = true;
      else reply.commands.push(handed(command));
      if (mustWait && command.status === 'waiting') continue;
      await tx.db
        .updateTable('kiosk_commands')
        .set(mustWait ? { status: 'waiting' } : { status: 'sent', sent_at: tx.now() })
        .where('id', '=', command.id)
        .execute();
    }
    tx.afterCommit(() => announceKiosks(tx));
  }
  return reply;
}

/** Staff chose to interrupt one guest. After a silence someone else may be there, so commands wait for the visit's end. */
async function stopInsisting({ db }: Tx, id: number): Promise<void> {
  await db
    .updateTable('kiosk_commands')
    .set({ is_insisted: 0 })
    .where('device_id', '=', id)
    .where('status', 'in', ['waiting', 'sent'])
    .execute();
}

/** Records a heartbeat, and says what the desk wants. `reset` is for a kiosk that takes no commands, and is told once. */
export async function hearFrom(
  tx: Tx,
  device: Device,
  beat: Beat,
): Promise<Pick<Output<'POST /kiosk/heartbeat'>, 'reset' | 'care'>> {
  if (beat.is_probe) return { reset: false };
  const { care } = beat;
  await tx.lock(`kiosk:${device.id}`);
  for (const outcome of care?.outcomes ?? []) await takeOutcome(tx, device, outcome);
  const before = await tx.db
    .selectFrom('kiosk_states')
    .selectAll()
    .where('device_id', '=', device.id)
    .executeTakeFirst();
  const isPaying = care?.is_paying ?? false;
  const wantsReset = before?.wants_reset === 1;
  const reset = wantsReset && !isPaying;
  const shown = {
    in_use: flag(beat.in_use && !reset),
    is_paying: flag(isPaying),
    wants_reset: flag(wantsReset && !reset),
    public_key: care?.public_key ?? null,
  };
  const state = { ...shown, version: beat.version, last_seen_at: tx.now() };
  await tx.db
    .insertInto('kiosk_states')
    .values({ device_id: device.id, ...state })
    .onConflict((row) => row.column('device_id').doUpdateSet(state))
    .execute();
  const wasSilent = !before || tx.now() - before.last_seen_at > SILENT_AFTER_MS;
  if (wasSilent) await stopInsisting(tx, device.id);
  const isNews = wasSilent || (Object.keys(shown) as (keyof typeof shown)[]).some((key) => before[key] !== shown[key]);
  if (isNews || care?.outcomes.length) tx.afterCommit(() => announceKiosks(tx));
  const handedOver = await handOver(tx, device.id, beat);
  const out_of_service = before?.notice ? fromJson(before.notice) : null;
  return { reset, ...(care && { care: { ...handedOver, out_of_service } }) };
}
