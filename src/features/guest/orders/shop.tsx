import { observer } from 'mobx-react-lite';
import { Fragment, type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import type { Order } from '@contract/api/orders';
import type { OrderKind } from '@contract/orders';
import { Ahead } from '@/components/ahead';
import { Empty, Loaded, Loading } from '@/components/states';
import { baskets, Draft } from '@/entities/orders/draft';
import { useResumedOrder } from '@/entities/orders/place-order';
import { checkoutPath, SHOPS } from '@/entities/orders/shops';
import { type Texts, useT } from '@/i18n/translate';
import { scrollToTop } from '@/lib/scroll';
import { useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import { OrderResult } from './order-result';
import { useShowResult } from './use-show-result';

const TEXTS = {
  guestsOnly: { ru: 'Заказы оформляются из личного кабинета гостя', en: 'Orders are placed from a guest’s account' },
  staffHint: { ru: 'Принять и выполнить заказ можно на стойке', en: 'Orders are confirmed and finished at the desk' },
} satisfies Texts;

interface ShopProps {
  kind: OrderKind;
  catalog: (draft: Draft, toCheckout: () => void) => ReactNode;
  checkout: (draft: Draft) => ReactNode;
  /** What is on sale, in a shop where one tap picks it and opens the checkout. */
  picks?: readonly { id: string }[];
}

type StepsProps = ShopProps & { draft: Draft };

/** Each checkout that is drawn ahead costs two calls. */
const MAX_PICKS_AHEAD = 6;

/** The checkouts that the next tap may open. */
const CheckoutsAhead = observer(function CheckoutsAhead({ draft, checkout, picks }: StepsProps): ReactNode {
  const drafts = picks?.slice(0, MAX_PICKS_AHEAD).map(({ id }) => draft.withPicked(id)) ?? [draft];
  return (
    <Ahead>
      {drafts.map(
        (next) => next.items.length > 0 && <Fragment key={JSON.stringify(next.items)}>{checkout(next)}</Fragment>,
      )}
    </Ahead>
  );
});

const Steps = observer(function Steps(props: StepsProps): ReactNode {
  const { draft, catalog, checkout } = props;
  const [[query], navigate] = [useSearchParams(), useNavigate()];
  const isCheckout = query.has('checkout') && draft.items.length > 0;
  useLayoutEffect(scrollToTop, [isCheckout]);
  if (useResumedOrder(draft, useShowResult(draft))) return <Loading />;
  if (isCheckout) return checkout(draft);
  return (
    <>
      {catalog(draft, () => void navigate(checkoutPath(draft.kind, draft.changing)))}
      <CheckoutsAhead {...props} />
    </>
  );
});

function Change({ order, ...shop }: ShopProps & { order: Order }): ReactNode {
  const [draft] = useState(() => new Draft(order.kind, order));
  // Leaving the screen discards the draft. A reload skips this clean-up, so the draft survives it.
  useEffect(() => () => draft.clear(), [draft]);
  return <Steps {...shop} draft={draft} />;
}

function LoadedChange({ id, ...shop }: ShopProps & { id: number }): ReactNode {
  // The draft is made once, so it must start from the order as it is now, and not from the cache.
  const [order, setOrder] = useState<Order>();
  const reply = useApi(
    'GET /orders/order',
    { id },
    { quiet: true, onSuccess: (read) => setOrder((first) => first ?? read) },
  );
  if (order && (!order.can_change || order.kind !== shop.kind))
    return <Navigate replace to={`${SHOPS[order.kind].path}?order=${id}`} />;
  return <Loaded reply={{ ...reply, data: order }}>{(loaded) => <Change {...shop} order={loaded} />}</Loaded>;
}

/** The three steps of every order: choose, check out, see the result. Each has its own address, so Back works. */
export function Shop(props: ShopProps): ReactNode {
  const [query] = useSearchParams();
  const t = useT();
  const isGuest = useUser()?.role === 'guest';
  const [orderId, changedId] = ['order', 'change'].map((name) =>
    Number(/^[1-9]\d{0,8}$/.exec(query.get(name) ?? '')?.[0]),
  );
  useLayoutEffect(scrollToTop, [orderId]);

  if (!isGuest) return <Empty icon={SHOPS[props.kind].icon} title={t(TEXTS.guestsOnly)} hint={t(TEXTS.staffHint)} />;
  if (orderId) return <OrderResult id={orderId} wasChanged={query.has('changed')} />;
  return changedId ? (
    <LoadedChange key={changedId} {...props} id={changedId} />
  ) : (
    <Steps {...props} draft={baskets[props.kind]} />
  );
}
