import type { CallName, Input } from '@contract/api';
import type { Arrival } from '@contract/api/arrival';
import { SECOND_MS } from '@contract/dates';
import { commit, type CommitOptions } from '@/lib/commit';
import { holdAnnouncements } from '@/lib/live';
import { primeReply, refresh, type Reply, useApi } from '@/lib/use-api';

/** Some of the state changes with time alone, which sends no event, so it is also polled. */
const REREAD_MS = 15 * SECOND_MS;

export function useArrival(number: string): Reply<Arrival> {
  return useApi(
    'POST /arrival/view',
    { number_booking: number },
    { live: 'booking', quiet: true, refreshInterval: REREAD_MS },
  );
}

export const refreshArrival = (): Promise<void> => refresh('POST /arrival/view');

/** Puts an answer that says how the check-in stands on the screen, without waiting to read it again. */
export function showArrival(arrival: Arrival): void {
  primeReply('POST /arrival/view', { number_booking: arrival.number_booking }, arrival);
}

const isArrival = (reply: unknown): reply is Arrival => reply instanceof Object && 'rooms' in reply;

/** Sends one step of a check-in. Whatever the answer, the screen then shows how things stand. */
export async function takeStep<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  options: Partial<CommitOptions> = {},
): Promise<void> {
  const release = holdAnnouncements();
  let reply: unknown;
  try {
    reply = await commit(name, input, { about: 'booking', ...options });
  } finally {
    release();
    if (isArrival(reply)) showArrival(reply);
    else await refreshArrival();
  }
}
