import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Order } from '@contract/api/orders';
import type { Text } from '@contract/language';
import { Page, Panel, WithAside } from '@/components/page';
import { Loaded } from '@/components/states';
import { GuestOrder } from '@/entities/orders/guest-order';
import { OrderList } from '@/entities/orders/order-card';
import { refreshOrders } from '@/entities/orders/refresh-orders';
import { MY_ORDERS, SHOPS } from '@/entities/orders/shops';
import { RESULTS } from '@/entities/orders/texts';
import { PayPanel } from '@/entities/payments/pay-panel';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useIdlePace } from '@/lib/idle-pace';
import { isKiosk, platform } from '@/lib/platform';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  waiting: {
    ru: 'Мы передали его сотрудникам. Подтверждение появится здесь и в «Моих заказах».',
    en: 'We have passed it to our team. Their confirmation will appear here and in My orders.',
  },
  prepay: {
    ru: 'Осталось оплатить: без предоплаты заказ не гарантирован.',
    en: 'Please pay now: an order is not guaranteed until prepaid.',
  },
  done: { ru: 'Заказ выполнен', en: 'Order completed' },
  declined: { ru: 'Отель отклонил заказ', en: 'The hotel declined the order' },
  more: { ru: 'Заказать ещё', en: 'Order something else' },
} satisfies Texts;

function headlineOf({ status }: Order, wasChanged: boolean): Text {
  if (status === 'new') return wasChanged ? RESULTS.changed : RESULTS.saved;
  return status === 'confirmed' || status === 'cancelled' ? RESULTS[status] : TEXTS[status];
}

function Result({ order, wasChanged }: { order: Order; wasChanged: boolean }): ReactNode {
  const t = useT();
  const isPaying = order.payment === 'online' && order.can_pay;
  useIdlePace(isPaying ? 'patient' : 'brief');
  const lead = isPaying ? TEXTS.prepay : order.status === 'new' ? TEXTS.waiting : null;
  const receipt = (
    <>
      <OrderList>
        <GuestOrder order={order} isBeingPaid={isPaying} />
      </OrderList>
      <Group gap="xs">
        {isKiosk && !isPaying && (
          <Button size="lg" onClick={() => platform.endVisit()}>
            {t(COMMON.finish)}
          </Button>
        )}
        <Button component={Link} to={MY_ORDERS.path} size="lg" variant={isKiosk || isPaying ? 'default' : 'filled'}>
          {t(MY_ORDERS.title)}
        </Button>
        {!isPaying && (
          <Button component={Link} to={SHOPS[order.kind].path} size="lg" variant="default">
            {t(TEXTS.more)}
          </Button>
        )}
      </Group>
    </>
  );
  return (
    <Page narrow={!isPaying} title={t(headlineOf(order, wasChanged))} lead={lead && t(lead)}>
      {isPaying ? (
        <WithAside aside={receipt}>
          <Panel>
            <PayPanel kind="order" number={String(order.id)} onPaid={() => void refreshOrders()} />
          </Panel>
        </WithAside>
      ) : (
        receipt
      )}
    </Page>
  );
}

/** What follows checkout: the payment if one is due, and the hotel's answer as it comes. */
export function OrderResult({ id, wasChanged }: { id: number; wasChanged: boolean }): ReactNode {
  const reply = useApi('GET /orders/order', { id }, { live: 'order' });
  return <Loaded reply={reply}>{(order) => <Result order={order} wasChanged={wasChanged} />}</Loaded>;
}
