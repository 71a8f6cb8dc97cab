import { Button, type ButtonProps } from '@mantine/core';
import { BellRing, CreditCard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ArrivalRoom } from '@contract/api/arrival';
import { PayDialog } from '@/entities/payments/pay-dialog';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { DeskCalled } from '@/entities/stay-access/desk-called';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useAction } from '@/lib/use-action';
import styles from './check-out.module.css';
import type { RoomProps } from './room-props';
import { refreshDeparture, send } from './use-departure';

const TEXTS = {
  pay: { ru: 'Оплатить', en: 'Pay' },
  payment: { ru: 'Оплата счёта', en: 'Pay the bill' },
  call: { ru: 'Позвать администратора', en: 'Call reception' },
  atDesk: {
    ru: 'Эту сумму нельзя оплатить онлайн. Её примет администратор, и после этого можно будет выехать.',
    en: 'This amount cannot be paid online. Reception will take it, and then you can check out.',
  },
  shared: {
    ru: 'У номеров этой брони общий счёт, и {sum} — это остаток за все. Чтобы оплатить только свою часть, позовите администратора.',
    en: 'The rooms of this booking share one bill, and {sum} is what is left for all of them. To pay only your part, call reception.',
  },
} satisfies Texts;

export const isDeskCalled = ({ request }: ArrivalRoom): boolean =>
  request?.reason === 'payment' && !request.is_declined && request.since !== null;

interface CallDeskProps extends Pick<RoomProps, 'byRoom' | 'room'>, ButtonProps {
  label?: string;
}

export function CallDeskButton({ byRoom, room, label, ...look }: CallDeskProps): ReactNode {
  const t = useT();
  const call = useAction(() => send('POST /arrival/ask', { ...byRoom, reason: 'payment' }));
  return (
    <Button
      {...look}
      leftSection={<BellRing />}
      disabled={isDeskCalled(room)}
      loading={call.isBusy}
      onClick={() => call.run()}
    >
      {label ?? t(TEXTS.call)}
    </Button>
  );
}

/** The way to settle what is due: online, or else with reception. */
export function SettleButton({ byRoom, room, departure }: RoomProps): ReactNode {
  const t = useT();
  const [isPaying, setPaying] = useState(false);
  if (!departure.can_pay)
    return departure.status === 'checked_in' && <CallDeskButton byRoom={byRoom} room={room} size="lg" />;

  return (
    <>
      <Button size="lg" leftSection={<CreditCard />} onClick={() => setPaying(true)}>
        {t(TEXTS.pay)}
      </Button>
      <PayDialog
        opened={isPaying}
        title={t(TEXTS.payment)}
        kind="booking"
        number={byRoom.number_booking}
        isOwnShare
        onPaid={() => void refreshDeparture()}
        onClose={() => setPaying(false)}
      />
    </>
  );
}

export function DueNotes({ departure: { due, can_pay, is_due_shared } }: Pick<RoomProps, 'departure'>): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return (
    <>
      {is_due_shared && <p>{t(TEXTS.shared, { sum: format.money(due) })}</p>}
      {due > 0 && !can_pay && <p>{t(TEXTS.atDesk)}</p>}
    </>
  );
}

/** Shows the amount due, on a screen where paying is not the main action. */
export function Due(props: RoomProps): ReactNode {
  const { room, departure } = props;
  return (
    <>
      <div className={styles.spread}>
        <OutcomeSummary outcome={{ to_pay: departure.due }} />
        <SettleButton {...props} />
      </div>
      <DueNotes departure={departure} />
      {departure.status === 'checked_in' && isDeskCalled(room) && <DeskCalled request={room.request} />}
    </>
  );
}
