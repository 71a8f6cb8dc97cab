import type { Actor } from '../../platform/base/actor';
import { notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { enqueue } from '../../platform/core/outbox';
import { transact, type Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { loadBooking, lockBooking } from '../bookings/stored';
import { billOf } from '../folios/bill';
import { readLedger } from '../folios/entries';
import { ofBooking } from '../folios/folios';
import { refreshBill } from '../payments/kept-elsewhere';
import { doubtAbout } from './balance';
import { readAgain } from './queue';
import { linkedRowOf } from './state';
import type { LinkedBooking, Write } from './tables';
import { keepExcess, settleTheirShare } from './their-money';
import { isMoney, SENDABLE, updateWrite, whyByHand } from './writes';

/** Undefined if it has left the list, as after a second tap. */
async function lockListed(tx: Tx, id: number): Promise<Write | undefined> {
  const query = tx.db.selectFrom('link_writes').selectAll().where('id', '=', id);
  const write = await query.executeTakeFirst();
  if (!write) throw notFound();
  await lockBooking(tx, write.booking_id);
  return query.where('status', '=', 'by_hand').executeTakeFirst();
}

/** Counts a payment as entered in the linked system. If it is not really there, the guest would be asked for it again. */
async function countAsPosted(
  tx: Tx,
  row: LinkedBooking,
  { booking_id, stay_id, entry_id, cause }: Write,
): Promise<void> {
  const subject = ofBooking(booking_id);
  const [{ entries }, { balance }] = [await readLedger(tx, subject), await billOf(tx, subject)];
  const mayBeThere =
    cause === 'unsure' ||
    cause === 'not_due' ||
    entries.some((entry) => entry.method === 'linked' && entry.stay_id === stay_id && entry.id > (entry_id ?? 0));
  await settleTheirShare(tx, await loadBooking(tx, booking_id));
  if (mayBeThere || (await billOf(tx, subject)).balance === balance) return;
  // The usual refusal says to enter the sum there, and staff who already have would enter it twice.
  if (await doubtAbout(tx, row)) {
    throw new Refusal(409, 'balance_unknown', {
      ru: 'TravelLine сейчас не сообщает остаток по этой брони. Если вы уже провели сумму там, не проводите её снова: отметьте позже',
      en: 'TravelLine is not giving this booking’s balance just now. If you have entered the sum there, do not enter it again: mark it as done later',
    });
  }
  throw new Refusal(409, 'not_there_yet', {
    ru: 'Остаток по брони в TravelLine не изменился на эту сумму. Сначала проведите её там, иначе счёт гостя будет неверным',
    en: 'The booking’s balance in TravelLine has not changed by this sum. Enter it there first, or the guest’s bill will be wrong',
  });
}

async function noteDone(tx: Tx, id: number): Promise<void> {
  const write = await lockListed(tx, id);
  if (!write) return;
  await updateWrite(tx, write, { status: 'done', refusal: null });
  const row = await linkedRowOf(tx, write.booking_id);
  if (row && isMoney(write)) await countAsPosted(tx, row, write);
  if (write.kind === 'overpaid') await keepExcess(tx, write);
  await recordAction(tx, 'link.done', {}, { bookingId: write.booking_id });
  if (row) await readAgain(tx, [row.id]);
}

/** Staff have repeated it in the system, whose balance is read first if it is money. */
export async function markDone(ctx: Context, actor: Actor, id: number): Promise<void> {
  const write = await ctx.db.selectFrom('link_writes').selectAll().where('id', '=', id).executeTakeFirst();
  if (write && isMoney(write)) await refreshBill(ctx, actor, ofBooking(write.booking_id));
  await transact(ctx, actor, (tx) => noteDone(tx, id));
}

/** A payment keeps its time and its method, by which the system knows one that it has already. */
export async function sendAgain(tx: Tx, id: number): Promise<void> {
  const write = await lockListed(tx, id);
  if (!write) return;
  if (!SENDABLE.includes(write.kind) || (await whyByHand(tx, write.booking_id))) {
    throw new Refusal(409, 'cannot_send', {
      ru: 'Отправить это в TravelLine нельзя. Повторите там вручную',
      en: 'This cannot be sent to TravelLine. Repeat it there by hand',
    });
  }
  await updateWrite(tx, write, { status: 'waiting', cause: null, refusal: null, tries: 0 });
  await enqueue(tx, 'link.write', { writeId: id });
  await recordAction(tx, 'link.retried', {}, { bookingId: write.booking_id });
}
