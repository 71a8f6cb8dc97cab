import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Invoice } from '@contract/api/payments';
import { MONEY_WORDS, withQuantity } from '@contract/statement';
import { Panel } from '@/components/page';
import { Row, Rows } from '@/components/rows';
import { Loaded } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { isKiosk } from '@/lib/platform';
import { useApi } from '@/lib/use-api';
import { Facts } from './facts';
import { InvoiceActions } from './invoice-actions';
import { InvoiceCopies } from './invoice-copies';
import styles from './invoice-view.module.css';

const TEXTS = {
  invoice: { ru: 'Счёт', en: 'Invoice' },
  due: { ru: 'Оплатить до {day}', en: 'Due by {day}' },
  overdue: { ru: 'Просрочен', en: 'Overdue' },
  paid: { ru: 'Оплачен', en: 'Paid' },
  void: { ru: 'Аннулирован', en: 'Void' },
} satisfies Texts;

const COLOURS = { due: 'yellow', overdue: 'red', paid: 'green', void: 'gray' };

function Sheet({ invoice }: { invoice: Invoice }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { seller, buyer, lines, total, due, notes } = invoice;
  return (
    <>
      <div className={styles.parties}>
        <Facts className={styles.facts} facts={seller} />
        <Facts className={styles.facts} facts={buyer} />
      </div>
      <Rows>
        {lines.map(({ title, quantity, amount }) => (
          <Row key={title} label={withQuantity(title, quantity)}>
            {format.money(amount)}
          </Row>
        ))}
        <Row label={t(COMMON.total)} look="total">
          {format.money(total)}
        </Row>
        {due > 0 && due < total && <Row label={t(MONEY_WORDS.due)}>{format.money(due)}</Row>}
      </Rows>
      <div className={styles.notes}>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </>
  );
}

/** A booking's invoice, in a panel of its own. */
export function InvoiceView({ number }: { number: string }): ReactNode {
  const t = useT();
  const format = useFormat();
  const reply = useApi('POST /payment/invoice', { number }, { live: 'booking' });
  const shown = reply.data;
  const actions = shown && (
    <>
      <Badge variant="light" size="lg" color={COLOURS[shown.status]}>
        {t(TEXTS[shown.status], { day: format.day(shown.due_on) })}
      </Badge>
      {!isKiosk && shown.status !== 'void' && <InvoiceCopies number={number} />}
    </>
  );
  return (
    <Panel title={shown?.title ?? t(TEXTS.invoice)} actions={actions}>
      <Loaded reply={reply}>{(invoice) => <Sheet invoice={invoice} />}</Loaded>
      {shown && <InvoiceActions number={number} invoice={shown} />}
    </Panel>
  );
}
