import { Button, Stack } from '@mantine/core';
import { BedDouble } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { DeskOrder } from '@contract/api/orders';
import type { Settlement } from '@contract/orders';
import { DialogActions } from '@/components/dialog-actions';
import { Loaded } from '@/components/states';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { commit } from '@/lib/commit';
import { useAction } from '@/lib/use-action';
import { useApi } from '@/lib/use-api';
import { withinDialog } from '@/lib/use-seen-version';
import { Fact, OrderCard, OrderList } from './order-card';
import { refreshDeskOrders } from './refresh-orders';
import { SettlementChoice, SettlementOutcome } from './settlement';
import { WORDS } from './texts';

const TEXTS = {
  title: { ru: 'Незакрытые заказы', en: 'Open orders' },
  lead: { ru: 'Перед выездом завершите или отмените каждый.', en: 'Finish or cancel each one before check-out.' },
  cancel: { ru: 'Отменить', en: 'Cancel' },
  confirmCancel: { ru: 'Отменить заказ', en: 'Cancel the order' },
  offBill: { ru: 'Из счёта номера уберём {sum}', en: '{sum} comes off the room bill' },
} satisfies Texts;

type Ending = 'finish' | 'cancel';

function OpenOrder({ order, number }: { order: DeskOrder; number: string }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { id, version, due, paid, points, total, payment, room, delivery } = order;
  const [asked, setAsked] = useState<Ending | null>(null);
  const [settlement, setSettlement] = useState<Settlement>();
  const end = useAction((ending: Ending) =>
    withinDialog(async () => {
      if (ending === 'cancel') await commit('POST /desk/orders/cancel', { id, version }, { about: 'order' });
      else await commit('POST /desk/orders/finish', { id, version, settlement }, { about: 'order' });
      return (await api('GET /desk/booking', { number_booking: number })).booking.version;
    }).finally(refreshDeskOrders),
  );
  const isCancelling = asked === 'cancel';
  const summary = isCancelling ? (
    <OutcomeSummary
      outcome={{ refund: paid, points_returned: points }}
      notes={[payment === 'room' && t(TEXTS.offBill, { sum: format.money(total) })]}
    />
  ) : (
    <SettlementOutcome order={order} value={settlement} />
  );
  const question = asked && (
    <Stack gap="sm">
      {!isCancelling && <SettlementChoice order={order} value={settlement} onChange={setSettlement} />}
      <DialogActions summary={summary}>
        <Button variant="default" onClick={() => setAsked(null)}>
          {t(COMMON.back)}
        </Button>
        <Button
          color={isCancelling ? 'red' : 'brand'}
          disabled={!isCancelling && due > 0 && !settlement}
          loading={end.isBusy}
          onClick={() => end.run(asked)}
        >
          {t(isCancelling ? TEXTS.confirmCancel : WORDS.finish)}
        </Button>
      </DialogActions>
    </Stack>
  );
  const door = delivery !== 'room' && room && t(WORDS.room, { door: room });
  return (
    <OrderCard plain order={order} facts={<Fact icon={BedDouble}>{door}</Fact>} below={question}>
      {!asked && (
        <>
          <Button variant="default" onClick={() => setAsked('cancel')}>
            {t(TEXTS.cancel)}
          </Button>
          <Button
            variant="light"
            loading={end.isBusy}
            onClick={() => (due > 0 ? setAsked('finish') : end.run('finish'))}
          >
            {t(WORDS.finish)}
          </Button>
        </>
      )}
    </OrderCard>
  );
}

interface OpenOrdersProps {
  number: string;
  /** The rooms that are leaving. */
  positions: number[];
  /** Called once the orders are known, and whenever their count changes. */
  onCount: (count: number) => void;
}

/** The orders that a check-out would leave open, each to be finished or cancelled. Nothing, if there are none. */
export function OpenOrders({ number, positions, onCount }: OpenOrdersProps): ReactNode {
  const t = useT();
  const reply = useApi(
    'POST /desk/orders/leaving',
    { number_booking: number, positions },
    { live: ['order', 'booking'] },
  );
  const count = reply.data?.length;
  const tell = useEffectEvent(onCount);
  useEffect(() => {
    if (count !== undefined) tell(count);
  }, [count]);

  if (!count && !reply.error) return null;
  return (
    <Loaded reply={reply}>
      {(orders) => (
        <OrderList>
          <div>
            <h3>{t(TEXTS.title)}</h3>
            <p>{t(TEXTS.lead)}</p>
          </div>
          {/* An order that has changed starts again from its buttons, so nothing is confirmed for its old self. */}
          {orders.map((order) => (
            <OpenOrder key={`${order.id} ${order.version}`} order={order} number={number} />
          ))}
        </OrderList>
      )}
    </Loaded>
  );
}
