import { Button } from '@mantine/core';
import { CalendarPlus, CircleCheck, DoorOpen, KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { MyStay as Stay } from '@contract/api/orders';
import { daysBetween } from '@contract/dates';
import { ownDueOf, ownRefundOf } from '@contract/statement';
import { Panel, WithAside } from '@/components/page';
import { Picture } from '@/components/picture';
import { Row, Rows } from '@/components/rows';
import { Loaded } from '@/components/states';
import { GuestOrder } from '@/entities/orders/guest-order';
import { OrderList } from '@/entities/orders/order-card';
import { PayButton } from '@/entities/orders/pay-button';
import { ShopLinks } from '@/entities/orders/shop-links';
import { MY_ORDERS } from '@/entities/orders/shops';
import { WORDS } from '@/entities/orders/texts';
import { StatementRows } from '@/entities/prices/statement-rows';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { checkInPath, checkOutPath } from '@/lib/paths';
import { useApi } from '@/lib/use-api';
import styles from './my-stay.module.css';

const TEXTS = {
  stay: { ru: 'Моё проживание', en: 'My stay' },
  checkOut: { ru: 'Выезд {day} до {time}', en: 'Check-out on {day} by {time}' },
  today: { ru: 'Заказы на сегодня', en: 'Today’s orders' },
  nothingToday: { ru: 'На сегодня ничего не заказано.', en: 'You have no orders for today.' },
  all: { ru: 'Все заказы', en: 'All orders' },
  bill: { ru: 'Счёт', en: 'Your bill' },
  lodging: { ru: 'Проживание', en: 'Accommodation' },

  key: { ru: 'Ключ и Wi-Fi', en: 'Key and Wi-Fi' },
  longer: { ru: 'Остаться подольше', en: 'Stay longer' },
  longerAtDesk: { ru: 'Продлить проживание можно через администратора', en: 'To stay longer, ask reception' },
  leave: { ru: 'Оформить выезд', en: 'Check out' },
  settled: { ru: 'Всё оплачено', en: 'Everything is paid' },
  refundAtDesk: { ru: 'Эти деньги вам вернут на ресепшене.', en: 'Reception will refund it.' },
  atDesk: { ru: 'Оплатить счёт можно на ресепшене.', en: 'You can pay the bill at reception.' },
} satisfies Texts;

function Bill({ stay: { bill, number_booking, can_pay } }: { stay: Stay }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const due = ownDueOf(bill);
  return (
    <Panel title={t(TEXTS.bill)}>
      <Rows>
        <Row label={t(TEXTS.lodging)}>{format.money(bill.stay)}</Row>

        {bill.charges.map(({ id, title, amount, created_at }) => (
          <Row key={id} label={title} hint={format.instant(created_at)}>
            {format.money(amount)}
          </Row>
        ))}
        <StatementRows standing={bill} endsBill />
      </Rows>
      {can_pay && due > 0 && (
        <PayButton kind="booking" number={number_booking} due={due} isOwnShare={bill.company_due > 0} size="lg" />
      )}
      {!can_pay && due > 0 && <p className={styles.quiet}>{t(TEXTS.atDesk)}</p>}
      {ownRefundOf(bill) > 0 && <p className={styles.quiet}>{t(TEXTS.refundAtDesk)}</p>}
      {bill.due === 0 && bill.refund_due === 0 && (
        <p className={styles.settled}>
          <CircleCheck /> {t(TEXTS.settled)}
        </p>
      )}
    </Panel>
  );
}

function StayLinks({ stay: { number_booking: number, managed_elsewhere } }: { stay: Stay }): ReactNode {
  const t = useT();
  const links = [
    { to: checkInPath(number), label: TEXTS.key, icon: KeyRound },
    ...(managed_elsewhere ? [] : [{ to: `${checkOutPath(number)}&longer`, label: TEXTS.longer, icon: CalendarPlus }]),
    { to: checkOutPath(number), label: TEXTS.leave, icon: DoorOpen },
  ];
  return (
    <div className={styles.links}>
      {links.map(({ to, label, icon: Icon }) => (
        <Button key={to} component={Link} to={to} variant="default" leftSection={<Icon />}>
          {t(label)}
        </Button>
      ))}
    </div>
  );
}

function StayView({ stay }: { stay: Stay }): ReactNode {
  const [t, format, { features }] = [useT(), useFormat(), useHotel()];
  const { rooms, start, finish, orders } = stay;
  const doors = rooms.flatMap(({ door }) => door ?? []).join(', ');
  const names = [...new Set(rooms.map(({ name }) => name))].join(', ');
  return (
    <section aria-label={t(TEXTS.stay)}>
      <WithAside aside={<Bill stay={stay} />}>
        <div className={styles.room}>
          <Picture src={rooms[0]?.photo} />
          <div className={styles.words}>
            <p className={styles.eyebrow}>{t(TEXTS.stay)}</p>
            <h2>{doors ? t(WORDS.room, { door: doors }) : names}</h2>
            {doors && <p>{names}</p>}
            <p>
              {format.dayRange(start, finish)} · {format.count('nights', daysBetween(start, finish))}
            </p>
            <p className={styles.quiet}>{t(TEXTS.checkOut, { day: format.day(finish), time: stay.check_out })}</p>
            {stay.managed_elsewhere && <p className={styles.quiet}>{t(TEXTS.longerAtDesk)}</p>}
          </div>
        </div>
        {features.includes('self-check-in') && <StayLinks stay={stay} />}
        {features.includes(MY_ORDERS.feature) && (
          <OrderList>
            <div className={styles.heading}>
              <h3>{t(TEXTS.today)}</h3>
              <Button component={Link} to={MY_ORDERS.path} variant="subtle">
                {t(TEXTS.all)}
              </Button>
            </div>
            {orders.length === 0 && <p className={styles.quiet}>{t(TEXTS.nothingToday)}</p>}
            {orders.map((order) => (
              <GuestOrder key={order.id} order={order} />
            ))}
            <ShopLinks />
          </OrderList>
        )}
      </WithAside>
    </section>
  );
}

/** The room, today's orders and the running bill. It shows nothing to a guest who is not in the house. */
export function MyStay(): ReactNode {
  const reply = useApi('GET /orders/stays', undefined, { live: ['order', 'booking'] });
  if (!reply.data && !reply.error) return null;
  return (
    <Loaded reply={reply}>{(stays) => stays.map((stay) => <StayView key={stay.number_booking} stay={stay} />)}</Loaded>
  );
}
