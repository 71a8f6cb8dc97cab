import type { ReactNode } from 'react';
import type { DeskBill, DeskBooking } from '@contract/api/desk-booking';
import { METHOD_NAMES, PAYER_NAMES } from '@contract/ledger';
import { MONEY_WORDS, OWED_TO_GUEST } from '@contract/statement';
import { Row, Rows } from '@/components/rows';
import { DISCOUNT_NAMES, LineRows } from '@/entities/prices/price-rows';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import styles from './booking.module.css';

const TEXTS = {
  voided: { ru: 'убрано из счёта', en: 'void' },
  owed: { ru: 'Всего начислено', en: 'Total charged' },

  share: { ru: 'Остаток · {payer}', en: 'Balance · {payer}' },
} satisfies Texts;

interface BillRowsProps {
  page: DeskBooking;
  /** Given on the desk's own copy, which also shows voided charges, comments and who wrote them. */
  chargeAction?: (charge: DeskBill['charges'][number]) => ReactNode;
}

export function BillRows({ page: { booking, bill }, chargeAction }: BillRowsProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const isOwnCopy = chargeAction !== undefined;
  const signed = (amount: number): string => `${amount < 0 ? '−' : ''}${format.money(Math.abs(amount))}`;
  const about = ({ at, staff, note }: { at: number; staff: string | null; note: string }): string =>
    [format.instant(at), ...(isOwnCopy ? [staff, note] : [])].filter(Boolean).join(' · ');
  const isStayCharged = bill.stay === booking.total;

  return (
    <Rows>
      {isStayCharged && <LineRows lines={booking.lines} />}
      {isStayCharged &&
        booking.discounts.map(({ kind, amount }) => (
          <Row key={kind} label={t(DISCOUNT_NAMES[kind])} hint={kind === 'promo' && booking.promo} look="saving">
            {signed(-amount)}
          </Row>
        ))}
      {bill.penalty > 0 && <Row label={t(MONEY_WORDS.penalty)}>{format.money(bill.penalty)}</Row>}
      {bill.charges
        .filter(({ voided }) => isOwnCopy || !voided)
        .map((charge) => (
          <Row key={charge.id} label={charge.title} hint={charge.voided ? t(TEXTS.voided) : about(charge)}>
            <span className={styles.charge}>
              {chargeAction?.(charge)}
              {charge.voided ? <s>{signed(charge.amount)}</s> : signed(charge.amount)}
            </span>
          </Row>
        ))}
      {bill.payments.length > 0 && (
        <div className={styles.subtotal}>
          <dt>{t(TEXTS.owed)}</dt>
          <dd>{signed(bill.owed)}</dd>
        </div>
      )}
      {bill.payments.map((payment) => (
        <Row
          key={payment.id}
          label={`${t(MONEY_WORDS[payment.amount > 0 ? 'paid' : payment.on_its_way ? 'refunding' : 'refunded'])} · ${t(METHOD_NAMES[payment.method])}`}
          hint={about(payment)}
          look={payment.amount > 0 ? 'saving' : undefined}
        >
          {signed(-payment.amount)}
        </Row>
      ))}
      {bill.folios.length > 1 &&
        bill.folios.map(({ payer, name, balance }) => (
          <Row key={payer} label={t(TEXTS.share, { payer: t(PAYER_NAMES[payer]) })} hint={name}>
            {signed(balance)}
          </Row>
        ))}
      {(bill.due > 0 || bill.refund_due === 0) && (
        <Row label={t(MONEY_WORDS.due)} look="total">
          {format.money(bill.due)}
        </Row>
      )}
      {bill.refund_due > 0 && (
        <Row label={t(isOwnCopy ? OWED_TO_GUEST : MONEY_WORDS.refund_due)} look="total">
          {format.money(bill.refund_due)}
        </Row>
      )}
    </Rows>
  );
}
