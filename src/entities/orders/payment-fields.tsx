import { Checkbox } from '@mantine/core';
import { CreditCard, DoorClosed, Wallet } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MAX_POINTS } from '@contract/orders';
import { Choices } from '@/components/choices';
import { Panel } from '@/components/page';
import type { Draft } from './draft';
import { WORDS } from './texts';
import { type Texts, useT } from '@/i18n/translate';
import type { Terms } from './use-checkout';

const TEXTS = {
  payment: { ru: 'Оплата', en: 'Payment' },
  room: { ru: 'На счёт номера', en: 'Charge to my room' },
  roomHint: { ru: 'Оплатите при выезде', en: 'Pay when you check out' },
  online: { ru: 'Онлайн', en: 'Pay online' },
  onlineHint: { ru: 'По QR-коду или картой', en: 'By QR code or by card' },
  hotel: { ru: 'В отеле', en: 'Pay at the hotel' },
  hotelHint: { ru: 'Без предоплаты заказ не гарантирован', en: 'Not guaranteed until prepaid' },
  points: { ru: 'Оплатить баллами {n, number} GR', en: 'Use {n, number} GR of my points' },
  whichRoom: { ru: 'Какой номер', en: 'Which room' },
} satisfies Texts;

const AT_DESK = {
  ...TEXTS,
  room: { ru: 'На счёт номера', en: 'Charge to the room' },
  roomHint: { ru: 'Гость оплатит при выезде', en: 'The guest pays at check-out' },
  hotel: { ru: 'На ресепшене', en: 'Pay at reception' },
  hotelHint: { ru: 'Когда заказ будет выполнен', en: 'When the order is done' },
} satisfies Texts;

const ICONS = { room: DoorClosed, online: CreditCard, hotel: Wallet };

export const PaymentFields = observer(function PaymentFields({
  draft,
  terms,
}: {
  draft: Draft;
  terms: Terms;
}): ReactNode {
  const t = useT();
  const { quote, payment, delivery, room } = terms;
  const words = draft.forRoom ? AT_DESK : TEXTS;
  const usesPoints = (draft.choices.points ?? 0) > 0;
  const needsRoom = quote.rooms.length > 1 && (payment === 'room' || delivery === 'room');
  return (
    <Panel title={t(TEXTS.payment)}>
      <Choices
        label={t(TEXTS.payment)}
        hideLabel
        value={payment}
        options={quote.payments.map((value) => ({
          value,
          label: t(words[value]),
          hint: t(words[`${value}Hint`]),
          icon: ICONS[value],
        }))}
        onChange={(value) => draft.choose({ payment: value })}
      />
      {needsRoom && (
        <Choices
          label={t(TEXTS.whichRoom)}
          look="pills"
          value={room}
          options={quote.rooms.map((door) => ({ value: door, label: t(WORDS.room, { door }) }))}
          onChange={(value) => draft.choose({ room: value })}
        />
      )}
      {quote.max_points > 0 && (
        <Checkbox
          label={t(TEXTS.points, { n: (usesPoints && quote.points) || quote.max_points })}
          checked={usesPoints}
          onChange={() => draft.choose({ points: usesPoints ? 0 : MAX_POINTS })}
        />
      )}
    </Panel>
  );
});
