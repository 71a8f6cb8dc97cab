import { Button, Group } from '@mantine/core';
import { type ComponentType, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { DeskBooking } from '@contract/api/desk-booking';
import { Page, Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { CancelDialog } from '@/entities/booking-view/cancel-dialog';
import { NAMELESS } from '@/entities/desk/booking-list';
import { HistoryList } from '@/entities/desk/history-list';
import styles from '@/entities/desk/panels.module.css';
import { StatusBadge } from '@/entities/desk/status-badge';
import { InvoiceView } from '@/entities/payments/invoice-view';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { bookingPath } from '@/lib/paths';
import { ChargeDialog, PaymentDialog, RefundDialog, WaiveDialog } from './bill-dialogs';
import { BillPanel } from './bill-panel';
import { ContactDialog } from './contact-dialog';
import { ExtendDialog, ShortenDialog } from './departure-dialog';
import { CheckInDialog, MoveDialog } from './door-dialogs';
import { GuestPanel, NotesPanel } from './side-panels';
import { CheckOutDialog, NoShowDialog, UndoCheckOutDialog } from './status-dialogs';
import { StayPanel } from './stay-panel';
import type { DialogName, DialogProps, PanelProps } from './use-command';
import { useDeskBooking } from './use-desk-booking';

const TEXTS = {
  number: { ru: 'Бронь № {number}', en: 'Booking № {number}' },
  portal: { ru: 'с сайта', en: 'from the website' },
  kiosk: { ru: 'с киоска', en: 'from a kiosk' },
  desk: { ru: 'на стойке', en: 'at the desk' },
  import: { ru: 'из импорта', en: 'imported' },
  check_in: { ru: 'Заселить', en: 'Check in' },
  move: { ru: 'Переселить', en: 'Move room' },
  extend: { ru: 'Продлить', en: 'Extend' },
  no_show: { ru: 'Незаезд', en: 'No-show' },
  check_out: { ru: 'Оформить выезд', en: 'Check out' },
  undo_check_out: { ru: 'Отменить выезд', en: 'Undo the check-out' },
  change: { ru: 'Изменить', en: 'Change' },
  cancel: { ru: 'Отменить бронь', en: 'Cancel the booking' },
  history: { ru: 'История', en: 'History' },
} satisfies Texts;

const DIALOGS: Record<DialogName, ComponentType<DialogProps>> = {
  check_in: CheckInDialog,
  move: MoveDialog,
  extend: ExtendDialog,
  shorten: ShortenDialog,
  no_show: NoShowDialog,
  check_out: CheckOutDialog,
  undo_check_out: UndoCheckOutDialog,
  cancel: ({ page, onClose }) => <CancelDialog booking={page.booking} opened onClose={onClose} />,
  contact: ContactDialog,
  payment: PaymentDialog,
  refund: RefundDialog,
  charge: ChargeDialog,
  waive: WaiveDialog,
};

function Actions({ page: { booking, actions }, onOpen }: PanelProps): ReactNode {
  const t = useT();
  const main = actions.find((action) => action === 'check_in' || action === 'check_out');
  const canChange = booking.can_change || booking.status === 'checked_in';
  return (
    <>
      {main && <Button onClick={() => onOpen(main)}>{t(TEXTS[main])}</Button>}
      {canChange && (
        <Button variant="default" component={Link} to={`${bookingPath(booking.number_booking)}/change`}>
          {t(TEXTS.change)}
        </Button>
      )}
      {actions
        .filter((action) => action !== main)
        .map((action) => (
          <Button key={action} variant="default" onClick={() => onOpen(action)}>
            {t(TEXTS[action])}
          </Button>
        ))}
      {booking.can_cancel && (
        <Button variant="subtle" color="red" onClick={() => onOpen('cancel')}>
          {t(TEXTS.cancel)}
        </Button>
      )}
    </>
  );
}

function OpenBooking({ page }: { page: DeskBooking }): ReactNode {
  const t = useT();
  const format = useFormat();
  const [dialog, setDialog] = useState<DialogName>();
  const Dialog = dialog && DIALOGS[dialog];
  const { number_booking, guest, status, payment, created_at } = page.booking;
  const title = (
    <Group component="span" gap="0.25rem 1rem">
      {`${guest.surname} ${guest.name}`.trim() || t(NAMELESS)} <StatusBadge status={status} />
    </Group>
  );
  const lead = [
    t(TEXTS.number, { number: number_booking }),
    t(TEXTS[page.source]),
    page.external_number,
    format.instant(created_at),
  ];
  return (
    <Page title={title} lead={lead.filter(Boolean).join(' · ')} actions={<Actions page={page} onOpen={setDialog} />}>
      <div className={styles.wideAndNarrow}>
        <div className={styles.column}>
          <StayPanel page={page} />
          <BillPanel page={page} onOpen={setDialog} />
          {payment === 'invoice' && <InvoiceView number={number_booking} />}
        </div>
        <div className={styles.column}>
          <GuestPanel page={page} onOpen={setDialog} />
          <NotesPanel page={page} />
          <Panel title={t(TEXTS.history)}>
            <HistoryList lines={page.history} />
          </Panel>
        </div>
      </div>
      {Dialog && <Dialog page={page} onOpen={setDialog} onClose={() => setDialog(undefined)} />}
    </Page>
  );
}

export function BookingPage(): ReactNode {
  return (
    <Loaded reply={useDeskBooking()}>{(page) => <OpenBooking key={page.booking.number_booking} page={page} />}</Loaded>
  );
}
