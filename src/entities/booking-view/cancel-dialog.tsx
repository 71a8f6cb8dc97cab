import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Booking, CancelQuote } from '@contract/api/bookings';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Row } from '@/components/rows';
import { Loaded } from '@/components/states';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { api } from '@/lib/api';
import { notices } from '@/lib/notices';
import { useApi } from '@/lib/use-api';
import { useSeenVersion } from '@/lib/use-seen-version';
import { OutcomeRows, WaiverBox } from './outcome-rows';
import { reportingFailure, RESULTS } from './results';
import styles from './trip.module.css';

const TEXTS = {
  whole: { ru: 'Отменить бронь?', en: 'Cancel the booking?' },
  room: { ru: 'Отменить один номер?', en: 'Cancel one room?' },
  confirm: { ru: 'Да, отменить', en: 'Yes, cancel' },
  keep: { ru: 'Оставить', en: 'Keep it' },
  free: { ru: 'Сейчас отмена бесплатна.', en: 'Cancelling now is free.' },
  late: {
    ru: 'По условиям брони при отмене удерживается {sum}.',
    en: "Under the booking's terms, cancelling now costs {sum}.",
  },
  remaining: { ru: 'Стоимость оставшейся брони', en: 'The rest of the booking' },
} satisfies Texts;

function Consequences({ quote }: { quote: CancelQuote }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { penalty, paid, to_pay, points_returned, remaining_total } = quote;
  return (
    <>
      <p className={styles.callout}>
        {penalty > 0 ? <TriangleAlert color="var(--warn)" /> : <CircleCheck color="var(--good)" />}
        {penalty > 0 ? t(TEXTS.late, { sum: format.money(penalty) }) : t(TEXTS.free)}
      </p>
      {paid + to_pay + points_returned > 0 && (
        <OutcomeRows quote={quote}>
          {remaining_total > 0 && <Row label={t(TEXTS.remaining)}>{format.money(remaining_total)}</Row>}
        </OutcomeRows>
      )}
    </>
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
    const call = withVersion((version) =>
      api('POST /booking/cancelbooking', { ...request, version, penalty: reply.data?.penalty }, { quiet: true }),
    );
    try {
      const { status } = await reportingFailure(RESULTS.notCancelled, call);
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
      onConfirm={cancel}
      onClose={onClose}
    >
      <p className={styles.muted}>
        {[...rooms.map((each) => each.category_name), format.dayRange(booking.start, booking.finish)].join(' · ')}
      </p>
      <Loaded reply={reply}>{(quote) => <Consequences quote={quote} />}</Loaded>
      {(isWaived || Boolean(reply.data?.penalty)) && <WaiverBox checked={isWaived} onChange={setWaived} />}
    </ConfirmDialog>
  );
}

/** Shows the exact penalty and refund, and cancels only on those terms. */
export function CancelDialog(props: CancelDialogProps): ReactNode {
  return props.opened && <OpenCancelDialog {...props} />;
}
