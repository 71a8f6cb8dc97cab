import { formatMoney } from '@contract/money';
import type { OpenedRoom } from '../../domain/bookings/stay-access';
import { loadBooking, type RoomStay, stayAt } from '../../domain/bookings/stored';
import { askDesk, withdrawRequests } from '../../domain/register/requests';
import { checkOut } from '../../domain/stays/check-out';
import { assertMayLeave } from '../../domain/stays/leaving';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';
import { dueToLeave, looseEnds, unusedNights } from './standing';

/** Checks the room out if its guests owe nothing, and calls reception for whatever is left. */
export async function leave(tx: Tx, caller: Caller, room: OpenedRoom, seenNights: number): Promise<void> {
  const { booking, stay, access } = room;
  assertMayLeave(tx, room);
  if (stay.status === 'checked_out') return;

  const { due } = await dueToLeave(tx, room);
  if (due > 0) {
    const text = {
      ru: `По счёту осталось оплатить ${formatMoney(due, 'ru')}. Оплатите или позовите администратора`,
      en: `${formatMoney(due, 'en')} is still due on the bill. Pay it, or call reception`,
    };
    throw new Refusal(409, 'unpaid_bill', text, undefined, { balance: due });
  }
  if ((await unusedNights(tx, room)).nights > seenNights) {
    throw new Refusal(409, 'terms_changed', {
      ru: 'День выезда изменился. Проверьте даты и подтвердите ещё раз',
      en: 'Your departure date has changed. Check the dates and confirm again',
    });
  }

  // What a company or a travel site owes stays on the desk's list of debts.
  await checkOut(tx, booking.id, { positions: [stay.position], allowUnpaid: true });
  await withdrawRequests(tx, stay, 'lock');

  const left = await loadBooking(tx, booking.id);
  const ends = await looseEnds(tx, { ...room, booking: left, stay: stayAt(left, stay.position) as RoomStay });
  if (ends.every(({ kind }) => kind === 'key_box')) return;
  // A key can be left on the desk, so it alone wakes nobody on the duty phone.
  const isHere = ends.some(({ kind }) => kind !== 'key' && kind !== 'key_box');
  await askDesk(tx, stay, 'payment', { visitorId: caller.visitorId, hasProof: access === 'proven', isHere });
}
