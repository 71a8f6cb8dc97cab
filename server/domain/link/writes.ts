import type { Insertable, Updateable } from 'kysely';
import type { WriteKind } from '@contract/api/link';
import type { Context } from '../../platform/core/context';
import { enqueue } from '../../platform/core/outbox';
import type { Tx } from '../../platform/core/transaction';
import type { PmsStay } from '../../providers/pms/provider';
import { type Pair, updateSeen } from './pairs';
import type { RoomMatches } from './rooms';
import { announceLink, isReadOnly, linkedRowOf, linkOf } from './state';
import type { HandCause, LinkWriteTable, Write } from './tables';

// What the system has to learn from Foyer: by a call, or else from staff. Hold the booking's lock to change any of it.

declare module '../../platform/core/outbox' {
  interface Tasks {
    'link.write': { writeId: number };
  }
}

export const SENDABLE: WriteKind[] = ['door', 'check_in', 'check_out', 'payment', 'document'];
export const DOOR_KINDS: WriteKind[] = ['door', 'door_removed'];
export const STATUS_KINDS: WriteKind[] = [
  'check_in',
  'check_out',
  'early_departure',
  'undo_check_in',
  'undo_check_out',
];

export const isMoney = ({ kind }: Write): boolean => kind === 'payment' || kind === 'refund';

export const isOpen = ({ status }: Write): boolean => status === 'waiting' || status === 'by_hand';

/** Whether the write has certainly not reached the linked system. */
export const isUnsent = (write: Write): boolean => isOpen(write) && write.tries === 0 && write.cause !== 'unsure';

export function writesOf({ db }: Context, bookingId: number): Promise<Write[]> {
  return db.selectFrom('link_writes').selectAll().where('booking_id', '=', bookingId).orderBy('id').execute();
}

export async function openWrites(ctx: Context, bookingId: number, stayId: number): Promise<Write[]> {
  return (await writesOf(ctx, bookingId)).filter((write) => isOpen(write) && write.stay_id === stayId);
}

/** Null if the booking's writes can be sent. */
export async function whyByHand(ctx: Context, bookingId: number): Promise<HandCause | null> {
  const row = await linkedRowOf(ctx, bookingId);
  const link = row && (await linkOf(ctx, row));
  if (!link) return 'unlinked';
  return link.state.access === 'read' || (await isReadOnly(ctx)) ? 'read_only' : null;
}

type NewWrite = Omit<Insertable<LinkWriteTable>, 'status' | 'happened_at'> & Partial<Pick<Write, 'happened_at'>>;

export async function addWrite(tx: Tx, write: NewWrite): Promise<void> {
  const cause = write.cause ?? (SENDABLE.includes(write.kind) ? await whyByHand(tx, write.booking_id) : 'no_call');
  const { id } = await tx.db
    .insertInto('link_writes')
    .values({ happened_at: tx.now(), ...write, cause, status: cause ? 'by_hand' : 'waiting' })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (!cause) await enqueue(tx, 'link.write', { writeId: id });
  tx.afterCommit(() => announceLink(tx));
}

export async function updateWrite(tx: Tx, { id }: Write, columns: Updateable<LinkWriteTable>): Promise<void> {
  await tx.db.updateTable('link_writes').set(columns).where('id', '=', id).execute();
  tx.afterCommit(() => announceLink(tx));
}

export async function closeWrites(tx: Tx, writes: readonly Write[], status: 'sent' | 'dropped'): Promise<void> {
  for (const write of writes) await updateWrite(tx, write, { status, cause: null, refusal: null });
}

/** Whether the system shows that it needs the write no more. */
function isDone({ kind, door }: Write, theirs: PmsStay | null, rooms: RoomMatches): boolean {
  const status = theirs?.status ?? 'cancelled';
  const answers: Partial<Record<WriteKind, boolean>> = {
    door: status === 'checked_out' || rooms.doorOf(theirs?.roomId ?? null)?.door === door || !theirs,
    door_removed: status !== 'confirmed' || theirs?.roomId === null,
    check_in: status === 'checked_in' || status === 'checked_out',
    check_out: status === 'checked_out',
    early_departure: status === 'checked_out',
    undo_check_in: status !== 'checked_in',
    undo_check_out: status !== 'checked_out',
  };
  return answers[kind] ?? false;
}

/** Closes what a lost reply left open, and what staff have repeated there without saying so. */
export async function closeDoneWrites(
  tx: Tx,
  bookingId: number,
  pairs: readonly Pair[],
  rooms: RoomMatches | null,
): Promise<void> {
  const done = (await writesOf(tx, bookingId)).filter((write) => {
    const theirs = pairs.find(({ seen }) => seen.stay_id === write.stay_id)?.theirs ?? null;
    return (
      isOpen(write) &&
      (write.kind === 'cancelled_in_house' ? theirs !== null : rooms !== null && isDone(write, theirs, rooms))
    );
  });
  await closeWrites(tx, done, 'sent');
  for (const { seen } of pairs) {
    if (done.some(({ kind, stay_id }) => kind === 'check_in' && stay_id === seen.stay_id))
      await updateSeen(tx, seen, { their_status: 'checked_in' });
  }
}
