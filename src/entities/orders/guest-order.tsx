import { Button } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Order } from '@contract/api/orders';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { CancelDialog } from './cancel-dialog';
import { OrderCard } from './order-card';
import { PayButton } from './pay-button';
import { checkoutPath, SHOPS } from './shops';
import { RESULTS } from './texts';

const TEXTS = {
  change: { ru: 'Изменить', en: 'Change' },
  cancel: { ru: 'Отменить', en: 'Cancel' },
} satisfies Texts;

/** A guest's own order, with what can still be done about it. */
export function GuestOrder({ order, isBeingPaid }: { order: Order; isBeingPaid?: boolean }): ReactNode {
  const [t, navigate, { features }] = [useT(), useNavigate(), useHotel()];
  const [isCancelling, setCancelling] = useState(false);

  const shownStatus = useRef(order.status);
  useEffect(() => {
    if (shownStatus.current === 'new' && order.status === 'confirmed') notices.success(RESULTS.confirmed);
    shownStatus.current = order.status;
  }, [order.status]);

  return (
    <OrderCard order={order}>
      {order.can_cancel && (
        <Button variant="default" onClick={() => setCancelling(true)}>
          {t(TEXTS.cancel)}
        </Button>
      )}
      {order.can_change && features.includes(SHOPS[order.kind].feature) && (
        <Button variant="default" onClick={() => void navigate(checkoutPath(order.kind, order))}>
          {t(TEXTS.change)}
        </Button>
      )}
      {order.can_pay && !isBeingPaid && <PayButton kind="order" number={String(order.id)} due={order.due} />}
      {isCancelling && <CancelDialog order={order} onClose={() => setCancelling(false)} />}
    </OrderCard>
  );
}
