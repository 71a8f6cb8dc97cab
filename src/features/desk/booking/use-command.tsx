import { Alert } from '@mantine/core';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallName, Input } from '@contract/api';
import type { DeskBooking, RoomAction } from '@contract/api/desk-booking';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { useSeenVersion } from '@/lib/use-seen-version';

const TEXTS = {
  outdated: { ru: 'Пока окно было открыто, бронь изменили', en: 'The booking changed while this was open' },
} satisfies Texts;

export type RoomDialogName = RoomAction | 'people' | 'times' | 'dates';
type BillDialogName = 'payment' | 'refund' | 'charge' | 'items' | 'waive' | 'deal' | 'deposit' | 'settle' | 'lines';
export type DialogName = RoomDialogName | BillDialogName | 'shorten' | 'undo_no_show' | 'cancel' | 'contact';

export interface PanelProps {
  page: DeskBooking;
  /** `positions` are the rooms that the dialog is for. Without them it is for all that it can apply to. */
  onOpen: (dialog: DialogName, positions?: number[]) => void;
}

/** A dialog that is opened from another leads back to it. */
export interface DialogProps extends PanelProps {
  positions?: number[];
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
