import type { CallName, Input } from '@contract/api';
import type { Arrival } from '@contract/api/arrival';
import { SECOND_MS } from '@contract/dates';
import { commit, type CommitOptions } from '@/lib/commit';
import { refresh, type Reply, useApi } from '@/lib/use-api';

/** Some of it changes by the clock alone. */
const REREAD_MS = 15 * SECOND_MS;

export function useArrival(number: string): Reply<Arrival> {
  return useApi(
    'POST /arrival/view',
    { number_booking: number },
    { live: 'booking', quiet: true, refreshInterval: REREAD_MS },
  );
}

export const refreshArrival = (): Promise<void> => refresh('POST /arrival/view');

/** Sends one step of a check-in. Whatever the answer, the screen then shows how things stand. */
export async function takeStep<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  options: Partial<CommitOptions> = {},
): Promise<void> {
  try {
    await commit(name, input, { about: 'booking', ...options });
  } finally {
    await refreshArrival();
  }
}
