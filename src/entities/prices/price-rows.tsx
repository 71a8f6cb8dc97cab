import type { ReactNode } from 'react';
import type { Price } from '@contract/api/itinerary';
import { billLines } from '@contract/api/bill-lines';
import { Row, Rows } from '@/components/rows';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';

const TEXTS = {
  beforeDiscount: { ru: 'Сумма без скидки', en: 'Price before discount' },
} satisfies Texts;

export const DISCOUNT_NAMES = {
  member: { ru: 'Скидка участника', en: 'Member discount' },
  promo: { ru: 'Промокод', en: 'Promo code' },
  points: { ru: 'Оплата баллами', en: 'Paid with points' },
  agreed: { ru: 'Скидка отеля', en: 'Hotel discount' },
} satisfies Texts;

/** `acrossRooms` adds up the like lines of a group's rooms. */
export function LineRows({ lines, acrossRooms }: Pick<Price, 'lines'> & { acrossRooms?: boolean }): ReactNode {
  const format = useFormat();
  return billLines(acrossRooms ? lines.map((line) => ({ ...line, room: null })) : lines).map(
    ({ kind, title, quantity, amount }, index) => (
      <Row
        key={index}
        label={title}
        hint={kind === 'night' ? format.count('nights', quantity) : quantity > 1 && `× ${quantity}`}
      >
        {format.money(amount)}
      </Row>
    ),
  );
}

/** An itemised price: lines, discounts and the total. `totalHint` stands under the word "Total". */
export function PriceRows({
  price,
  totalHint,
  acrossRooms,
}: {
  price: Price;
  totalHint?: ReactNode;
  acrossRooms?: boolean;
}): ReactNode {
  const t = useT();
  const format = useFormat();
  return (
    <Rows>
      <LineRows lines={price.lines} acrossRooms={acrossRooms} />
      {price.discounts.length > 0 && <Row label={t(TEXTS.beforeDiscount)}>{format.money(price.before_discount)}</Row>}
      {price.discounts.map(({ kind, amount }) => (
        <Row key={kind} label={t(DISCOUNT_NAMES[kind])} look="saving">
          −{format.money(amount)}
        </Row>
      ))}
      <Row label={t(COMMON.total)} hint={totalHint} look="total">
        {format.money(price.total)}
      </Row>
    </Rows>
  );
}
