import { useState } from 'react';
import type { FormValues } from '@contract/api';
import type { Basket, OrderQuote } from '@contract/api/orders';
import type { Delivery, OrderPayment } from '@contract/orders';
import { ApiError } from '@/lib/api-error';
import { refresh, useApi } from '@/lib/use-api';
import type { Draft, OrderChoices } from './draft';
import { type OnPlaced, placeOrder } from './place-order';

/** The server's price, and the guest's choices wherever the server still offers them. */
export interface Terms {
  quote: OrderQuote;
  payment: OrderPayment;
  delivery: Delivery | undefined;
  room: string | undefined;
}

export type TypedDetails = FormValues<'orderDetails'>;

export interface CheckoutState {
  terms: Terms | null;
  /** The terms, unless the basket has been refused since they were given. */
  priced: Terms | null;
  /** The price is being asked for again. */
  isStale: boolean;
  /** Why there is no price, or why the order did not go through. It lasts until something is changed. */
  problem: ApiError | null;
  /** The order was sent, and refused. */
  wasRefused: boolean;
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
export function useCheckout(draft: Draft, onPlaced: OnPlaced, implied: OrderChoices = {}): CheckoutState {
  const { kind, changing, forRoom } = draft;
  const choices = { ...draft.choices, ...implied };
  const items = draft.items.map((item) => ({ ...item }));
  const basket: Basket = { kind, items, place: choices.place, points: choices.points };
  const asked = { ...basket, date: choices.date, time: choices.time };
  const options = { quiet: true, keepPreviousData: true, revalidateOnReconnect: false };
  const guests = useApi('POST /orders/quote', forRoom ? null : { ...asked, order: changing?.id }, options);
  const desks = useApi('POST /desk/orders/quote', forRoom && { ...asked, ...forRoom }, options);
  const quote = forRoom ? desks : guests;
  const terms = quote.data ? termsOf(quote.data, choices) : null;

  const stateNow = (): string => JSON.stringify([draft.items, draft.choices]);
  const [refused, setRefused] = useState<{ error: ApiError; state: string } | null>(null);

  async function showRefusal(error: unknown): Promise<void> {
    // Refusals that name a typed field are rethrown, for the form to show at that field.
    if (!(error instanceof ApiError) || TYPED_FIELDS.includes(error.field ?? '')) throw error;
    setRefused({ error, state: stateNow() });
    // After a server's failure the next tap must repeat the very same request, so nothing is read again.
    if (error.isOutcomeUnknown) return;
    await refresh(
      'POST /orders/quote',
      'POST /desk/orders/quote',
      'GET /orders/times',
      'GET /desk/orders/times',
      'GET /spa/treatments',
      'GET /restaurant/menu',
      'GET /services/list',
    );
  }

  async function send({ name, address, comment }: TypedDetails): Promise<void> {
    const { date, time } = choices;
    if (!terms || !date || !time) return;
    const {
      quote: { points, total, late },
      ...chosen
    } = terms;
    const request = { ...choices, ...basket, ...chosen, name, address, comment, date, time, points, total, late };
    await placeOrder(draft, request).then(onPlaced, showRefusal);
  }

  const refusal = refused?.state === stateNow() ? refused.error : null;
  return {
    terms,
    priced: quote.error?.isOutcomeUnknown === false ? null : terms,
    isStale: quote.isLoading,
    problem: quote.error ?? refusal,
    wasRefused: refusal?.isOutcomeUnknown === false,
    send,
  };
}
