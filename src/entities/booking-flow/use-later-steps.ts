import { useEffect, useState } from 'react';
import { useIsDrawn } from '@/lib/use-is-drawn';

type LaterSteps = typeof import('./later-steps');

/**
 * The steps after the rooms are half of the booking's code, so they are fetched once an earlier one `isShown`.
 * `loadable` would fetch nothing inside `Ahead`. A failure is thrown only when they `areNeeded`.
 */
export function useLaterSteps(isShown: boolean, areNeeded: boolean): LaterSteps | undefined {
  const [outcome, setOutcome] = useState<{ steps?: LaterSteps; error?: unknown }>({});
  const isTime = useIsDrawn(isShown) || areNeeded;
  useEffect(() => {
    if (!isTime) return;
    import('./later-steps').then(
      (steps) => setOutcome({ steps }),
      (error: unknown) => setOutcome({ error }),
    );
  }, [isTime]);
  if (areNeeded && outcome.error) throw outcome.error;
  return outcome.steps;
}
