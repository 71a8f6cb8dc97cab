import { HOUR_MS, MINUTE_MS } from '@contract/dates';
import { may } from '@contract/permissions';
import { limitOf, spendAllowance } from '../../services/limits/allowances';
import { loadBooking } from '../bookings/stored';
import { type BillKeeper } from '../payments/kept-elsewhere';
import { readAccounts, unpaidOf } from './accounts';
import { doubtAbout } from './balance';
import { readBooking } from './reading';
import { isDown, linkedRowOf, linkOf } from './state';
import { isOpen, writesOf } from './writes';

/** One guest must not use up the calls that the whole hotel is allowed. */
const GUEST_READINGS_PER_HOUR = 100;
const GLANCE_EVERY_MS = MINUTE_MS;

export const billKeeper: BillKeeper = {
  async refresh(ctx, actor, bookingId) {
    const row = await linkedRowOf(ctx, bookingId);
    const link = row && (await linkOf(ctx, row));
    if (!link) return;
    if (!may(actor, 'money'))
      await spendAllowance(ctx, `balance ${bookingId}`, limitOf(ctx, undefined, GUEST_READINGS_PER_HOUR), HOUR_MS);
    await readBooking(ctx, link, row.id, 'now');
  },

  /** A reading that has failed is left to the job, which tries it again. */
  async glance(ctx, bookingId) {
    const row = await linkedRowOf(ctx, bookingId);
    const link = row && (await linkOf(ctx, row));
    if (link && row.failures === 0 && !isDown(link) && ctx.now() - (row.read_at ?? 0) >= GLANCE_EVERY_MS)
      await readBooking(ctx, link, row.id, 'soon');
  },

  async doubt(ctx, bookingId) {
    const row = await linkedRowOf(ctx, bookingId);
    const cause = row && (await doubtAbout(ctx, row));
    if (!cause) return null;
    const amount = unpaidOf(...(await readAccounts(ctx, await loadBooking(ctx, bookingId))).accounts);
    return amount > 0 ? { cause, amount } : null;
  },

  async withholds(ctx, bookingId) {
    const isUndecided = (await writesOf(ctx, bookingId)).some((write) => write.kind === 'overpaid' && isOpen(write));
    return isUndecided && (await loadBooking(ctx, bookingId)).status === 'cancelled';
  },
};
