import { Button, Group } from '@mantine/core';
import { Link2 } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { DeskBooking, StayAction } from '@contract/api/desk-booking';
import { fullName } from '@contract/names';
import { may } from '@contract/permissions';
import { Callout } from '@/components/callout';
import { Page, Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { CancelDialog } from '@/entities/booking-view/cancel-dialog';
import { useGuestName } from '@/entities/desk/booking-list';
import { HistoryList } from '@/entities/desk/history-list';
import styles from '@/entities/desk/panels.module.css';
import { StatusBadge } from '@/entities/desk/status-badge';
import { InvoiceView } from '@/entities/payments/invoice-view';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { bookingPath, registrationPath } from '@/lib/paths';
import { useUser } from '@/lib/user';
import { ACTION_NAMES } from './action-names';
import { PaymentDialog, RefundDialog, WaiveDialog } from './bill-dialogs';
import { BillPanel } from './bill-panel';
import { ChargeDialog, PriceListDialog } from './charge-dialogs';
import { CheckInDialog } from './check-in-dialog';
import { CheckOutDialog } from './check-out-dialog';
import { ContactDialog } from './contact-dialog';
import { DatesDialog, ExtendDialog, ShortenDialog } from './dates-dialog';
import { DealDialog } from './deal-dialog';
import { DepositDialog, SettleDialog } from './deposit-dialogs';
import { AssignDialog, MoveDialog } from './door-dialogs';
import { KeysPanel } from './keys-panel';
import { LinesDialog } from './lines-dialog';
import { MissingName } from './missing-name';
import { PeopleDialog } from './people-dialog';
import { GuestPanel, NotesPanel } from './side-panels';
import {
  NoShowDialog,
  UndoCheckInDialog,
  UndoCheckOutDialog,
  UndoMoveDialog,
  UndoNoShowDialog,
} from './status-dialogs';
import { StayPanel } from './stay-panel';
import { TimesDialog } from './times-dialog';
import type { DialogName, DialogProps, PanelProps } from './use-command';
import { useDeskBooking } from './use-desk-booking';

const TEXTS = {
  number: { ru: 'Бронь № {number}', en: 'Booking no. {number}' },
  portal: { ru: 'с сайта', en: 'from the website' },
  kiosk: { ru: 'с киоска', en: 'from a kiosk' },
  desk: { ru: 'на стойке', en: 'at the desk' },
  import: { ru: 'из импорта', en: 'imported' },
  phone: { ru: 'по телефону', en: 'by phone' },
  walk_in: { ru: 'с улицы', en: 'walk-in' },
  site: { ru: 'с площадки', en: 'from a travel site' },
  check_inAll: { ru: 'Заселить всех', en: 'Check in all' },
  check_outAll: { ru: 'Выезд всех', en: 'Check out all' },
  change: { ru: 'Изменить', en: 'Change' },
  cancel: { ru: 'Отменить бронь', en: 'Cancel the booking' },
  registration: { ru: 'Анкета', en: 'Registration' },
  linked: { ru: 'Эту бронь ведёт TravelLine', en: 'TravelLine manages this booking' },
  changeThere: {
    ru: 'Даты, категорию и цену меняйте там, отмену и незаезд оформляйте там же. Изменения придут сюда в течение двух минут.',
    en: 'Change its dates, category or price there, and cancel it or mark a no-show there. It is updated here within two minutes.',
  },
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
  assign: AssignDialog,
  dates: DatesDialog,
  times: TimesDialog,
  people: PeopleDialog,
  undo_check_in: UndoCheckInDialog,
  undo_move: UndoMoveDialog,
  undo_no_show: UndoNoShowDialog,
  items: PriceListDialog,
  deal: DealDialog,
  deposit: DepositDialog,
  settle: SettleDialog,
  lines: LinesDialog,
};

function NamedDialog({ name, ...props }: DialogProps & { name: DialogName }): ReactNode {
  const Dialog = DIALOGS[name];
  return <Dialog {...props} />;
}

function Actions({ page, onOpen }: PanelProps): ReactNode {
  const t = useT();
  const user = useUser();
  const { booking, actions } = page;
  const nameOf = (action: StayAction | 'undo_no_show'): string =>
    t(
      (action === 'check_in' || action === 'check_out') && page.stays.length > 1
        ? TEXTS[`${action}All`]
        : ACTION_NAMES[action],
    );
  // While a group is staying, one room's move or return is at that room.
  const isOfOneRoom = (action: StayAction): boolean =>
    page.stays.length > 1 && (action === 'move' || (action === 'undo_check_out' && booking.status !== 'checked_out'));
  const main = actions.find((action) => action === 'check_in' || action === 'check_out');
  const canChange = booking.can_change || (booking.status === 'checked_in' && !booking.managed_elsewhere);
  return (
    <>
      {main && <Button onClick={() => onOpen(main)}>{nameOf(main)}</Button>}
      {canChange && (
        <Button variant="default" component={Link} to={`${bookingPath(booking.number_booking)}/change`}>
          {t(TEXTS.change)}
        </Button>
      )}
      {[
        ...actions.filter((action) => action !== main && !isOfOneRoom(action)),
        ...(page.can_undo_no_show ? (['undo_no_show'] as const) : []),
      ].map((action) => (
        <Button key={action} variant="default" onClick={() => onOpen(action)}>
          {nameOf(action)}
        </Button>
      ))}
      {may(user, 'documents') && (
        <Button variant="default" component={Link} to={registrationPath(booking.number_booking)}>
          {t(TEXTS.registration)}
        </Button>
      )}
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
  const [dialogs, setDialogs] = useState<{ name: DialogName; positions?: number[] }[]>([]);
  const dialog = dialogs.at(-1);
  const nameOf = useGuestName();
  const user = useUser();

  // The dialog that leads to another comes back for the rooms that it had ticked.
  const open: PanelProps['onOpen'] = (name, positions) =>
    setDialogs([...dialogs.map((under) => ({ ...under, positions })), { name, positions }]);
  const { number_booking, guest, status, created_at } = page.booking;
  const isInvoiced = page.booking.payment === 'invoice' || page.bill.lines.some(({ payer }) => payer === 'company');
  const title = (
    <Group component="span" gap="0.25rem 1rem">
      {nameOf(fullName(guest), page.site_name)} <StatusBadge status={status} />
    </Group>
  );
  const lead = [
    t(TEXTS.number, { number: number_booking }),
    page.site_name ?? t(TEXTS[page.via ?? page.source]),
    page.external_number,
    format.instant(created_at),
  ];
  return (
    <Page title={title} lead={lead.filter(Boolean).join(' · ')} actions={<Actions page={page} onOpen={open} />}>
      <MissingName page={page} onOpen={open} />
      {page.booking.managed_elsewhere && (status === 'confirmed' || status === 'checked_in') && (
        <Callout icon={Link2} title={t(TEXTS.linked)}>
          {t(TEXTS.changeThere)}
        </Callout>
      )}
      <div className={styles.wideAndNarrow}>
        <div className={styles.column}>
          <StayPanel page={page} onOpen={open} />
          {may(user, 'keys') && <KeysPanel page={page} />}
          <BillPanel page={page} onOpen={open} />
          {isInvoiced && <InvoiceView number={number_booking} />}
        </div>
        <div className={styles.column}>
          <GuestPanel page={page} onOpen={open} />
          <NotesPanel page={page} />
          <Panel title={t(TEXTS.history)}>
            <HistoryList lines={page.history} />
          </Panel>
        </div>
      </div>
      {dialog && (
        <NamedDialog
          name={dialog.name}
          key={dialog.name}
          page={page}
          positions={dialog.positions}
          onOpen={open}
          onClose={() => setDialogs(dialogs.slice(0, -1))}
        />
      )}
    </Page>
  );
}

export function BookingPage(): ReactNode {
  return (
    <Loaded reply={useDeskBooking()}>{(page) => <OpenBooking key={page.booking.number_booking} page={page} />}</Loaded>
  );
}
