import { SECOND_MS } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import type { Context } from '../../platform/core/context';
import type { RoomStay, StoredBooking } from '../bookings/stored';
import { type Entry, isOfSale, readLedger, standing } from '../folios/entries';
import { ofBooking } from '../folios/folios';

// A group's rooms share one folio. This says which of them its debt is for.

export async function guestEntries(ctx: Context, { id }: StoredBooking): Promise<Entry[]> {
  return standing((await readLedger(ctx, ofBooking(id))).entries).filter(({ folio }) => folio.payer === 'guest');
}

/** Money pays the oldest lines first, so a debt is made of the latest. What was sold at one time is unpaid together. */
function unpaidLines(entries: readonly Entry[], debt: Kopecks): Entry[] {
  const unpaid: Entry[] = [];
  let covered = 0;
  for (const entry of entries.filter(({ kind }) => !['payment', 'refund', 'deposit'].includes(kind)).toReversed()) {
    const later = unpaid.at(-1);
    const isSameSale = later && isOfSale(later) && isOfSale(entry) && later.created_at - entry.created_at < SECOND_MS;
    if (covered >= debt && !isSameSale) break;
    unpaid.push(entry);
    covered += entry.amount;
  }
  return unpaid;
}

/** How much of the guests' `debt` is for rooms other than `stay`. */
export async function othersPartOf(
  ctx: Context,
  booking: StoredBooking,
  stay: RoomStay,
  debt: Kopecks,
): Promise<'none' | 'some' | 'all'> {
  if (debt === 0 || booking.stays.length === 1) return 'none';
  const areOthers = unpaidLines(await guestEntries(ctx, booking), debt).map(
    ({ stay_id }) => stay_id !== null && stay_id !== stay.id,
  );
  if (!areOthers.includes(true)) return 'none';
  return areOthers.includes(false) ? 'some' : 'all';
}
