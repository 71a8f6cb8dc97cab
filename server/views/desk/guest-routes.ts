import type { FastifyRequest } from 'fastify';
import type { DeskGuest } from '@contract/api/desk-guest';
import type { Language } from '@contract/language';
import {
  adjustPoints,
  changePhone,
  correctComingBookings,
  correctGuest,
  lockGuest,
} from '../../features/accounts/corrections';
import type { Context } from '../../platform/core/context';
import { transactOnce } from '../../platform/core/idempotency';
import type { Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import type { Caller } from '../../platform/http/caller';
import type { User } from '../../services/identity/tables';
import { readGuest } from './guest-page';

export function guestRoutes(api: Api, ctx: Context): void {
  function onGuest<Input extends { user_id: number; version: string; correct_bookings?: boolean }>(
    command: (tx: Tx, user: User, input: Input) => Promise<void>,
  ): (asked: { input: Input; caller: Caller; request: FastifyRequest; language: Language }) => Promise<DeskGuest> {
    return async (asked) => {
      const { input, language } = asked;
      await transactOnce(ctx, asked, async (tx) => {
        const user = await lockGuest(tx, input.user_id, input.version);
        await command(tx, user, input);
        if (input.correct_bookings) await correctComingBookings(tx, user);
      });
      return readGuest(ctx, input.user_id, language);
    };
  }

  api.serve('GET /desk/guest', 'guests', ({ input, language }) => readGuest(ctx, input.user_id, language));
  api.serve(
    'POST /desk/guest/details',
    'guests',
    onGuest((tx, user, details) => correctGuest(tx, user, details)),
  );
  api.serve(
    'POST /desk/guest/points',
    'guests',
    onGuest((tx, user, { amount, reason }) => adjustPoints(tx, user, amount, reason)),
  );
  api.serve(
    'POST /desk/guest/phone',
    'change-phone',
    onGuest((tx, user, { phone, reason }) => changePhone(tx, user, phone, reason)),
  );
}
