import { observer } from 'mobx-react-lite';
import { type ReactNode, useLayoutEffect } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { OrderKind } from '@contract/orders';
import { Empty } from '@/components/states';
import { type Draft, drafts } from '@/entities/orders/draft';
import { checkoutPath, SHOPS } from '@/entities/orders/shops';
import { type Texts, useT } from '@/i18n/translate';
import { scrollToTop } from '@/lib/scroll';
import { useUser } from '@/lib/user';
import { OrderResult } from './order-result';

const TEXTS = {
  guestsOnly: { ru: 'Заказы оформляются из личного кабинета гостя', en: "Orders are placed from a guest's account" },
  staffHint: { ru: 'Принять и выполнить заказ можно на стойке', en: 'Orders are confirmed and finished at the desk' },
} satisfies Texts;

interface ShopProps {
  kind: OrderKind;
  catalog: (draft: Draft, toCheckout: () => void) => ReactNode;
  checkout: (draft: Draft) => ReactNode;
}

/** The three steps of every order: choose, check out, see the result. Each has its own address, so Back works. */
export const Shop = observer(function Shop({ kind, catalog, checkout }: ShopProps): ReactNode {
  const [[query], navigate] = [useSearchParams(), useNavigate()];
  const t = useT();
  const isGuest = useUser()?.role === 'guest';
  const draft = drafts.of(kind);
  const orderId = /^[1-9]\d{0,8}$/.exec(query.get('order') ?? '')?.[0];
  const step = orderId ? 'result' : query.has('checkout') && draft.items.length > 0 ? 'checkout' : 'catalog';
  useLayoutEffect(scrollToTop, [step]);

  if (!isGuest) return <Empty icon={SHOPS[kind].icon} title={t(TEXTS.guestsOnly)} hint={t(TEXTS.staffHint)} />;
  if (orderId) return <OrderResult id={Number(orderId)} wasChanged={query.has('changed')} />;
  if (step === 'checkout') return checkout(draft);
  return catalog(draft, () => void navigate(checkoutPath(kind)));
});
