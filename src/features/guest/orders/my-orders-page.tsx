import type { ReactNode } from 'react';
import { OPEN_STATUSES } from '@contract/orders';
import { Page } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { GuestOrder } from '@/entities/orders/guest-order';
import { OrderList } from '@/entities/orders/order-card';
import { ShopLinks } from '@/entities/orders/shop-links';
import { MY_ORDERS } from '@/entities/orders/shops';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  open: { ru: 'Предстоящие', en: 'Coming up' },
  closed: { ru: 'История', en: 'History' },
  empty: { ru: 'Заказов пока нет', en: 'No orders yet' },
  emptyHint: { ru: 'Всё, что вы закажете, появится здесь.', en: 'Whatever you order will appear here.' },
} satisfies Texts;

export function MyOrdersPage(): ReactNode {
  const t = useT();
  const reply = useApi('GET /orders/list', undefined, { live: 'order' });
  const empty = (
    <Empty icon={MY_ORDERS.icon} title={t(TEXTS.empty)} hint={t(TEXTS.emptyHint)}>
      <ShopLinks />
    </Empty>
  );
  return (
    <Page title={t(MY_ORDERS.title)}>
      <Loaded reply={reply} empty={empty}>
        {(orders) =>
          (['open', 'closed'] as const).map((group) => {
            const listed = orders.filter(({ status }) => OPEN_STATUSES.includes(status) === (group === 'open'));
            return (
              listed.length > 0 && (
                <OrderList key={group}>
                  <h2>{t(TEXTS[group])}</h2>
                  {listed.map((order) => (
                    <GuestOrder key={order.id} order={order} />
                  ))}
                </OrderList>
              )
            );
          })
        }
      </Loaded>
    </Page>
  );
}
