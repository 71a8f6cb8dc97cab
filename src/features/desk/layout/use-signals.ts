import { MINUTE_MS } from '@contract/dates';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import type { Queues } from './waiting';

/** What waits for staff. */
export type Counts = Record<'calls' | 'requests' | 'alerts' | 'chats' | 'orders' | 'attention' | 'kiosks', number>;

interface Signals {
  counts: Counts;
  /** Grows with each booking alert, and is undefined until they are first read. */
  latestAlert: number | undefined;
  queues: Queues;
}

/** One caller keeps them live, and the others share its cache. */
export function useSignals({ keepsLive = false } = {}): Signals {
  const { features } = useHotel();
  const ifOffered = (feature: string): undefined | null => (features.includes(feature) ? undefined : null);
  const after = (...live: string[]): object => ({
    quiet: true,
    keepPreviousData: true,
    // Some of these change with time alone, which sends no event, so they are also polled.
    ...(keepsLive ? { live, refreshInterval: MINUTE_MS, refreshWhenHidden: true } : { revalidateOnMount: false }),
  });
  const alerts = useApi('GET /desk/alerts', undefined, after('desk-alerts')).data;
  const requests = useApi('GET /desk/requests', undefined, after('requests', 'booking')).data;
  const chat = useApi('GET /desk/chat/unread', ifOffered('chat'), after('chat')).data;
  const orders = useApi('GET /desk/orders/count', ifOffered('orders'), after('order')).data;
  const kiosks = useApi('GET /desk/kiosks', undefined, after('kiosks')).data;
  const attention = useApi(
    'GET /desk/attention',
    undefined,
    after('money', 'mail', 'rooms', 'channels', 'limits'),
  ).data;
  const calls = useApi('GET /desk/calls', undefined, after('reception-calls')).data?.filter(
    ({ status }) => status === 'waiting',
  );
  return {
    counts: {
      calls: calls?.length ?? 0,
      requests: requests?.length ?? 0,
      alerts: alerts?.length ?? 0,
      chats: chat?.chats ?? 0,
      orders: orders?.count ?? 0,
      attention: attention?.count ?? 0,
      kiosks: kiosks?.filter(({ state }) => state === 'silent').length ?? 0,
    },
    latestAlert: alerts && Math.max(0, ...alerts.map(({ id }) => id)),
    queues: { calls, requests, chats: chat?.waiting, orders: orders?.waiting },
  };
}
