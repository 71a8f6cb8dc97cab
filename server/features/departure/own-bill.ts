import type { Input, Output } from '@contract/api';
import type { OwnBill } from '@contract/api/departure';
import type { Paper } from '@contract/api/desk-documents';
import { HOUR_MS } from '@contract/dates';
import type { Language } from '@contract/language';
import { openBooking, type OpenedRoom, roomOf } from '../../domain/bookings/stay-access';
import {
  loadBooking,
  noSuchBooking,
  type RoomStay,
  stayWithId,
  type StoredBooking,
} from '../../domain/bookings/stored';
import { type BillChoice, billContents, billPaper } from '../../domain/documents/bill';
import { mailDocument } from '../../domain/documents/mail';
import { foliosOf, ofBooking } from '../../domain/folios/folios';
import { contactOf } from '../../domain/register/contacts';
import { assertMayLeave, isGroupMember, mayLeave } from '../../domain/stays/leaving';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';
import { offerHandoff, takeHandoff } from '../../services/identity/handoffs';
import { limitOf, spendAllowance } from '../../services/limits/allowances';

const LETTERS_PER_HOUR = 3;

/** A bill that a guest may have: their own folio's lines, for the whole booking or for one room of it. */
export interface BillOfStay {
  booking: StoredBooking;
  stay: RoomStay;
  scope: OwnBill['scope'];
}

export function billOfStay(room: OpenedRoom): BillOfStay {
  return { booking: room.booking, stay: room.stay, scope: isGroupMember(room) ? 'room' : 'booking' };
}

export async function openBill(
  ctx: Context,
  caller: Caller,
  { number_booking, position }: Input<'POST /departure/bill'>,
): Promise<OpenedRoom> {
  const opened = await openBooking(ctx, caller, number_booking);
  const rooms = opened.rooms.map(({ stay }) => roomOf(opened, stay.position));
  const first = (rooms.find((room) => mayLeave(ctx, room)) ?? rooms[0]) as OpenedRoom;
  const room = position === undefined ? first : roomOf(opened, position);
  assertMayLeave(ctx, room);
  return room;
}

async function otherPayersOf(ctx: Context, { id }: StoredBooking): Promise<OwnBill['other_payers']> {
  return (await foliosOf(ctx, ofBooking(id))).flatMap(({ payer }) => (payer === 'guest' ? [] : [payer]));
}

async function choiceFor(ctx: Context, { booking, stay, scope }: BillOfStay): Promise<BillChoice> {
  return {
    payer: (await otherPayersOf(ctx, booking)).length > 0 ? 'guest' : undefined,
    position: scope === 'room' ? stay.position : undefined,
  };
}

export async function presentBill(ctx: Context, bill: BillOfStay, language: Language): Promise<OwnBill> {
  const { booking, stay, scope } = bill;
  const { sections, total, stands, deposit } = await billContents(ctx, booking, language, await choiceFor(ctx, bill));
  const { email } = await contactOf(ctx, booking, stay);
  const { start, finish } = scope === 'room' ? stay : booking;
  return {
    number_booking: booking.number,
    scope,
    start,
    finish,
    sections,
    total,
    standing: stands,
    deposit,
    other_payers: await otherPayersOf(ctx, booking),
    mail_to: ctx.providers.mail ? [...(email ? (['stored'] as const) : []), 'typed'] : [],
  };
}

export async function paperOf(ctx: Context, bill: BillOfStay, language: Language): Promise<Paper> {
  return billPaper(ctx, bill.booking, language, await choiceFor(ctx, bill));
}

/** Letters to typed addresses are counted apart, so a stranger who spends them leaves the guest the stored one. */
export async function mailBill(tx: Tx, room: OpenedRoom, typed: string | undefined, language: Language): Promise<void> {
  const { booking, stay, access } = room;
  const to = typed ?? (await contactOf(tx, booking, stay)).email;
  if (to === '') throw invalid('email', { ru: 'укажите адрес почты', en: 'give an email address' });
  const key = `bill-mail ${stay.id} ${access} ${typed === undefined}`;
  await spendAllowance(tx, key, limitOf(tx, undefined, LETTERS_PER_HOUR), HOUR_MS);
  const choice = await choiceFor(tx, billOfStay(room));
  await mailDocument(tx, booking.id, { ...choice, number_booking: booking.number, kind: 'bill', language }, to);
}

const handoffKind = (scope: OwnBill['scope']): string => `bill of a ${scope}`;

export function handOverBill(
  ctx: Context,
  caller: Caller,
  { stay, scope }: BillOfStay,
): Promise<Output<'POST /departure/bill/handoff'>> {
  return offerHandoff(ctx, caller, handoffKind(scope), stay.id);
}

export async function takeBill(
  ctx: Context,
  { scope, token }: Input<'POST /departure/bill/take'>,
): Promise<BillOfStay> {
  const id = await takeHandoff(ctx, handoffKind(scope), token);
  const { booking_id } = await ctx.db
    .selectFrom('room_stays')
    .select('booking_id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const booking = await loadBooking(ctx, booking_id);
  const stay = stayWithId(booking, id);
  if (!stay) throw noSuchBooking();
  return { booking, stay, scope };
}
