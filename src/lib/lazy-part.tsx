import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

export type LazyPart<Props> = ((props: Props) => ReactNode) & { preload: () => Promise<unknown> };

/**
 * A component that is fetched when it is first shown, with `fallback` meanwhile. `React.lazy` would hold every
 * fallback on screen for 300 ms, even for a file that is already here.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  fallback: ReactNode = null,
): LazyPart<Props> {
  let loaded: { Part: ComponentType<Props> } | null = null;
  const preload = async (): Promise<typeof loaded> => (loaded ??= { Part: await load() });

  function Lazy(props: Props): ReactNode {
    const [outcome, setOutcome] = useState<typeof loaded | { error: unknown }>(loaded);
    useEffect(() => {
      if (!outcome) preload().then(setOutcome, (error: unknown) => setOutcome({ error }));
    }, [outcome]);
    if (outcome && 'error' in outcome) throw outcome.error;
    return outcome ? <outcome.Part {...props} /> : fallback;
  }
  return Object.assign(Lazy, { preload });
}
