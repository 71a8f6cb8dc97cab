import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { FormValues } from '@contract/api';
import type { Basket, OrderQuote } from '@contract/api/orders';
import type { Delivery, OrderPayment } from '@contract/orders';
import { type Draft, drafts, type OrderChoices } from '@/entities/orders/draft';
import { SHOPS } from '@/entities/orders/shops';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { useIdempotencyKey } from '@/lib/idempotency';
import { untilAnswered } from '@/lib/until-answered';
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
  /** The reply was lost, and the server is being asked what happened. */
  isChecking: boolean;
  send: (typed: TypedDetails) => Promise<void>;
}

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
  const [navigate, keys] = [useNavigate(), useIdempotencyKey()];
  const { kind, changing } = draft;
  const choices = { ...draft.choices, ...implied };
  const items = draft.items.map((item) => ({ ...item }));
  const basket: Basket = { kind, items, place: choices.place, points: choices.points };
  const quote = useApi(
    'POST /orders/quote',
    { ...basket, order: changing?.id },
    { quiet: true, keepPreviousData: true, revalidateOnReconnect: false },
  );
  const terms = quote.data ? termsOf(quote.data, choices) : null;
  const [isChecking, setChecking] = useState(false);
  const state = JSON.stringify([items, choices]);
  const [refused, setRefused] = useState<{ error: ApiError; state: string } | null>(null);

  async function send({ name, address, comment }: TypedDetails): Promise<void> {
    const { date, time } = choices;
    if (!terms || !date || !time) return;
    const { quote: seen, ...chosen } = terms;
    const typed = { name, address, comment };
    const request = { ...choices, ...basket, ...chosen, ...typed, date, time, points: seen.points, total: seen.total };
    const options = { quiet: true, idempotencyKey: keys.keyFor(request) };
    try {
      const { id } = await untilAnswered(
        () =>
          changing
            ? api('POST /orders/change', { ...request, id: changing.id }, options)
            : api('POST /orders/create', request, options),
        setChecking,
      );
      await navigate(`${SHOPS[kind].path}?order=${id}${changing ? '&changed' : ''}`, { replace: true });
      drafts.drop(draft);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // The form shows these at their fields.
      if (error.field !== undefined && error.field in typed) throw error;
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
  }

  return { quote, terms, refusal: refused?.state === state ? refused.error : null, isChecking, send };
}
