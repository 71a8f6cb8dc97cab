import { Alert } from '@mantine/core';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallName, Input } from '@contract/api';
import type { DeskBooking, StayAction } from '@contract/api/desk-booking';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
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

type BookingCommand = Extract<CallName, `POST /desk/${'booking' | 'bill'}/${string}` | 'POST /booking/changebooking'>;

interface Command {
  send: <Name extends BookingCommand>(
    name: Name,
    fields: Omit<Input<Name>, 'number_booking' | 'version'>,
  ) => Promise<unknown>;
  /** What someone else has done meanwhile, to be shown in the dialog. */
  news: ReactNode;
}

/** For a dialog that changes a booking. */
export function useCommand({ booking, history: [latest] }: DeskBooking): Command {
  const t = useT();
  const { isOutdated, withVersion } = useSeenVersion(booking.version);
  return {
    send: (name, fields) =>
      withVersion((version) =>
        commit(name, { ...fields, number_booking: booking.number_booking, version } as Input<typeof name>, {
          about: 'entry',
        }),
      ),
    news: isOutdated && (
      <Alert color="yellow" icon={<RefreshCw />} title={t(TEXTS.outdated)}>
        {[latest?.text, latest?.reason, latest?.staff].filter(Boolean).join(' · ')}
      </Alert>
    ),
  };
}
