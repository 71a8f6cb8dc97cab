import type { ReactNode } from 'react';
import type { DeskBooking } from '@contract/api/desk-booking';
import { type QuotedRevision, type Revision, useQuotedRevision } from '@/entities/desk/use-quoted-revision';
import { useCommand } from './use-command';

/** For a dialog on a booking's page, which begins with `news`. */
export function useRevision(page: DeskBooking, revision: Revision | null): QuotedRevision & { news: ReactNode } {
  const { send, news } = useCommand(page);
  const quoted = useQuotedRevision(page.booking, revision, {
    send: (terms) => send('POST /desk/booking/revise', terms),
  });
  return { ...quoted, news };
}
