import { ActionIcon } from '@mantine/core';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeskBooking } from '@contract/api/desk-booking';
import { METHOD_NAMES, PAYER_NAMES } from '@contract/ledger';
import type { Kopecks } from '@contract/money';
import { MONEY_WORDS, refundsDueOn, withQuantity } from '@contract/statement';
import { Row, Rows } from '@/components/rows';
import { DISCOUNT_NAMES, LineRows } from '@/entities/prices/price-rows';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import styles from './booking.module.css';
import { depositHeld } from './deposit-dialogs';
import { roomAt } from './rooms';
import type { Voidable } from './void-dialog';

const TEXTS = {
  voided: { ru: 'убрано из счёта', en: 'void' },
  void: { ru: 'Убрать из счёта: {title}', en: 'Void: {title}' },
  owed: { ru: 'Всего начислено', en: 'Total charged' },
  share: { ru: 'Остаток · {payer}', en: 'Balance · {payer}' },
  fromDeposit: { ru: 'из залога', en: 'from the deposit' },
  held: { ru: 'Залог у отеля', en: 'Deposit held' },
  taken: { ru: 'Залог принят', en: 'Deposit taken' },
  returned: { ru: 'Залог возвращён', en: 'Deposit returned' },
  applied: { ru: 'Залог зачтён', en: 'Deposit applied' },
} satisfies Texts;

interface BillRowsProps {
  page: DeskBooking;
  onVoid: (line: Voidable) => void;
}

function Signed({ amount }: { amount: Kopecks }): ReactNode {
  return `${amount < 0 ? '−' : ''}${useFormat().money(Math.abs(amount))}`;
}

interface EntryRowProps extends BillRowsProps {
  line: Voidable;
  entry: { at: number; staff: string | null; note: string; position?: number | null };
  state: 'voidable' | 'voided' | 'final';
  look?: 'saving';
}

function EntryRow({ page, line, entry, state, look, onVoid }: EntryRowProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const room = page.stays.length > 1 && roomAt(page, entry.position)?.title;
  const about = [room, format.instant(entry.at), entry.staff, entry.note].filter(Boolean).join(' · ');
  const amount = <Signed amount={line.amount} />;
  return (
    <Row label={line.title} hint={state === 'voided' ? t(TEXTS.voided) : about} look={look}>
      <span className={styles.charge}>
        {state === 'voidable' && (
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t(TEXTS.void, { title: line.title })}
            onClick={() => onVoid(line)}
          >
            <Trash2 />
          </ActionIcon>
        )}
        {state === 'voided' ? <s>{amount}</s> : amount}
      </span>
    </Row>
  );
}

function ChargeRows(props: BillRowsProps): ReactNode {
  const t = useT();
  return props.page.bill.charges.map((charge) => {
    const { id, amount, quantity, payer } = charge;
    const title = [withQuantity(charge.title, quantity), payer !== 'guest' && t(PAYER_NAMES[payer])]
      .filter(Boolean)
      .join(' · ');
    const line: Voidable = { kind: 'charge', id, title, amount, changes: [{ payer, amount: -amount }] };
    const state = charge.voided ? 'voided' : charge.can_void ? 'voidable' : 'final';
    return <EntryRow key={id} {...props} line={line} entry={charge} state={state} />;
  });
}

function PaymentRows(props: BillRowsProps): ReactNode {
  const t = useT();
  return props.page.bill.payments.map((payment) => {
    const { id, amount, method, on_its_way, from_deposit, shares } = payment;
    const deed = MONEY_WORDS[amount > 0 ? 'paid' : on_its_way ? 'refunding' : 'refunded'];
    const title = `${t(deed)} · ${t(from_deposit ? TEXTS.fromDeposit : METHOD_NAMES[method])}`;
    const changes = shares.map((share) => ({ ...share, amount: -share.amount }));
    return (
      <EntryRow
        key={id}
        {...props}
        line={{ kind: 'payment', id, title, amount: -amount, changes }}
        entry={payment}
        state={payment.can_void ? 'voidable' : 'final'}
        look={amount > 0 ? 'saving' : undefined}
      />
    );
  });
}

/** Deposits are listed apart from the bill. One that was applied is voided at the payment that it made. */
export function DepositRows(props: BillRowsProps): ReactNode {
  const t = useT();
  return (
    <Rows>
      {props.page.bill.deposits.map((deposit) => {
        const { id, amount, method, applied } = deposit;
        const title = applied
          ? t(TEXTS.applied)
          : `${t(amount > 0 ? TEXTS.taken : TEXTS.returned)} · ${t(METHOD_NAMES[method])}`;
        const line: Voidable = { kind: 'deposit', id, title, amount, changes: [] };
        return <EntryRow key={id} {...props} line={line} entry={deposit} state={applied ? 'final' : 'voidable'} />;
      })}
      <Row label={t(TEXTS.held)} look="total">
        <Signed amount={depositHeld(props.page)} />
      </Row>
    </Rows>
  );
}

export function BillRows(props: BillRowsProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { booking, bill } = props.page;
  const isStayCharged = bill.stay === booking.total;
  return (
    <Rows>
      {isStayCharged && <LineRows lines={booking.lines} acrossRooms />}
      {isStayCharged &&
        booking.discounts.map(({ kind, amount }) => (
          <Row key={kind} label={t(DISCOUNT_NAMES[kind])} hint={kind === 'promo' && booking.promo} look="saving">
            <Signed amount={-amount} />
          </Row>
        ))}
      {bill.penalties.map(({ id, title, payer, amount }) => (
        <Row key={id} label={title} hint={bill.folios.length > 1 && t(PAYER_NAMES[payer])}>
          {format.money(amount)}
        </Row>
      ))}
      <ChargeRows {...props} />
      {bill.payments.length > 0 && (
        <div className={styles.subtotal}>
          <dt>{t(TEXTS.owed)}</dt>
          <dd>
            <Signed amount={bill.owed} />
          </dd>
        </div>
      )}
      <PaymentRows {...props} />
      {bill.folios.length > 1 &&
        bill.folios.map(({ payer, name, balance }) => (
          <Row key={payer} label={t(TEXTS.share, { payer: t(PAYER_NAMES[payer]) })} hint={name}>
            <Signed amount={balance} />
          </Row>
        ))}
      {(bill.due > 0 || bill.refund_due === 0) && (
        <Row label={t(MONEY_WORDS.due)} look="total">
          {format.money(bill.due)}
        </Row>
      )}
      {refundsDueOn(booking).map(({ kind, label, amount }) => (
        <Row key={kind} label={t(label)} look="total">
          {format.money(amount)}
        </Row>
      ))}
    </Rows>
  );
}
