import type { Context } from '../../platform/core/context';
import type { Doubt } from '../payments/kept-elsewhere';
import { isDown, linkOf } from './state';
import type { BookingProblem, LinkedBooking } from './tables';

const HIDE_THE_BALANCE: (BookingProblem | null)[] = ['currency', 'unreadable', 'missing', 'silent', 'no_balance'];

/** Why the balance as last read cannot be relied on. Null if it can. */
export async function doubtAbout(ctx: Context, row: LinkedBooking): Promise<Doubt['cause'] | null> {
  const link = await linkOf(ctx, row);
  if (!link) return 'unlinked';
  if (row.is_current) return isDown(link) && (row.read_at ?? 0) <= (link.state.tried_at ?? 0) ? 'away' : null;
  return isDown(link) || !HIDE_THE_BALANCE.includes(row.problem) ? 'away' : 'unknown';
}
