import type { Output } from '@contract/api';
import { api } from '@/lib/api';
import { refresh, type Reply, useApi } from '@/lib/use-api';

export function useLink(): Reply<Output<'GET /desk/link'>> {
  return useApi('GET /desk/link', undefined, { live: ['link', 'settings', 'booking'], quiet: true });
}

/** Shows the outcome of a command, even while the socket is down. */
export const showLink = (): Promise<void> => refresh('GET /desk/link', 'GET /sandbox/link/bookings');

export async function readLinkNow(): Promise<void> {
  await api('POST /desk/link/read');
  await showLink();
}
