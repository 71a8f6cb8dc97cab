import { reaction } from 'mobx';
import { useCallback, useSyncExternalStore } from 'react';

/** Lets a hook follow one field of a store without making its every caller an `observer`. */
export function useObserved<Store extends object, Key extends keyof Store>(store: Store, key: Key): Store[Key] {
  const subscribe = useCallback((notify: () => void) => reaction(() => store[key], notify), [store, key]);
  return useSyncExternalStore(subscribe, () => store[key]);
}
