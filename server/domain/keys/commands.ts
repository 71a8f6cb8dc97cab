import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { requirePhone } from '../../services/identity/phones';
import { assertStatus } from '../bookings/status';
import { lockBooking, requireStay, type StoredBooking } from '../bookings/stored';
import { announceBooking } from '../bookings/write';
import { contactOf, noteArrival } from '../register/contacts';
import { keyFrom, opensByCode } from './codes';
import { codedDoors, openerOf } from './doors';
import { sendKey } from './messages';
import { beginCode } from './plan';
import { makeReady, retire } from './states';
import { type DoorCode, isCurrent, loadCodes, lockCode, updateCode } from './stored';

// What staff do with codes.

const hasChanged = (): Refusal =>
  new Refusal(409, 'stale_version', {
    ru: 'Код этого номера только что изменился. Посмотрите, что с ним теперь',
    en: 'This room’s code has just changed. Please check it again',
  });

async function lockReadyCode(tx: Tx, id: number): Promise<{ booking: StoredBooking; code: DoorCode; digits: string }> {
  const { booking, code } = await lockCode(tx, id);
  const key = keyFrom(code);
  if (key.state !== 'ready') throw hasChanged();
  return { booking, code, digits: key.code };
}

export async function showCode(tx: Tx, id: number): Promise<string> {
  const { booking, code, digits } = await lockReadyCode(tx, id);
  await recordAction(tx, 'key.shown', { door: code.door }, { bookingId: booking.id });
  return digits;
}

export async function resendCode(tx: Tx, id: number): Promise<void> {
  const { booking, code } = await lockReadyCode(tx, id);
  if (!(await sendKey(tx, booking, code))) {
    throw new Refusal(409, 'nowhere_to_send', {
      ru: 'Отправить код сейчас нельзя. Проверьте контакты гостя или назовите ему код сами',
      en: 'The code cannot be sent now. Check the guest’s contacts, or tell them the code yourself',
    });
  }
  await recordAction(tx, 'key.resent', { door: code.door }, { bookingId: booking.id });
  await announceBooking(tx, booking.id);
}

/** For a phone that the room's guests mistyped. A live code is sent to the new one. */
export async function correctPhone(tx: Tx, bookingId: number, position: number, typed: string): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  const stay = requireStay(booking, position);
  assertStatus(stay, ['checked_in']);
  const [contact, phone] = [await contactOf(tx, booking, stay), requirePhone(typed, 'phone')];
  if (phone === contact.phone) return;
  await noteArrival(tx, stay.id, { phone, email: contact.email || null });
  await recordAction(tx, 'key.phone_corrected', { door: stay.door ?? '' }, { bookingId });
  await tx.emit('stay.contact_given', { booking, stay });
  await announceBooking(tx, bookingId);
}

/** `seenId` is the code that staff were looking at, so that two of them replace it once. */
export async function replaceCode(
  tx: Tx,
  bookingId: number,
  position: number,
  seenId: number | undefined,
): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  const stay = requireStay(booking, position);
  assertStatus(stay, ['checked_in']);
  const current = (await loadCodes(tx, { stayId: stay.id })).find(isCurrent);
  if (current?.id !== seenId) throw hasChanged();
  if (stay.door === null || !opensByCode(tx, stay.door))
    throw new Refusal(409, 'no_code', {
      ru: 'Эта дверь открывается обычным ключом',
      en: 'This door opens with an ordinary key',
    });
  if (current?.kind === 'box') {
    throw new Refusal(409, 'key_box', {
      ru: 'Смените код на самой ключнице и запишите новый на странице «Замки»',
      en: 'Change the code on the key box itself, and enter the new one under Door codes',
    });
  }
  if (current) await retire(tx, current, { isReplaced: true });
  await recordAction(tx, 'key.replaced', { door: stay.door }, { bookingId });
  await beginCode(tx, booking, stay, stay.door);
}

/** Marks an old code as dealt with. It does nothing if a colleague has done so, or the code has already ended. */
export async function markHandled(tx: Tx, id: number): Promise<void> {
  const { code } = await lockCode(tx, id);
  if (isCurrent(code)) throw hasChanged();
  if (code.status === 'ended') return;
  // A code on a lock with a gateway is not ended, so that it is still deleted once the gateway is back.
  await updateCode(tx, code, code.kind === 'gateway' ? { ready_at: null } : { status: 'ended' });
  await recordAction(tx, 'key.handled', { door: code.door }, { bookingId: code.booking_id });
}

async function boxDigits(tx: Tx, door: string): Promise<string | undefined> {
  if (openerOf(tx.hotel, door) !== 'box' || !(await codedDoors(tx)).includes(door))
    throw invalid('door', { ru: 'у этого номера нет ключницы', en: 'this room has no key box' });
  return (await tx.db.selectFrom('key_boxes').select('digits').where('door', '=', door).executeTakeFirst())?.digits;
}

export async function showBoxCode(tx: Tx, door: string): Promise<string> {
  const digits = await boxDigits(tx, door);
  if (digits === undefined)
    throw notFound({ ru: 'Код этой ключницы ещё не записан', en: 'This key box has no code yet' });
  await recordAction(tx, 'key.shown', { door });
  return digits;
}

/** The room's guests are sent the new code, and those who knew the old one are shut out. */
export async function setBoxCode(tx: Tx, door: string, digits: string): Promise<void> {
  const before = await boxDigits(tx, door);
  if (before === digits) return;
  const facts = { digits, changed_at: tx.now() };
  await tx.db
    .insertInto('key_boxes')
    .values({ door, ...facts })
    .onConflict((row) => row.column('door').doUpdateSet(facts))
    .execute();
  await recordAction(tx, 'key.box_set', { door });
  announceToStaff(tx, 'rooms');
  for (const { id } of (await loadCodes(tx, { door, isLive: true })).filter(({ kind }) => kind === 'box')) {
    const { booking, code } = await lockCode(tx, id);
    if (isCurrent(code)) await makeReady(tx, booking, code, true);
    // After a restore, it is not known whether the code is a new one.
    else if (before !== undefined) await updateCode(tx, code, { status: 'ended' });
  }
}
