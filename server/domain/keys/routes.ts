import type { Context } from '../../platform/core/context';
import { transactOnce } from '../../platform/core/idempotency';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { findOwnBooking } from '../bookings/ownership';
import { correctPhone, markHandled, replaceCode, resendCode, setBoxCode, showBoxCode, showCode } from './commands';
import { presentBookingKeys, presentDoors } from './present';

export function serveKeys(api: Api, ctx: Context): void {
  const done = async (
    asked: Parameters<typeof transactOnce>[1],
    command: (tx: Tx) => Promise<void>,
  ): Promise<{ ok: true }> => {
    await transactOnce(ctx, asked, command);
    return { ok: true };
  };

  api.serve('GET /desk/keys', 'keys', ({ language }) => presentDoors(ctx, language));
  api.serve('GET /desk/keys/booking', 'keys', async ({ caller, input, language }) =>
    presentBookingKeys(ctx, await findOwnBooking(ctx, caller, input.number_booking), language),
  );
  api.serve('POST /desk/keys/show', 'keys', async ({ caller, input }) => ({
    code: await transact(ctx, caller.actor, (tx) => showCode(tx, input.id)),
  }));
  api.serve('POST /desk/keys/resend', 'keys', (asked) => done(asked, (tx) => resendCode(tx, asked.input.id)));
  api.serve('POST /desk/keys/replace', 'keys', async (asked) => {
    const { number_booking, position, id } = asked.input;
    const booking = await findOwnBooking(ctx, asked.caller, number_booking);
    return done(asked, (tx) => replaceCode(tx, booking.id, position, id));
  });
  api.serve('POST /desk/keys/phone', 'keys', async (asked) => {
    const { number_booking, position, phone } = asked.input;
    const booking = await findOwnBooking(ctx, asked.caller, number_booking);
    return done(asked, (tx) => correctPhone(tx, booking.id, position, phone));
  });
  api.serve('POST /desk/keys/handled', 'keys', (asked) => done(asked, (tx) => markHandled(tx, asked.input.id)));
  api.serve('POST /desk/keys/box', 'keys', (asked) =>
    done(asked, (tx) => setBoxCode(tx, asked.input.door, asked.input.code)),
  );
  api.serve('POST /desk/keys/box/show', 'keys', async ({ caller, input }) => ({
    code: await transact(ctx, caller.actor, (tx) => showBoxCode(tx, input.door)),
  }));
}
