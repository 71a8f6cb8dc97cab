import { Button } from '@mantine/core';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Booking } from '@contract/api/bookings';
import { Panel } from '@/components/page';
import { PayPanel } from '@/entities/payments/pay-panel';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { useAction } from '@/lib/use-action';
import { refreshBookings, RESULTS } from './results';
import styles from './trip.module.css';

const TEXTS = {
  held: { ru: 'Оплатите, и номер ваш', en: 'Pay now to secure your room' },
  change: { ru: 'Изменение ждёт доплаты', en: 'Your change is waiting for payment' },
  changeHint: {
    ru: 'После оплаты: {stay}. До тех пор действует прежняя бронь.',
    en: 'Once paid: {stay}. Until then your booking stays as it is.',
  },
  drop: { ru: 'Оставить как было', en: 'Keep it as it was' },
} satisfies Texts;

/** Says how a change that waited for money has ended, however the money came. */
function useChangeResult({ pending_change, version, start, finish, total }: Booking): void {
  const awaited = useRef(pending_change && { version, price: pending_change.price });
  useEffect(() => {
    const earlier = awaited.current;
    awaited.current = pending_change && { version, price: pending_change.price };
    if (!earlier || pending_change) return;
    const { price } = earlier;
    if (version > earlier.version && price.start === start && price.finish === finish && price.total === total)
      notices.success(RESULTS.changed);
    else notices.warning(RESULTS.notChanged);
  }, [pending_change, version, start, finish, total]);
}

/** The payment on which a held booking, or a change, depends. */
export function WaitingForMoney({ booking }: { booking: Booking }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { number_booking, pending_change: change } = booking;
  const drop = useAction(() =>
    commit('POST /booking/dropchange', { number_booking }, { about: 'booking' }).then(refreshBookings),
  );
  useChangeResult(booking);
  const reread = (): void => void refreshBookings();
  const panel = (
    <PayPanel key={change?.hold_until} kind="booking" number={number_booking} onPaid={reread} onExpired={reread} />
  );

  if (booking.status === 'held') return <Panel title={t(TEXTS.held)}>{panel}</Panel>;
  if (!change) return null;
  const { start, finish, rooms, total } = change.price;
  const stay = [format.dayRange(start, finish), ...rooms.map((room) => room.category_name), format.money(total)].join(
    ', ',
  );
  return (
    <Panel
      title={t(TEXTS.change)}
      actions={
        <Button variant="default" loading={drop.isBusy} onClick={() => drop.run()}>
          {t(TEXTS.drop)}
        </Button>
      }
    >
      <p className={styles.muted}>{t(TEXTS.changeHint, { stay })}</p>
      {panel}
    </Panel>
  );
}
