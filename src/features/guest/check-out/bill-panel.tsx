import { Fragment, type ReactNode } from 'react';
import type { OwnBill } from '@contract/api/departure';
import { Panel } from '@/components/page';
import { Row, Rows } from '@/components/rows';
import { StatementRows } from '@/entities/prices/statement-rows';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import styles from './check-out.module.css';

const TEXTS = {
  title: { ru: 'Ваш счёт', en: 'Your bill' },
  each: { ru: '{n} × {sum}', en: '{n} × {sum}' },
  empty: { ru: 'На вашем счёте ничего нет.', en: 'There is nothing on your bill.' },
  company: {
    ru: 'То, что оплачивает компания, в этот счёт не входит.',
    en: 'Charges paid by the company are not on this bill.',
  },
  site: {
    ru: 'То, что оплачивается через сайт бронирования, в этот счёт не входит.',
    en: 'Charges paid through the travel site are not on this bill.',
  },
  together: { ru: 'Оплаты учитываются по брони в целом.', en: 'Payments apply to the booking as a whole.' },
} satisfies Texts;

export function BillPanel({ bill, children }: { bill: OwnBill; children?: ReactNode }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { sections, total, standing, other_payers } = bill;

  return (
    <Panel title={t(TEXTS.title)}>
      {sections.length === 0 && <p>{t(TEXTS.empty)}</p>}
      {sections.map(({ heading, rows }, section) => (
        <Fragment key={section}>
          {heading !== null && <h3 className={styles.section}>{heading}</h3>}
          <Rows>
            {rows.map(({ title, quantity, amount }, line) => (
              <Row
                key={line}
                label={title}
                hint={
                  quantity > 1 &&
                  amount % quantity === 0 &&
                  t(TEXTS.each, { n: quantity, sum: format.money(amount / quantity) })
                }
                look={amount < 0 ? 'saving' : undefined}
              >
                {amount < 0 && '−'}
                {format.money(Math.abs(amount))}
              </Row>
            ))}
          </Rows>
        </Fragment>
      ))}
      <Rows>
        <Row label={t(COMMON.total)} look="total">
          {format.money(total)}
        </Row>
        {standing && <StatementRows standing={standing} />}
      </Rows>
      {!standing && <p className={styles.quiet}>{t(TEXTS.together)}</p>}
      {other_payers.map((payer) => (
        <p key={payer} className={styles.quiet}>
          {t(TEXTS[payer])}
        </p>
      ))}
      {children}
    </Panel>
  );
}
