import type { Input, Output } from '@contract/api';
import { DAY_MS } from '@contract/dates';
import { MAX_LOG_DETAILS } from '@contract/kiosk-care';
import { redactText } from '@contract/redact';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { fromJson, toJson } from '../../platform/db/tables';
import { findCommand } from './commands';
import { actOn } from './lock';

const KEPT_MS = 7 * DAY_MS;

/** Keeps one log for each kiosk, and only one that was asked for. */
export async function storeLog(tx: Tx, id: number, { command_id, lines }: Input<'POST /kiosk/log'>): Promise<void> {
  await actOn(tx, id);
  const command = await findCommand(tx, id, command_id);
  if (command?.kind !== 'log' || command.status !== 'sent')
    throw notFound({ ru: 'Журнал никто не запрашивал', en: 'Nobody has asked for the log' });
  const safe = lines.map(({ time, event, details }) => ({
    time,
    event,
    details: redactText(details).slice(0, MAX_LOG_DETAILS),
  }));
  const log = { lines: toJson(safe), received_at: tx.now() };
  await tx.db
    .insertInto('kiosk_logs')
    .values({ device_id: id, ...log })
    .onConflict((row) => row.column('device_id').doUpdateSet(log))
    .execute();
}

export async function storedLog({ db }: Context, id: number): Promise<Output<'GET /desk/kiosks/log'>> {
  const log = await db.selectFrom('kiosk_logs').selectAll().where('device_id', '=', id).executeTakeFirst();
  return log ? { received_at: log.received_at, lines: fromJson(log.lines) } : null;
}

export async function forgetOldLogs({ db, now }: Context): Promise<void> {
  await db
    .deleteFrom('kiosk_logs')
    .where('received_at', '<=', now() - KEPT_MS)
    .execute();
}
