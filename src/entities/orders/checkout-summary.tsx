import { ShieldCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { KOPECKS_PER_ROUBLE } from '@contract/money';
import type { OrderPayment } from '@contract/orders';
import { withQuantity } from '@contract/statement';
import { Panel } from '@/components/page';
import { Picture } from '@/components/picture';
import { Row, Rows } from '@/components/rows';
import { OutcomeSummary, type PayWhen } from '@/entities/prices/outcome-summary';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import styles from './checkout.module.css';
import type { Terms } from './use-checkout';

const TEXTS = {
  points: { ru: 'Баллами', en: 'With points' },

  rule: {
    ru: 'При отмене менее чем за {hours} ч до начала предоплата не возвращается.',
    en: 'If you cancel with less than {hours} hours’ notice, the prepayment is not refunded.',
  },
  freeUntil: { ru: 'Бесплатная отмена до {moment}.', en: 'Free cancellation until {moment}.' },
  free: { ru: 'Без предоплаты отмена бесплатна.', en: 'With no prepayment, cancelling is free.' },
  late: {
    ru: 'До начала меньше {hours} ч: при отмене предоплата и баллы не вернутся.',
    en: 'Your order is less than {hours} hours away: if you cancel, the prepayment and points are not refunded.',
  },
} satisfies Texts;

const isPrepaid = ({ payment, quote }: Terms): boolean => payment === 'online' || quote.points > 0 || quote.paid > 0;

function CancellationNote({ terms }: { terms: Terms }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { free_cancellation_hours: hours, free_until: freeUntil, late } = terms.quote;
  const isLate = isPrepaid(terms) && late;
  const deadline = freeUntil === null ? '' : `${t(TEXTS.freeUntil, { moment: format.instant(freeUntil) })} `;
  return (
    <p className={styles.note} data-warning={isLate || undefined}>
      {isLate ? <TriangleAlert /> : <ShieldCheck />}
      {isLate ? t(TEXTS.late, { hours }) : isPrepaid(terms) ? deadline + t(TEXTS.rule, { hours }) : t(TEXTS.free)}
    </p>
  );
}

const WHEN: Record<OrderPayment, PayWhen> = { online: 'now', hotel: 'hotel', room: 'room' };

export function OrderOutcome({ terms, note }: { terms: Terms; note: string }): ReactNode {
  const { total, paid, points, late } = terms.quote;
  const prepaid = terms.payment === 'online' ? total : Math.min(paid, total);
  return (
    <OutcomeSummary
      outcome={{ paid, to_pay: Math.max(0, total - paid), refund: Math.max(0, paid - total) }}
      when={WHEN[terms.payment]}
      total={total}
      cancelling={late ? prepaid + points * KOPECKS_PER_ROUBLE : 0}
      notes={[note]}
    />
  );
}

export function CheckoutSummary({ terms }: { terms: Terms }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { lines, points, total } = terms.quote;
  const picture = lines[0]?.picture;
  return (
    <Panel>
      {picture && <Picture src={picture} ratio={lines.length > 2 ? '5 / 2' : '3 / 2'} className={styles.picture} />}
      <Rows>
        {lines.map(({ id, name, quantity, total: lineTotal }) => (
          <Row key={id} label={withQuantity(name, quantity)}>
            {format.money(lineTotal)}
          </Row>
        ))}
        {points > 0 && (
          <Row label={t(TEXTS.points)} look="saving">
            −{format.money(points * KOPECKS_PER_ROUBLE)}
          </Row>
        )}
        <Row label={t(COMMON.total)} look="total">
          {format.money(total)}
        </Row>
      </Rows>
      <CancellationNote terms={terms} />
    </Panel>
  );
}
