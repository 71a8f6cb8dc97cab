import { Alert } from '@mantine/core';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeskBooking, StayAction } from '@contract/api/desk-booking';
import { useT, type Texts } from '@/i18n/translate';
import { useSeenVersion } from '@/lib/use-seen-version';

const TEXTS = {
  outdated: { ru: 'Пока окно было открыто, бронь изменили', en: 'The booking changed while this was open' },
} satisfies Texts;

export type DialogName = StayAction | 'shorten' | 'cancel' | 'contact' | 'payment' | 'refund' | 'charge' | 'waive';

export interface PanelProps {
  page: DeskBooking;
  onOpen: (dialog: DialogName) => void;
}

export interface DialogProps extends PanelProps {
  onClose: () => void;
}

interface Command {
  send: <Result>(call: (seen: { number_booking: string; version: number }) => Promise<Result>) => Promise<Result>;
  /** What someone else has done meanwhile, to be shown in the dialog. */
  news: ReactNode;
}

/** For a dialog that changes a booking. */
export function useCommand({ booking, history: [latest] }: DeskBooking): Command {
  const t = useT();
  const { isOutdated, withVersion } = useSeenVersion(booking.version);
  return {
    send: (call) => withVersion((version) => call({ number_booking: booking.number_booking, version })),
    news: isOutdated && (
      <Alert color="yellow" icon={<RefreshCw />} title={t(TEXTS.outdated)}>
        {[latest?.text, latest?.reason, latest?.staff].filter(Boolean).join(' · ')}
      </Alert>
    ),
  };
}
