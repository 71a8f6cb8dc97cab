import { CircleCheck, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Booking, CancelQuote } from '@contract/api/bookings';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Loaded } from '@/components/states';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { useApi } from '@/lib/use-api';
import { useSeenVersion } from '@/lib/use-seen-version';
import { refreshBookings, RESULTS } from './results';
import styles from './trip.module.css';
import { WaiverBox } from './waiver-box';

const TEXTS = {
  whole: { ru: 'Отменить бронь?', en: 'Cancel the booking?' },
  room: { ru: 'Отменить один номер?', en: 'Cancel one room?' },
  confirm: { ru: 'Да, отменить', en: 'Yes, cancel' },
  keep: { ru: 'Оставить', en: 'Keep it' },
  free: { ru: 'Сейчас отмена бесплатна.', en: 'Cancelling now is free.' },
  late: {
    ru: 'По условиям брони при отмене удерживается {sum}.',
    en: 'Under the booking’s terms, cancelling now costs {sum}.',
  },
} satisfies Texts;

function Terms({ quote: { penalty } }: { quote: CancelQuote }): ReactNode {
  const t = useT();
  const format = useFormat();
  return (
    <p className={styles.callout}>
      {penalty > 0 ? <TriangleAlert color="var(--warn)" /> : <CircleCheck color="var(--good)" />}
      {penalty > 0 ? t(TEXTS.late, { sum: format.money(penalty) }) : t(TEXTS.free)}
    </p>
  );
}

interface CancelDialogProps {
  booking: Booking;
  /** The position of the one room to cancel. */
  room?: number;
  opened: boolean;
  onClose: () => void;
}

function OpenCancelDialog({ booking, room, onClose }: CancelDialogProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const { number_booking } = booking;
  const { withVersion } = useSeenVersion(booking.version);
  const [isWaived, setWaived] = useState(false);
  const [rooms] = useState(booking.rooms.filter(({ position }) => room === undefined || position === room));
  const request = { number_booking, room, ...(isWaived && { waive_penalty: true }) };
  const reply = useApi('POST /booking/cancelpolice', request, { quiet: true, live: 'booking' });

  async function cancel(): Promise<void> {
    const options = { about: 'booking', failure: RESULTS.notCancelled } as const;
    try {
      const { status } = await withVersion((version) =>
        commit('POST /booking/cancelbooking', { ...request, version, penalty: reply.data?.penalty }, options),
      ).finally(refreshBookings);
      notices.success(status === 'cancelled' ? RESULTS.cancelled : RESULTS.roomCancelled);
    } catch (error) {
      void reply.mutate();
      throw error;
    }
  }

  return (
    <ConfirmDialog
      opened
      danger
      title={t(room === undefined ? TEXTS.whole : TEXTS.room)}
      confirmLabel={t(TEXTS.confirm)}
      keepLabel={t(TEXTS.keep)}
      disabled={reply.data === undefined || reply.isValidating}
      summary={reply.data && <OutcomeSummary outcome={reply.data} total={reply.data.remaining_total || undefined} />}
      onConfirm={cancel}
      onClose={onClose}
    >
      <p className={styles.muted}>
        {[...rooms.map((each) => each.category_name), format.dayRange(booking.start, booking.finish)].join(' · ')}
      </p>
      <Loaded reply={reply}>{(quote) => <Terms quote={quote} />}</Loaded>
      {(isWaived || Boolean(reply.data?.penalty)) && <WaiverBox checked={isWaived} onChange={setWaived} />}
    </ConfirmDialog>
  );
}

/** Shows the exact penalty and refund, and cancels only on those terms. */
export function CancelDialog(props: CancelDialogProps): ReactNode {
  return props.opened && <OpenCancelDialog {...props} />;
}
