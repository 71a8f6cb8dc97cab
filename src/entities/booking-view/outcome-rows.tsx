import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CancelQuote, ChangeQuote } from '@contract/api/bookings';
import { may } from '@contract/permissions';
import { Row, Rows } from '@/components/rows';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useUser } from '@/lib/user';

const TEXTS = {
  penalty: { ru: 'Удержим за позднюю отмену', en: 'Late cancellation penalty' },
  paid: { ru: 'Уже оплачено', en: 'Already paid' },
  points: { ru: 'Вернём баллы', en: 'Points returned' },
  refund: { ru: 'Вернём', en: 'You get back' },
  refundHint: { ru: 'Тем же способом, каким платили', en: 'The way you paid' },
  payNow: { ru: 'Доплатить сейчас', en: 'To pay now' },
  toPay: { ru: 'Останется оплатить', en: 'Left to pay' },
  waive: { ru: 'Не удерживать штраф', en: 'Waive the penalty' },
} satisfies Texts;

/** What a change or a cancellation does to the guest's money. `children` are rows that come first. */
export function OutcomeRows({
  quote,
  children,
}: {
  quote: ChangeQuote | CancelQuote;
  children?: ReactNode;
}): ReactNode {
  const t = useT();
  const format = useFormat();
  const { penalty, paid, points_returned, refund, to_pay } = quote;
  return (
    <Rows>
      {children}
      {penalty > 0 && <Row label={t(TEXTS.penalty)}>{format.money(penalty)}</Row>}
      {paid > 0 && <Row label={t(TEXTS.paid)}>{format.money(paid)}</Row>}
      {points_returned > 0 && (
        <Row label={t(TEXTS.points)} look="saving">
          {format.count('points', points_returned)}
        </Row>
      )}
      {refund > 0 ? (
        <Row label={t(TEXTS.refund)} hint={t(TEXTS.refundHint)} look="total">
          {format.money(refund)}
        </Row>
      ) : (
        <Row label={t('prepay' in quote && quote.prepay ? TEXTS.payNow : TEXTS.toPay)} look="total">
          {format.money(to_pay)}
        </Row>
      )}
    </Rows>
  );
}

/** Only staff see it. */
export function WaiverBox({
  checked,
  onChange,
}: {
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactNode {
  const t = useT();
  if (!may(useUser(), 'money')) return null;
  return (
    <Checkbox label={t(TEXTS.waive)} checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
  );
}
