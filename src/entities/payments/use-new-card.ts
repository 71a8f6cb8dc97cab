import type { Output } from '@contract/api';
import { useApi, type Reply } from '@/lib/use-api';
import { POLL_MS } from './use-payment';

type NewCard = Output<'POST /paycard/checkcard'>;

const pollWhilePending = (card: NewCard | undefined): number => (!card || card.status === 'pending' ? POLL_MS : 0);

/** Follows a card from the provider's page until it is saved or refused. */
export function useNewCard(cardId: number | null): Reply<NewCard> {
  const input = cardId === null ? null : { card_id: cardId };
  return useApi('POST /paycard/checkcard', input, { refreshInterval: pollWhilePending, quiet: true });
}
