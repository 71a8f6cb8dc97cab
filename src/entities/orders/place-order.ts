import type { Order, OrderRequest } from '@contract/api/orders';
import { api } from '@/lib/api';
import { isRefusal } from '@/lib/api-error';
import { commit, useResumed } from '@/lib/commit';
import { primeReply } from '@/lib/use-api';
import type { Draft } from './draft';
import { RESULTS } from './texts';

/** What follows once the server has the order. */
export type OnPlaced = (order: { id: number }) => Promise<void>;

function primeOrder(order: Order): Order {
  primeReply('GET /orders/order', { id: order.id }, order);
  return order;
}

/** Sends a draft as a guest's order, a change of one, or the desk's order. The caller shows a refusal. */
export async function placeOrder(draft: Draft, request: OrderRequest): Promise<{ id: number }> {
  const { changing, forRoom } = draft;
  const options = { about: 'order', failure: null } as const;
  if (forRoom) return commit('POST /desk/orders/create', { ...request, ...forRoom }, { ...options, draft: draft.name });
  if (!changing) return commit('POST /orders/create', request, { ...options, draft: draft.name }).then(primeOrder);
  const { id, version } = changing;
  try {
    return primeOrder(await commit('POST /orders/change', { ...request, id, version }, options));
  } catch (error) {
    // If only the status has changed, as when the hotel confirms the order, retry without asking the guest.
    if (!isRefusal(error, 'order_changed') || draft.catchUp(await api('GET /orders/order', { id }))) throw error;
    return placeOrder(draft, request);
  }
}

/** True while a reloaded page finds out how the draft's order ended. */
export function useResumedOrder(draft: Draft, onPlaced: OnPlaced): boolean {
  return useResumed(
    draft.forRoom ? 'POST /desk/orders/create' : 'POST /orders/create',
    { about: 'order', failure: RESULTS.notSaved, draft: draft.name },
    (placing) => placing.then(onPlaced),
  );
}
