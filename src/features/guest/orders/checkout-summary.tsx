import { ShieldCheck, TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { HOUR_MS, instantAt } from '@contract/dates';
import { KOPECKS_PER_ROUBLE } from '@contract/money';
import { Panel } from '@/components/page';
import { Picture } from '@/components/picture';
import { Row, Rows } from '@/components/rows';
import type { Draft } from '@/entities/orders/draft';
import { WORDS } from '@/entities/orders/texts';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { serverNow, useHotel } from '@/lib/hotel';
import styles from './checkout.module.css';
import type { Terms } from './use-checkout';

const TEXTS = {
  points: { ru: 'Баллами', en: 'With points' },
  refund: { ru: 'Вернём', en: 'We will refund' },
  rule: {
    ru: 'При отмене менее чем за {hours} ч до начала предоплата не возвращается.',
    en: 'If you cancel less than {hours} hours ahead, the prepayment is not refunded.',
  },
  freeUntil: { ru: 'Бесплатная отмена до {moment}.', en: 'Free cancellation until {moment}.' },
  free: { ru: 'Без предоплаты отмена бесплатна.', en: 'With no prepayment, cancelling is free.' },
  late: {
    ru: 'До начала меньше {hours} ч: при отмене предоплата и баллы не вернутся.',
    en: 'Free cancellation ends {hours} hours ahead, and has passed: if you cancel, the prepayment and points are not refunded.',
  },
} satisfies Texts;

interface SummaryProps {
  draft: Draft;
  terms: Terms;
}

const CancellationNote = observer(function CancellationNote({ draft, terms }: SummaryProps): ReactNode {
  const [t, format, { timezone }] = [useT(), useFormat(), useHotel()];
  const { free_cancellation_hours: hours, points, paid } = terms.quote;
  const [{ date, time }, { changing }] = [draft.choices, draft];
  const isPrepaid = terms.payment === 'online' || points > 0 || paid > 0;
  const freeUntil = date && time ? instantAt(date, time, timezone) - hours * HOUR_MS : null;
  const wasLate = changing !== null && changing.paid + changing.points > 0 && changing.free_until < serverNow();
  const isLate = isPrepaid && (wasLate || (freeUntil !== null && freeUntil < serverNow()));
  const deadline = freeUntil === null ? '' : `${t(TEXTS.freeUntil, { moment: format.instant(freeUntil) })} `;
  return (
    <p className={styles.note} data-warning={isLate || undefined}>
      {isLate ? <TriangleAlert /> : <ShieldCheck />}
      {isLate ? t(TEXTS.late, { hours }) : isPrepaid ? deadline + t(TEXTS.rule, { hours }) : t(TEXTS.free)}
    </p>
  );
});

export function CheckoutSummary({ draft, terms }: SummaryProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { lines, points, total, paid } = terms.quote;
  const picture = lines[0]?.picture;
  return (
    <Panel>
      {picture && <Picture src={picture} ratio={lines.length > 2 ? '5 / 2' : '3 / 2'} className={styles.picture} />}
      <Rows>
        {lines.map(({ id, name, quantity, total: lineTotal }) => (
          <Row key={id} label={quantity > 1 ? `${name} × ${quantity}` : name}>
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
        {paid > 0 && <Row label={t(WORDS.paid)}>{format.money(paid)}</Row>}
        {paid > 0 && paid !== total && (
          <Row label={t(paid > total ? TEXTS.refund : WORDS.toPay)}>{format.money(Math.abs(total - paid))}</Row>
        )}
      </Rows>
      <CancellationNote draft={draft} terms={terms} />
    </Panel>
  );
}
