import { MINUTE_MS, SECOND_MS } from '@contract/dates';
import { CHANNEL } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { lockBooking } from '../bookings/stored';
import { updateBooking } from '../bookings/write';
import { type Renew, withLease } from './lease';
import { isUntried, listChanges } from './listing';
import { followMatches, isNear, readAgain, retryFailed } from './queue';
import { readBooking } from './reading';
import { sendWaiting } from './sending';
import { announceLink, isDown, type Link, readLink, updateState } from './state';

export const SYNC_EVERY_MS = 10 * SECOND_MS;
const LIST_EVERY_MS = MINUTE_MS;
const BOOKINGS_AT_ONCE = 100;
/** After this many failures in a row, the linked system is taken to be at fault, and not one booking. */
const MAX_FAILURES = 3;

/** Recent changes come first, and then the nearest arrivals. False if none was due. */
async function readDueBookings(ctx: Context, link: Link, renew: Renew): Promise<boolean> {
  const due = await ctx.db
    .selectFrom('link_bookings')
    .select(['id', 'is_changed', 'arrival'])
    .where('property', '=', link.state.property)
    .where('due_at', '<=', ctx.now())
    .orderBy('is_changed', 'desc')
    .orderBy('arrival')
    .orderBy('id')
    .limit(BOOKINGS_AT_ONCE)
    .execute();
  const listAt = ctx.now() + LIST_EVERY_MS / 2;
  let failures = 0;
  for (const { id, is_changed, arrival } of due) {
    // A long queue must not keep the next list of changes waiting.
    if (ctx.providers.pms !== link.pms || ctx.now() > listAt || !(await renew())) break;
    const { failure } = await readBooking(ctx, link, id, is_changed || isNear(ctx, arrival) ? 'soon' : 'later');
    failures = failure === 'away' || failure === 'keys' || failure === 'forbidden' ? failures + 1 : 0;
    if (failure === 'limit' || failures === MAX_FAILURES) break;
  }
  return due.length > 0;
}

async function noteIfFilled(ctx: Context, link: Link): Promise<void> {
  const { is_filled, read_at, property } = link.state;
  if (is_filled || read_at === null) return;
  const unread = await ctx.db
    .selectFrom('link_bookings')
    .select('id')
    .where('property', '=', property)
    .where('read_at', 'is', null)
    .where('problem', 'is', null)
    .executeTakeFirst();
  if (!unread) await updateState(ctx, link, { is_filled: 1 });
}

/** Makes the present and coming bookings Foyer's own, but for those of `property`. Should their link return, it reads them first. */
async function takeBookingsBack(ctx: Context, property = ''): Promise<void> {
  const linked = await ctx.db
    .selectFrom('link_bookings')
    .innerJoin('bookings', 'bookings.id', 'booking_id')
    .select(['bookings.id', 'link_bookings.id as rowId'])
    .where('property', '!=', property)
    .where('master', '!=', 'foyer')
    .where('status', 'in', ['confirmed', 'checked_in'])
    .limit(BOOKINGS_AT_ONCE)
    .execute();
  for (const { id, rowId } of linked) {
    await transact(ctx, CHANNEL, async (tx) => {
      await updateBooking(tx, (await lockBooking(tx, id)).id, { master: 'foyer' });
      await readAgain(tx, [rowId]);
    });
  }
}

/** One round of reading and sending. If staff have asked for it, nothing waits for its turn. */
export async function syncLink(ctx: Context, { isAsked = false } = {}): Promise<void> {
  // A hotel that has removed its keys and parted every category has left the system.
  if (!ctx.providers.pms)
    return ctx.hotel.categories.some(({ travellineId }) => travellineId !== undefined)
      ? undefined
      : takeBookingsBack(ctx);
  await withLease(ctx, 'read', isAsked, async (renew) => {
    const link = await readLink(ctx);
    if (!link) return;
    const lists = isAsked || isUntried(link) || ctx.now() - (link.state.tried_at ?? 0) >= LIST_EVERY_MS;
    if (lists) await listChanges(ctx, link, renew, isAsked);
    // If the keys now belong to another hotel, the former one's bookings would never be updated, so they become Foyer's
    // own.
    if (lists && !isDown(link)) await takeBookingsBack(ctx, link.state.property);
    if (isAsked) await retryFailed(ctx, link);
    const reads = (await followMatches(ctx, link)) && !isDown(link);
    const hasRead = reads && (await readDueBookings(ctx, link, renew));
    if (reads) await noteIfFilled(ctx, link);
    if (lists || hasRead) announceLink(ctx);
  });
  await sendWaiting(ctx, isAsked);
}
