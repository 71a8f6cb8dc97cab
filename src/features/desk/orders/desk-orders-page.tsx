import { Checkbox } from '@mantine/core';
import { CheckCheck, Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DeskOrder as Order, StopListItem } from '@contract/api/orders';
import { useLocation } from 'react-router-dom';
import { MINUTE_MS } from '@contract/dates';
import { ORDER_KINDS } from '@contract/orders';
import { MAX_PAGE_ROWS } from '@contract/paging';
import { Choices } from '@/components/choices';
import { Page, Panel } from '@/components/page';
import { PAGE, ShowMore } from '@/components/show-more';
import { Empty, Loaded } from '@/components/states';
import { Sought, useSoughtId } from '@/entities/desk/sought';
import { OrderList } from '@/entities/orders/order-card';
import { SHOPS } from '@/entities/orders/shops';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import { refresh, useApi } from '@/lib/use-api';
import { DeskOrder, type OrderDialog } from './desk-order';
import styles from './desk-orders.module.css';
import { DeclineDialog, SettleDialog } from './order-dialogs';

const TEXTS = {
  title: { ru: 'Заказы', en: 'Orders' },
  view: { ru: 'Что показать', en: 'What to show' },
  queue: { ru: 'Очередь', en: 'Queue' },
  closed: { ru: 'Закрытые', en: 'Closed' },
  stopList: { ru: 'Стоп-лист', en: 'Availability' },
  new: { ru: 'Новые', en: 'New' },
  confirmed: { ru: 'В работе', en: 'In progress' },
  noNew: { ru: 'Новых заказов нет', en: 'No new orders' },
  noConfirmed: { ru: 'В работе ничего нет', en: 'No orders are in progress' },
  noClosed: { ru: 'Закрытых заказов пока нет', en: 'No orders have been closed yet' },
  stopHint: {
    ru: 'Снимите галочку с того, что закончилось: гости не смогут это заказать. Принятые заказы останутся в силе.',
    en: 'Untick what has run out, and guests cannot order it. Orders already placed still stand.',
  },
  nothingOnSale: {
    ru: 'В настройках отеля нет ни спа, ни меню, ни услуг',
    en: 'The settings have no spa, menu or services',
  },
} satisfies Texts;

const VIEWS = ['queue', 'closed', 'stopList'] as const;

const DIALOGS = { decline: DeclineDialog, settle: SettleDialog };

interface ColumnProps {
  title: string;
  orders: Order[];
  /** How many there are, if not all may be in `orders`. */
  total?: number;
  onLimit?: (limit: number) => void;
  empty: string;
  onOpen: (dialog: OrderDialog, order: Order) => void;
}

function Column({ title, orders, total = orders.length, empty, onOpen, onLimit }: ColumnProps): ReactNode {
  return (
    <OrderList>
      <h2>
        {title} <span className={styles.count}>{total}</span>
      </h2>
      {orders.length === 0 && <Empty icon={CheckCheck} title={empty} />}
      {orders.map((order) =>
        order.status === 'new' ? (
          <Sought key={order.id} id={order.id}>
            <DeskOrder order={order} onOpen={onOpen} />
          </Sought>
        ) : (
          <DeskOrder key={order.id} order={order} onOpen={onOpen} />
        ),
      )}
      {onLimit && total > orders.length && <ShowMore list={title} limit={orders.length} onLimit={onLimit} />}
    </OrderList>
  );
}

function Orders({ showsClosed }: { showsClosed: boolean }): ReactNode {
  const t = useT();
  const [limit, setLimit] = useState(PAGE);
  const reply = useApi(
    'GET /desk/orders',
    { limit },
    {
      keepPreviousData: true,
      live: ['order', 'booking', 'money'],
      refreshInterval: MINUTE_MS,
    },
  );
  // A notification leads to a new order, which may lie beyond the page.
  const soughtId = useSoughtId();
  const allNew = Math.min(reply.data?.totals?.new ?? 0, MAX_PAGE_ROWS);
  if (soughtId !== null && limit < allNew && !reply.data?.open.some(({ id }) => id === soughtId)) setLimit(allNew);
  // It belongs to the page, since its order's card moves, or goes, when a colleague acts on it.
  const [dialog, setDialog] = useState<{ name: OrderDialog; order: Order } | null>(null);
  const onOpen = (name: OrderDialog, order: Order): void => setDialog({ name, order });
  const Dialog = dialog && DIALOGS[dialog.name];

  return (
    <Loaded reply={reply}>
      {({ open, closed, totals }) => (
        <>
          {showsClosed ? (
            <Column title={t(TEXTS.closed)} orders={closed} empty={t(TEXTS.noClosed)} onOpen={onOpen} />
          ) : (
            <div className={styles.columns}>
              <Column
                title={t(TEXTS.new)}
                orders={open.filter(({ status }) => status === 'new')}
                total={totals?.new}
                onLimit={setLimit}
                empty={t(TEXTS.noNew)}
                onOpen={onOpen}
              />
              <Column
                title={t(TEXTS.confirmed)}
                orders={open.filter(({ status }) => status === 'confirmed')}
                total={totals?.confirmed}
                onLimit={setLimit}
                empty={t(TEXTS.noConfirmed)}
                onOpen={onOpen}
              />
            </div>
          )}
          {Dialog && (
            <Dialog
              order={[...open, ...closed].find(({ id }) => id === dialog.order.id) ?? dialog.order}
              onClose={() => setDialog(null)}
            />
          )}
        </>
      )}
    </Loaded>
  );
}

function OnSaleBox({ item: { kind, id, name, available } }: { item: StopListItem }): ReactNode {
  const toggle = useAction(async () => {
    await api('POST /desk/orders/stoplist', { kind, id, available: !available });
    await refresh('GET /desk/orders/stoplist');
  });
  return <Checkbox label={name} checked={available} onChange={() => toggle.run()} />;
}

function StopList(): ReactNode {
  const t = useT();
  const reply = useApi('GET /desk/orders/stoplist', undefined, { live: 'stop-list' });
  return (
    <Loaded reply={reply} empty={<Empty icon={Inbox} title={t(TEXTS.nothingOnSale)} />}>
      {(items) => (
        <>
          <p>{t(TEXTS.stopHint)}</p>
          {ORDER_KINDS.filter((kind) => items.some((item) => item.kind === kind)).map((kind) => (
            <Panel key={kind} title={t(SHOPS[kind].title)}>
              <div className={styles.stock}>
                {items
                  .filter((item) => item.kind === kind)
                  .map((item) => (
                    <OnSaleBox key={item.id} item={item} />
                  ))}
              </div>
            </Panel>
          ))}
        </>
      )}
    </Loaded>
  );
}

export function DeskOrdersPage(): ReactNode {
  const t = useT();
  const [view, setView] = useState<(typeof VIEWS)[number]>('queue');
  // A link to an order leads to the queue, whatever was on view.
  const { key } = useLocation();
  const [openedAt, setOpenedAt] = useState(key);
  if (key !== openedAt) {
    setOpenedAt(key);
    setView('queue');
  }
  const options = VIEWS.map((value) => ({ value, label: t(TEXTS[value]) }));
  return (
    <Page
      title={t(TEXTS.title)}
      actions={
        <Choices label={t(TEXTS.view)} hideLabel look="pills" value={view} options={options} onChange={setView} />
      }
    >
      {view === 'stopList' ? <StopList /> : <Orders showsClosed={view === 'closed'} />}
    </Page>
  );
}
