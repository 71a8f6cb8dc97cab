import { Loading } from '@/components/states';
import { lazyPart, type LazyPart } from '@/lib/lazy-part';
import type { PageRoute } from '@/lib/routes';

const components = new Map<PageRoute['load'], LazyPart<object>>();

export function componentOf({ load }: PageRoute): LazyPart<object> {
  const component = components.get(load) ?? lazyPart(load, <Loading />);
  components.set(load, component);
  return component;
}
