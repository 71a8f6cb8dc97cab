import { useNavigate } from 'react-router-dom';
import type { Draft } from '@/entities/orders/draft';
import type { OnPlaced } from '@/entities/orders/place-order';
import { SHOPS } from '@/entities/orders/shops';

/** Ends a draft that has been sent, and opens its order. */
export function useShowResult(draft: Draft): OnPlaced {
  const navigate = useNavigate();
  return async ({ id }) => {
    await navigate(`${SHOPS[draft.kind].path}?order=${id}${draft.changing ? '&changed' : ''}`, { replace: true });
    draft.clear();
  };
}
