import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Output } from '@contract/api';
import type { CallingGuest, CallStatus, GuestStep, KioskDraft, OwnCall, ReceptionCall } from '@contract/api/kiosks';
import { MINUTE_MS } from '@contract/dates';
import type { Language } from '@contract/language';
import { may } from '@contract/permissions';
import { loadBooking } from '../../domain/bookings/stored';
import { guestIdOf, staffIdOf } from '../../platform/base/actor';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { GuestRecords } from '../../platform/core/guest-data';
import type { Audience } from '../../platform/core/live';
import { enqueue } from '../../platform/core/outbox';
import type { Tx } from '../../platform/core/transaction';
import { fromJson, type Json, type Tables, toJson } from '../../platform/db/tables';
import { assertAccess } from '../../platform/http/access';
import { type Caller, identityOf, originOf } from '../../platform/http/caller';
import { recordAction } from '../../services/audit/record';
import { loadUser } from '../../services/identity/users';
import { limitOf, spendAllowance } from '../../services/limits/allowances';
import { callDuty, DUTY_AFTER_MS } from '../../services/texter/duty';
import type { Draft } from './tables';

declare module '../../platform/core/outbox' {
  interface Tasks {
    'call.escalate': { callId: number };
  }
}

const FOR_DUTY = { ru: 'Гость у киоска просит помощи', en: 'A guest at a kiosk needs help' };

/** A draft holds a guest's details, so a call that nobody closes is forgotten by itself. */
const CALL_LIFE_MS = 30 * MINUTE_MS;
const MAX_CALLS = 20;

type CallFacts = Pick<
  Tables['reception_calls'],
  'visitor_id' | 'session_id' | 'user_id' | 'step' | 'language' | 'draft' | 'expires_at'
>;
type Filter = (row: ExpressionBuilder<Tables, 'reception_calls'>) => Expression<SqlBool>;

function isOpen(ctx: Context): Filter {
  return (row) =>
    row.and([row('status', 'in', ['waiting', 'answered']), row('reception_calls.expires_at', '>', ctx.now())]);
}

/** A guest may sign in while waiting, so either token finds the call. */
function madeBy({ visitorId, account }: Caller): Filter {
  return (row) => row.or([row('visitor_id', '=', visitorId ?? 0), row('session_id', '=', account?.sessionId ?? 0)]);
}

async function announce(tx: Tx, call: { visitor_id: number | null; session_id: number | null }): Promise<void> {
  const session = await tx.db
    .selectFrom('sessions')
    .select('user_id')
    .where('id', '=', call.session_id ?? 0)
    .executeTakeFirst();
  const audiences: Audience[] = ['staff'];
  if (call.visitor_id !== null) audiences.push(`visitor:${call.visitor_id}`);
  if (session) audiences.push(`user:${session.user_id}`);
  tx.afterCommit(() => tx.live.announce(audiences, { topic: 'reception-calls' }));
}

/** How far the guest has got. */
interface Progress {
  step: GuestStep;
  draft?: Draft | null;
}

function factsOf(ctx: Context, caller: Caller, language: Language, { step, draft }: Progress): CallFacts {
  return {
    visitor_id: caller.visitorId,
    session_id: caller.account?.sessionId ?? null,
    user_id: guestIdOf(caller.actor),
    step,
    language,
    draft: draft ? toJson(draft) : null,
    expires_at: ctx.now() + CALL_LIFE_MS,
  };
}

/** Null if the caller has no open call. */
export async function updateCall(
  tx: Tx,
  caller: Caller,
  language: Language,
  progress: Progress,
): Promise<CallStatus | null> {
  const facts = factsOf(tx, caller, language, progress);
  const call = await tx.db
    .updateTable('reception_calls')
    .set(facts)
    .where(isOpen(tx))
    .where(madeBy(caller))
    .returning('status')
    .executeTakeFirst();
  if (call) await announce(tx, facts);
  return call?.status ?? null;
}

export async function callReception(tx: Tx, caller: Caller, language: Language, progress: Progress): Promise<void> {
  // Otherwise anyone on the internet could ring the desk.
  if (!tx.sandbox) assertAccess('device', caller);
  await tx.lock(`reception-call:${identityOf(caller)}`);
  if (await updateCall(tx, caller, language, progress)) return;
  await spendAllowance(tx, `reception-call:${originOf(caller)}`, limitOf(tx, undefined, MAX_CALLS), CALL_LIFE_MS);
  const facts = factsOf(tx, caller, language, progress);
  const { id } = await tx.db
    .insertInto('reception_calls')
    .values({ ...facts, device_id: caller.device?.id, status: 'waiting', created_at: tx.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await enqueue(tx, 'call.escalate', { callId: id }, tx.now() + DUTY_AFTER_MS);
  await announce(tx, facts);
}

/** The duty phone is told of a call that still waits, and the kiosk shows a number to ring. */
export async function escalateCall(tx: Tx, id: number): Promise<void> {
  const call = await tx.db
    .selectFrom('reception_calls')
    .select(['visitor_id', 'session_id'])
    .where(isOpen(tx))
    .where('id', '=', id)
    .where('status', '=', 'waiting')
    .executeTakeFirst();
  if (!call) return;
  await callDuty(tx, FOR_DUTY, '/desk');
  await announce(tx, call);
}

export async function ownCall(ctx: Context, caller: Caller): Promise<OwnCall> {
  const call = await ctx.db
    .selectFrom('reception_calls')
    .select(['status', 'booking_id', 'created_at'])
    .where(madeBy(caller))
    .where('expires_at', '>', ctx.now())
    .orderBy('id', 'desc')
    .executeTakeFirst();
  if (call?.status === 'waiting' && ctx.now() - call.created_at >= DUTY_AFTER_MS)
    return { status: call.status, is_unanswered: true };
  if (!call?.booking_id) return { status: call?.status ?? null };
  const { number, status, start, finish, sale } = await loadBooking(ctx, call.booking_id);
  return { status: call.status, booking: { number_booking: number, status, start, finish, total: sale.total } };
}

async function close(tx: Tx, which: Filter, status: CallStatus = 'closed'): Promise<number> {
  const closed = await tx.db
    .updateTable('reception_calls')
    .set({ status, draft: null, user_id: null })
    .where(isOpen(tx))
    .where(which)
    .returning(['visitor_id', 'session_id'])
    .execute();
  for (const call of closed) await announce(tx, call);
  return closed.length;
}

export async function withdrawCall(tx: Tx, caller: Caller): Promise<void> {
  await close(tx, madeBy(caller));
}

/** Closing twice is no mistake: the guest or a colleague may have been first. */
export async function closeCall(tx: Tx, id: number, booked = false): Promise<void> {
  if ((await close(tx, (row) => row('id', '=', id), booked ? 'booked' : 'closed')) === 0) return;
  await recordAction(tx, 'call.closed', { id });
}

/** A kiosk of an older version sends a draft with no name, so its call names it. */
function draftIdOf(callId: number, draft: Json<Draft>): string {
  const { id } = fromJson(draft);
  return typeof id === 'string' ? id : `call-${callId}`;
}

async function callWithDraft(
  ctx: Context,
  draftId: string,
): Promise<({ id: number } & Pick<CallFacts, 'draft' | 'user_id'>) | undefined> {
  const calls = await ctx.db
    .selectFrom('reception_calls')
    .select(['id', 'draft', 'user_id'])
    .where(isOpen(ctx))
    .execute();
  return calls.find(({ id, draft }) => draft !== null && draftIdOf(id, draft) === draftId);
}

/** Ends the call whose draft has been booked. The kiosk is told if it was the desk that booked it. */
export async function closeBookedDraft(
  tx: Tx,
  { bookingId, draft }: { bookingId: number; draft?: string },
): Promise<void> {
  if (draft === undefined) return;
  const openId = (await callWithDraft(tx, draft))?.id ?? 0;
  if (!may(tx.actor, 'bookings')) {
    await close(tx, (row) => row('id', '=', openId));
    return;
  }
  // The desk may finish a draft after its call was closed or withdrawn.
  const told = await tx.db
    .updateTable('reception_calls')
    .set({ status: 'booked', draft: null, user_id: null, booking_id: bookingId })
    .where((row) => row('id', '=', openId).or('handed_draft', '=', draft))
    .returning(['visitor_id', 'session_id'])
    .execute();
  for (const call of told) await announce(tx, call);
}

async function callingGuest(ctx: Context, userId: number | null): Promise<CallingGuest | null> {
  const user = userId === null ? null : await loadUser(ctx, userId);
  return user?.phone ? { ...user, user_id: user.id, phone: user.phone } : null;
}

export async function answerCall(tx: Tx, id: number): Promise<Output<'POST /desk/calls/answer'>> {
  const call = await tx.db
    .updateTable('reception_calls')
    .set({ status: 'answered', answered_by: staffIdOf(tx.actor) })
    .where(isOpen(tx))
    .where('id', '=', id)
    .returning(['draft', 'visitor_id', 'session_id', 'user_id'])
    .executeTakeFirst();
  if (!call) throw notFound({ ru: 'Этот вызов уже закрыт или отменён', en: 'This call has been closed or withdrawn' });
  const draftId = call.draft && draftIdOf(id, call.draft);
  await tx.db.updateTable('reception_calls').set({ handed_draft: draftId }).where('id', '=', id).execute();
  await recordAction(tx, 'call.answered', { id });
  await announce(tx, call);
  return { draft: call.draft && fromJson(call.draft), draft_id: draftId, guest: await callingGuest(tx, call.user_id) };
}

/** The guest may go on choosing, or sign in, after the desk has taken its copy. */
export async function handedDraft(ctx: Context, draftId: string): Promise<KioskDraft | null> {
  const call = await callWithDraft(ctx, draftId);
  if (!call?.draft) return null;
  return { draft: { ...fromJson(call.draft), id: draftId }, guest: await callingGuest(ctx, call.user_id) };
}

export async function listCalls(ctx: Context): Promise<ReceptionCall[]> {
  const calls = await ctx.db
    .selectFrom('reception_calls')
    .where(isOpen(ctx))
    .leftJoin('devices', 'devices.id', 'device_id')
    .leftJoin('users', 'users.id', 'answered_by')
    .leftJoin('visitors', 'visitors.id', 'visitor_id')
    .leftJoin('sessions', 'sessions.id', 'session_id')
    .select(['reception_calls.id', 'reception_calls.language', 'reception_calls.created_at', 'step', 'status', 'draft'])
    .select(['devices.name as kiosk', 'users.name', 'users.login', 'visitors.id as visit', 'sessions.id as session'])
    .orderBy('reception_calls.id')
    .execute();
  return calls.map(({ draft, name, login, visit, session, ...call }) => ({
    ...call,
    has_draft: draft !== null,
    has_left: visit === null && session === null,
    answered_by: name || login,
  }));
}

export async function noteDeparture(tx: Tx, { visitorId }: { visitorId: number }): Promise<void> {
  const call = await tx.db
    .selectFrom('reception_calls')
    .select(['visitor_id', 'session_id'])
    .where(isOpen(tx))
    .where('visitor_id', '=', visitorId)
    .executeTakeFirst();
  if (call) await announce(tx, call);
}

/** A draft is as the guest typed it, so a phone is looked for by its digits. */
export async function eraseDrafts(tx: Tx, { userId, phones, emails }: GuestRecords): Promise<void> {
  const calls = await tx.db.selectFrom('reception_calls').select(['id', 'draft', 'user_id']).execute();
  const traces = [...phones.map((phone) => phone.slice(-10)), ...emails].filter((trace) => trace !== '');
  const plain = (text: string): string => text.toLowerCase().replace(/[\s()-]/g, '');
  for (const { id, draft, user_id } of calls) {
    const isTheirs =
      (user_id !== null && user_id === userId) || traces.some((trace) => plain(draft ?? '').includes(plain(trace)));
    if (!isTheirs) continue;
    await tx.db.updateTable('reception_calls').set({ draft: null, user_id: null }).where('id', '=', id).execute();
  }
}
