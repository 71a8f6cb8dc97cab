import { Anchor, Button } from '@mantine/core';
import { BedDouble, TriangleAlert, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { DeskOrder as Order } from '@contract/api/orders';
import { OPEN_STATUSES } from '@contract/orders';
import { formatPhone } from '@contract/phone';
import { Fact, OrderCard } from '@/entities/orders/order-card';
import { refreshDeskOrders } from '@/entities/orders/refresh-orders';
import { WORDS } from '@/entities/orders/texts';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { bookingPath, guestPath } from '@/lib/paths';
import { serverNow } from '@/lib/server-time';
import { useAction } from '@/lib/use-action';
import styles from './desk-orders.module.css';

const TEXTS = {
  confirm: { ru: 'Подтвердить', en: 'Confirm' },
  decline: { ru: 'Отклонить', en: 'Decline' },
  booking: { ru: 'Бронь {number}', en: 'Booking {number}' },
  left: { ru: 'Гость уже выехал', en: 'The guest has checked out' },
  overdue: { ru: 'Время заказа уже наступило', en: 'The order is due' },
} satisfies Texts;

/** Whether it worked or was refused, the queue on screen may now be out of date. */
function thenRefresh(call: Promise<unknown>): Promise<unknown> {
  return call.finally(refreshDeskOrders);
}

export type OrderDialog = 'decline' | 'settle';

export function DeskOrder({
  order,
  onOpen,
}: {
  order: Order;
  onOpen: (dialog: OrderDialog, order: Order) => void;
}): ReactNode {
  const t = useT();
  const { id, version, guest, status, room, number_booking: number } = order;

  const confirm = useAction(() =>
    thenRefresh(commit('POST /desk/orders/confirm', { id, version }, { about: 'entry' })),
  );
  const finish = useAction(() => thenRefresh(commit('POST /desk/orders/finish', { id, version }, { about: 'entry' })));
  const isOpen = OPEN_STATUSES.includes(status);
  const warning = order.guest_left ? TEXTS.left : order.starts_at <= serverNow() ? TEXTS.overdue : null;
  const who = [guest.name, formatPhone(guest.phone)].filter(Boolean).join(', ');
  const facts = (
    <>
      <Fact icon={UserRound}>
        {guest.id === 0 ? (
          who
        ) : (
          <Anchor component={Link} to={guestPath(guest.id)} underline="always">
            {who || `#${guest.id}`}
          </Anchor>
        )}
      </Fact>
      <Fact icon={BedDouble}>
        {number && (
          <Anchor component={Link} to={bookingPath(number)} underline="always">
            {room ? t(WORDS.room, { door: room }) : t(TEXTS.booking, { number })}
          </Anchor>
        )}
      </Fact>
      <Fact icon={TriangleAlert}>{isOpen && warning && <b className={styles.warning}>{t(warning)}</b>}</Fact>
    </>
  );
  return (
    <OrderCard plain order={order} facts={facts}>
      {isOpen && (
        <Button variant="default" onClick={() => onOpen('decline', order)}>
          {t(TEXTS.decline)}
        </Button>
      )}
      {status === 'new' && (
        <Button loading={confirm.isBusy} onClick={() => confirm.run()}>
          {t(TEXTS.confirm)}
        </Button>
      )}
      {status === 'confirmed' && (
        <Button
          variant="light"
          loading={finish.isBusy}
          onClick={() => (order.due > 0 ? onOpen('settle', order) : finish.run())}
        >
          {t(WORDS.finish)}
        </Button>
      )}
    </OrderCard>
  );
}
