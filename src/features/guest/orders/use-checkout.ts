import { useEffect, useEffectEvent, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { FormValues } from '@contract/api';
import type { Basket, Order, OrderQuote, OrderRequest } from '@contract/api/orders';
import type { Delivery, OrderPayment } from '@contract/orders';
import type { Draft, OrderChoices } from '@/entities/orders/draft';
import { SHOPS } from '@/entities/orders/shops';
import { ApiError } from '@/lib/api-error';
import { commit, unanswered } from '@/lib/commit';
import { refresh, type Reply, useApi } from '@/lib/use-api';

/** The server's price, and the guest's choices wherever the server still offers them. */
export interface Terms {
  quote: OrderQuote;
  payment: OrderPayment;
  delivery: Delivery | undefined;
  room: string | undefined;
}

export type TypedDetails = FormValues<'orderDetails'>;

interface CheckoutState {
  quote: Reply<OrderQuote>;
  terms: Terms | null;
  /** Why the order did not go through. It lasts until the guest changes something. */
  refusal: ApiError | null;

  send: (typed: TypedDetails) => Promise<void>;
}

const TYPED_FIELDS = ['name', 'address', 'comment'];

function offered<Value>(values: readonly Value[], chosen: Value | undefined): Value | undefined {
  return values.find((value) => value === chosen) ?? values[0];
}

function termsOf(quote: OrderQuote, choices: OrderChoices): Terms {
  return {
    quote,
    payment: offered(quote.payments, choices.payment) ?? 'hotel',
    delivery: offered(quote.deliveries, choices.delivery),
    room: offered(quote.rooms, choices.room),
  };
}

/** Call it from an observer. `implied` holds the choices that stand until the guest makes others. */
export function useCheckout(draft: Draft, implied: OrderChoices = {}): CheckoutState {
  const navigate = useNavigate();
  const { kind, changing } = draft;
  const choices = { ...draft.choices, ...implied };
  const items = draft.items.map((item) => ({ ...item }));
  const basket: Basket = { kind, items, place: choices.place, points: choices.points };
  const quote = useApi(
    'POST /orders/quote',
    { ...basket, date: choices.date, time: choices.time, order: changing?.id },
    { quiet: true, keepPreviousData: true, revalidateOnReconnect: false },
  );
  const terms = quote.data ? termsOf(quote.data, choices) : null;

  const state = JSON.stringify([items, choices]);
  const [refused, setRefused] = useState<{ error: ApiError; state: string } | null>(null);

  async function showResult({ id }: Order): Promise<void> {
    await navigate(`${SHOPS[kind].path}?order=${id}${changing ? '&changed' : ''}`, { replace: true });
    draft.clear();
  }

  async function showRefusal(error: unknown): Promise<void> {
    // The form shows those about its fields.
    if (!(error instanceof ApiError) || TYPED_FIELDS.includes(error.field ?? '')) throw error;
    setRefused({ error, state });
    // After a server's failure the next tap must repeat the very same request, so nothing is read again.
    if (error.isOutcomeUnknown) return;
    await refresh(
      'POST /orders/quote',
      'GET /orders/times',
      'GET /spa/treatments',
      'GET /restaurant/menu',
      'GET /services/list',
    );
  }

  function place(request: OrderRequest): Promise<void> {
    const options = { about: 'order', failure: null, outlastsReload: !changing } as const;
    const placing = changing
      ? commit('POST /orders/change', { ...request, id: changing.id }, options)
      : commit('POST /orders/create', request, options);
    return placing.then(showResult, showRefusal);
  }

  async function send({ name, address, comment }: TypedDetails): Promise<void> {
    const { date, time } = choices;
    if (!terms || !date || !time) return;
    const {
      quote: { points, total, late },
      ...chosen
    } = terms;
    await place({ ...choices, ...basket, ...chosen, name, address, comment, date, time, points, total, late });
  }

  // The page was reloaded while it waited for an answer.
  const [interrupted] = useState(() => (changing ? undefined : unanswered('POST /orders/create')));
  const resume = useEffectEvent(() =>
    interrupted?.kind === kind ? place(interrupted).catch(console.warn) : undefined,
  );
  useEffect(() => void resume(), []);

  return { quote, terms, refusal: refused?.state === state ? refused.error : null, send };
}
