import type { Output } from '@contract/api';
import { useApi, type Reply } from '@/lib/use-api';

export function useChannels(): Reply<Output<'GET /desk/channels'>> {
  return useApi('GET /desk/channels', undefined, { live: ['channels', 'booking'] });
}
