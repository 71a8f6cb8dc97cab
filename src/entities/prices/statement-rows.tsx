import type { ReactNode } from 'react';
import { isLeftToHandOver, type Standing, statementOf } from '@contract/statement';
import { Row } from '@/components/rows';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = { bank: { ru: 'Срок зачисления зависит от банка', en: 'Your bank may take a few days' } } satisfies Texts;

/** The totals of a guest's bill. With `endsBill`, the amount still to be paid or refunded is shown large. */
export function StatementRows({ standing, endsBill }: { standing: Standing; endsBill?: boolean }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return statementOf(standing).map(({ kind, label, amount }) => (
    <Row
      key={kind}
      label={t(label)}
      hint={(kind === 'refunded' || kind === 'refunding') && t(TEXTS.bank)}
      look={endsBill && isLeftToHandOver(kind) ? 'total' : undefined}
    >
      {format.money(amount)}
    </Row>
  ));
}
