import { MINUTE_MS } from '@contract/dates';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';

/** What waits for staff. */
export type Counts = Record<'calls' | 'requests' | 'alerts' | 'chats' | 'orders' | 'attention' | 'kiosks', number>;

interface Signals {
  counts: Counts;
  /** Each of these grows when something new arrives, and is undefined until it is first read. */
  latest: Record<'alert' | 'call' | 'request' | 'messages' | 'orders', number | undefined>;
}

const latestId = (items: readonly { id: number }[] | undefined): number | undefined =>
  items && Math.max(0, ...items.map(({ id }) => id));

/** One caller keeps them live, and the others share its cache. */
export function useSignals({ keepsLive = false } = {}): Signals {
  const { features } = useHotel();
  const ifOffered = (feature: string): undefined | null => (features.includes(feature) ? undefined : null);
  const after = (...live: string[]): object => ({
    quiet: true,
    keepPreviousData: true,
    // Some of these change by the clock alone, with nothing to announce it.
    ...(keepsLive ? { live, refreshInterval: MINUTE_MS, refreshWhenHidden: true } : { revalidateOnMount: false }),
  });
  const alerts = useApi('GET /desk/alerts', undefined, after('desk-alerts')).data;
  const requests = useApi('GET /desk/requests', undefined, after('requests', 'booking')).data;
  const chat = useApi('GET /desk/chat/unread', ifOffered('chat'), after('chat')).data;
  const orders = useApi('GET /desk/orders/count', ifOffered('orders'), after('order')).data;
  const kiosks = useApi('GET /desk/kiosks', undefined, after('kiosks')).data;
  const attention = useApi('GET /desk/attention', undefined, after('money', 'mail', 'rooms', 'channels')).data;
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
    latest: {
      alert: latestId(alerts),
      call: latestId(calls),
      // One that was sent ahead rings again when its guest reaches the lobby.
      request: requests && Math.max(0, ...requests.map(({ waiting_since, created_at }) => waiting_since ?? created_at)),
      messages: chat?.messages,
      orders: orders?.news,
    },
  };
}
