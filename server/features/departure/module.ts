import type { ByRoom } from '@contract/api/arrival';
import { assertSelfService, lockRoom, openBooking, type OpenedRoom, roomOf } from '../../domain/bookings/stay-access';
import { ofBooking } from '../../domain/folios/folios';
import { refreshBill } from '../../domain/payments/kept-elsewhere';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transactOnce } from '../../platform/core/idempotency';
import type { ServerModule } from '../../platform/core/module';
import type { Api } from '../../platform/http/api';
import type { Caller } from '../../platform/http/caller';
import { renderOwnPdf } from '../../services/mailer/own-pdf';
import { leave } from './leave';
import { billOfStay, handOverBill, mailBill, openBill, paperOf, presentBill, takeBill } from './own-bill';
import { presentDeparture } from './present';
import { offersFor, stayOn } from './staying-on';

function assertMayDownload({ atKiosk }: Caller): void {
  if (!atKiosk) return;
  throw new Refusal(403, 'not_at_kiosk', {
    ru: 'На киоске файл скачать нельзя. Отправьте счёт на почту или откройте на телефоне',
    en: 'Files cannot be saved here. Have the bill emailed to you, or open it on your phone',
  });
}

function serveLeaving(api: Api, ctx: Context): void {
  const roomFor = async (caller: Caller, { number_booking, position }: ByRoom): Promise<OpenedRoom> =>
    roomOf(await openBooking(ctx, caller, number_booking), position);

  api.serve('POST /departure/view', 'owner', async ({ input, caller, language }) =>
    presentDeparture(ctx, await roomFor(caller, input), language),
  );
  api.serve('POST /departure/leave', 'owner', async (asked) => {
    const { input, caller, language } = asked;
    assertSelfService(ctx);
    await refreshBill(ctx, caller.actor, ofBooking((await roomFor(caller, input)).booking.id));
    await transactOnce(ctx, asked, async (tx) =>
      leave(tx, caller, await lockRoom(tx, caller, input), input.unused_nights),
    );
    return presentDeparture(ctx, await roomFor(caller, input), language);
  });
  api.serve('POST /departure/offers', 'owner', async ({ input, caller }) => {
    assertSelfService(ctx);
    return offersFor(ctx, caller.actor, await roomFor(caller, input));
  });
  api.serve('POST /departure/extend', 'owner', async (asked) => {
    const { input, caller, language } = asked;
    assertSelfService(ctx);
    await transactOnce(ctx, asked, async (tx) => stayOn(tx, await lockRoom(tx, caller, input), input));
    return presentDeparture(ctx, await roomFor(caller, input), language);
  });
}

/** Past bills are in the profile even where only reception checks guests out. */
function serveBills(api: Api, ctx: Context): void {
  api.serve('POST /departure/bill', 'owner', async ({ input, caller, language }) =>
    presentBill(ctx, billOfStay(await openBill(ctx, caller, input)), language),
  );
  api.serve('POST /departure/bill/pdf', 'owner', async ({ input, caller, language }) => {
    const bill = billOfStay(await openBill(ctx, caller, input));
    assertMayDownload(caller);
    return renderOwnPdf(ctx, caller, await paperOf(ctx, bill, language));
  });
  api.serve('POST /departure/bill/mail', 'owner', async (asked) => {
    const { input, caller, language } = asked;
    await transactOnce(ctx, asked, async (tx) =>
      mailBill(tx, await openBill(tx, caller, input), input.email, language),
    );
    return { ok: true };
  });
  api.serve('POST /departure/bill/handoff', 'owner', async ({ input, caller }) =>
    handOverBill(ctx, caller, billOfStay(await openBill(ctx, caller, input))),
  );
  api.serve('POST /departure/bill/take', 'owner', async ({ input, caller, language }) => {
    assertMayDownload(caller);
    const bill = await takeBill(ctx, input);
    return {
      bill: await presentBill(ctx, bill, language),
      pdf: await renderOwnPdf(ctx, caller, await paperOf(ctx, bill, language)),
    };
  });
}

export const departure: ServerModule = {
  routes(api, ctx) {
    serveLeaving(api, ctx);
    serveBills(api, ctx);
  },
};
