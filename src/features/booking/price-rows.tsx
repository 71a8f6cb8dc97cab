import type { ReactNode } from 'react';
import type { Price } from '@contract/api/stay';
import { billLines, type BillLine } from '@contract/bill-lines';
import { Row, Rows } from '@/components/rows';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';

const TEXTS = {
  beforeDiscount: { ru: 'Сумма без скидки', en: 'Sum before discount' },
  member: { ru: 'Скидка участника', en: 'Member discount' },
  promo: { ru: 'Промокод', en: 'Promo code' },
  points: { ru: 'Оплата баллами', en: 'Paid with points' },
} satisfies Texts;

/** An itemised price: lines, discounts and the total. `totalHint` stands under the word "Total". */
export function PriceRows({ price, totalHint }: { price: Price; totalHint?: ReactNode }): ReactNode {
  const t = useT();
  const format = useFormat();
  function detailOf({ kind, quantity }: BillLine): string | undefined {
    if (kind === 'night') return format.count('nights', quantity);
    return quantity > 1 ? `× ${quantity}` : undefined;
  }
  return (
    <Rows>
      {billLines(price.lines).map((line, index) => (
        <Row key={index} label={line.title} hint={detailOf(line)}>
          {format.money(line.amount)}
        </Row>
      ))}
      {price.discounts.length > 0 && <Row label={t(TEXTS.beforeDiscount)}>{format.money(price.before_discount)}</Row>}
      {price.discounts.map(({ kind, amount }) => (
        <Row key={kind} label={t(TEXTS[kind])} look="saving">
          −{format.money(amount)}
        </Row>
      ))}
      <Row label={t(COMMON.total)} hint={totalHint} look="total">
        {format.money(price.total)}
      </Row>
    </Rows>
  );
}
