import { Badge } from '@mantine/core';
import { Clock, type LucideIcon, MapPin, MessageSquareText, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeskOrder, Order } from '@contract/api/orders';
import { OPEN_STATUSES, type OrderStatus } from '@contract/orders';
import { statementOf } from '@contract/statement';
import { Picture } from '@/components/picture';
import { type Format, useFormat } from '@/i18n/format';
import { type Texts, type Translate, useT } from '@/i18n/translate';
import styles from './order-card.module.css';
import { SHOPS } from './shops';
import { STATUS_NAMES, WORDS } from './texts';
import { useWhen } from './use-when';

const TEXTS = {
  toRoom: { ru: 'В номер {door}', en: 'To room {door}' },
  atTable: { ru: 'За столик в ресторане', en: 'At a table in the restaurant' },
  persons: {
    ru: '{n, plural, one {# человек} few {# человека} many {# человек} other {# человека}}',
    en: '{n, plural, one {# person} other {# people}}',
  },
  notGuaranteed: { ru: 'Не гарантирован', en: 'Not guaranteed' },
  reason: { ru: 'Причина: {reason}', en: 'Reason: {reason}' },
  onBill: { ru: 'на счёте номера', en: 'on the room bill' },
  paid: { ru: 'оплачено', en: 'paid' },
  unpaid: { ru: 'не оплачено', en: 'not paid' },
  atHotel: { ru: 'оплата в отеле', en: 'to pay at the hotel' },
  rest: { ru: 'осталось оплатить {sum}', en: '{sum} still to pay' },
  points: { ru: 'списано {n, number} GR', en: '{n, number} GR spent' },
  kept: { ru: 'удержана предоплата {sum}', en: 'prepayment of {sum} kept' },
  keptPoints: { ru: 'удержано {n, number} GR', en: '{n, number} GR kept' },
  pointsBack: { ru: 'возвращено {n, number} GR', en: '{n, number} GR returned' },
  changed: { ru: 'Изменён гостем', en: 'Changed by the guest' },
} satisfies Texts;

const STATUS_COLORS: Record<OrderStatus, string> = {
  new: 'gray',
  confirmed: 'green',
  done: 'brand',
  cancelled: 'gray',
  declined: 'red',
};

type AnyOrder = Order | DeskOrder;

const isCalledOff = ({ status }: AnyOrder): boolean => status === 'cancelled' || status === 'declined';

function paymentState({ payment, paid, due }: AnyOrder, t: Translate, format: Format): string {
  if (payment === 'room') return t(TEXTS.onBill);
  if (due === 0) return t(TEXTS.paid);
  if (paid > 0) return t(TEXTS.rest, { sum: format.money(due) });
  return t(payment === 'hotel' ? TEXTS.atHotel : TEXTS.unpaid);
}

function moneyNotes(order: AnyOrder, t: Translate, format: Format): string {
  const { points, kept, kept_points } = order;
  const notes = isCalledOff(order)
    ? [
        kept > 0 && t(TEXTS.kept, { sum: format.money(kept) }),
        kept_points > 0 && t(TEXTS.keptPoints, { n: kept_points }),
        points > kept_points && t(TEXTS.pointsBack, { n: points - kept_points }),
      ]
    : [paymentState(order, t, format), points > 0 && t(TEXTS.points, { n: points })];
  const refunds = statementOf({ ...order, penalty: 0, due: 0 }, 'guest' in order ? 'staff' : 'guest').filter(
    ({ kind }) => kind !== 'paid',
  );
  notes.push(...refunds.map(({ label, amount }) => `${t(label).toLowerCase()} ${format.money(amount)}`));
  return notes.filter(Boolean).join(' · ');
}

function placeOf({ ride, delivery, room }: AnyOrder, t: Translate): string {
  if (ride) return `${ride.from} → ${ride.to}`;
  if (delivery === 'room') return t(TEXTS.toRoom, { door: room ?? '' });
  return delivery === 'table' ? t(TEXTS.atTable) : '';
}

export function Fact({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    children && (
      <li>
        <Icon />
        <span>{children}</span>
      </li>
    )
  );
}

interface OrderCardProps {
  order: AnyOrder;
  /** Staff read a list, and need no picture. */
  plain?: boolean;
  /** More `Fact`s. */
  facts?: ReactNode;
  /** The buttons. */
  children?: ReactNode;
  /** A question that one of the buttons has opened. */
  below?: ReactNode;
}

/** An order as guests and staff both see it. */
export function OrderCard({ order, plain, facts, children, below }: OrderCardProps): ReactNode {
  const [t, format, when] = [useT(), useFormat(), useWhen()];
  const { id, status, lines, minutes, persons } = order;
  const picture = plain ? null : lines.find((line) => line.picture)?.picture;
  const number = t(WORDS.order, { id: String(id) });
  return (
    <article className={styles.card} aria-label={number} data-off={isCalledOff(order) || undefined}>
      {picture && <Picture src={picture} className={styles.picture} />}
      <div className={styles.body}>
        <div className={styles.head}>
          <p>
            {number} · {t(SHOPS[order.kind].title)}
          </p>
          <output className={styles.badges}>
            {'is_changed' in order && order.is_changed && <Badge color="red">{t(TEXTS.changed)}</Badge>}
            {OPEN_STATUSES.includes(status) && !order.guaranteed && (
              <Badge color="yellow">{t(TEXTS.notGuaranteed)}</Badge>
            )}
            <Badge color={STATUS_COLORS[status]}>{t(STATUS_NAMES[status])}</Badge>
          </output>
        </div>
        <p className={styles.title}>
          {lines
            .map(({ name, quantity }) => (quantity > 1 ? `${name}\u00a0×\u00a0${quantity}` : name))
            .join(plain ? '\n' : ', ')}
        </p>
        <ul className={styles.facts}>
          <Fact icon={Clock}>
            {when.moment(order.date, order.time) + (minutes ? ` · ${format.count('minutes', minutes)}` : '')}
          </Fact>
          <Fact icon={MapPin}>{placeOf(order, t)}</Fact>
          <Fact icon={Users}>
            {[order.name, persons && t(TEXTS.persons, { n: persons })].filter(Boolean).join(', ')}
          </Fact>
          {facts}
          <Fact icon={MessageSquareText}>{order.comment}</Fact>
        </ul>
        {order.decline_reason && <p className={styles.reason}>{t(TEXTS.reason, { reason: order.decline_reason })}</p>}
        <div className={styles.foot}>
          <p>
            <strong>{format.money(order.total)}</strong> {moneyNotes(order, t, format)}
          </p>
          <div className={styles.actions}>{children}</div>
        </div>
        {below}
      </div>
    </article>
  );
}

export function OrderList({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.list}>{children}</div>;
}
