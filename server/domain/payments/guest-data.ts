import { Refusal } from '../../platform/base/refusal';
import type { GuestData, GuestRecords } from '../../platform/core/guest-data';
import type { Tx } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';
import { fromJson, toJson } from '../../platform/db/tables';
import type { ReceiptItem } from '../../providers/payments/provider';
import { readBills } from '../folios/bill';
import { bookingsWithDeposits } from '../folios/deposits';
import { ERASED_TITLE } from '../folios/folios';
import { forgetCards, listCards } from './cards';
import { isUnderWay } from './follow-payment';
import { refundsOf } from './refunds';

/** An item may bear the title that staff typed for a charge. */
const unnamed = (items: readonly ReceiptItem[]): ReceiptItem[] =>
  items.map((item) => ({ ...item, description: ERASED_TITLE.ru }));

async function assertNothingIsHeld(tx: Tx, { bookingIds, orderIds }: GuestRecords): Promise<void> {
  const bills = [
    ...bookingIds.map(await readBills(tx, 'booking', bookingIds)),
    ...orderIds.map(await readBills(tx, 'order', orderIds)),
  ];
  const hasDeposit = (await bookingsWithDeposits(tx)).some(({ booking_id }) => bookingIds.includes(booking_id ?? 0));
  if (hasDeposit || bills.some(({ excess }) => excess > 0)) {
    throw new Refusal(409, 'money_owed', {
      ru: `Отель должен гостю ${hasDeposit ? 'залог. Сначала верните его' : 'деньги. Сначала верните их'}`,
      en: `The hotel owes this guest ${hasDeposit ? 'a deposit' : 'money'}. Hand it back first`,
    });
  }
}

async function eraseReceiptContacts(tx: Tx, { userId, bookingIds, orderIds }: GuestRecords): Promise<void> {
  const attempts = await tx.db
    .selectFrom('payment_attempts')
    .selectAll()
    .where((row) =>
      row.or([
        row('booking_id', 'in', orNone(bookingIds)),
        row('order_id', 'in', orNone(orderIds)),
        row('user_id', '=', userId ?? 0),
      ]),
    )
    .execute();
  for (const attempt of attempts) {
    const isRefunding = (await refundsOf(tx, attempt.id)).some(
      ({ status }) => status === 'pending' || status === 'failed',
    );
    if (isUnderWay(attempt) || isRefunding || attempt.closing_receipt === 'queued') {
      throw new Refusal(409, 'money_in_transit', {
        ru: 'У гостя есть незавершённый платёж, возврат или чек. Повторите, когда он завершится',
        en: 'A payment, a refund or a receipt of this guest is still under way. Try again when it has ended',
      });
    }
    const { receipt, ...request } = fromJson(attempt.request);
    const blank = receipt && {
      ...receipt,
      customer: { name: '', email: '', phone: '' },
      items: unnamed(receipt.items),
    };
    for (const { id, items } of await refundsOf(tx, attempt.id))
      await tx.db
        .updateTable('refunds')
        .set({ items: toJson(unnamed(fromJson(items))) })
        .where('id', '=', id)
        .execute();
    await tx.db
      .updateTable('payment_attempts')
      .set({ request: toJson({ ...request, cardId: null, receipt: blank }) })
      .where('id', '=', attempt.id)
      .execute();
  }
}

export const paymentGuestData: GuestData = {
  download: async (ctx, { userId }) => ({ saved_cards: await listCards(ctx, userId) }),
  async erase(tx, guest) {
    await assertNothingIsHeld(tx, guest);
    await eraseReceiptContacts(tx, guest);
    if (guest.userId !== null) await forgetCards(tx, guest.userId);
  },
};
