import type { CallName, Input } from '@contract/api';
import type { ByRoom } from '@contract/api/arrival';
import type { Departure } from '@contract/api/departure';
import { commit } from '@/lib/commit';
import { refresh, type Reply, useApi } from '@/lib/use-api';

export function useDeparture(room: ByRoom): Reply<Departure> {
  return useApi('POST /departure/view', room, { live: ['booking', 'order'], quiet: true });
}

export const refreshDeparture = (): Promise<void> =>
  refresh('POST /departure/view', 'POST /departure/offers', 'POST /arrival/view');

/** Whatever the answer, the screen then shows how things stand. */
export async function send<Name extends CallName>(name: Name, input: Input<Name>): Promise<void> {
  try {
    await commit(name, input, { about: 'booking' });
  } finally {
    await refreshDeparture();
  }
}
