import type { ChatInfo } from '@contract/api/chat';
import { MINUTE_MS } from '@contract/dates';
import { useApi, type Reply } from '@/lib/use-api';

/** Read again each minute, since the manager comes online and leaves by the clock. */
export function useChatInfo(): Reply<ChatInfo> {
  return useApi('GET /chat/info', undefined, { quiet: true, keepPreviousData: true, refreshInterval: MINUTE_MS });
}
