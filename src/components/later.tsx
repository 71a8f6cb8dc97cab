import { Suspense, useDeferredValue, type ReactNode } from 'react';

/**
 * Holds a `lazy` part, and shows `meanwhile` until its code is here. A fallback of `Suspense` would stay for at least
 * 300 ms, so the part is asked for in a deferred render, which shows none.
 */
export function Later({ meanwhile = null, children }: { meanwhile?: ReactNode; children: ReactNode }): ReactNode {
  const isDue = useDeferredValue(true, false);
  return <Suspense fallback={meanwhile}>{isDue ? children : meanwhile}</Suspense>;
}
