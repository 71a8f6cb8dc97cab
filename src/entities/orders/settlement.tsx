import type { ReactNode } from 'react';
import type { DeskOrder } from '@contract/api/orders';
import type { Settlement } from '@contract/orders';
import { Choices } from '@/components/choices';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  how: { ru: 'Как гость оплатил {sum}?', en: 'How did the guest pay {sum}?' },
  cash: { ru: 'Наличными', en: 'In cash' },
  terminal: { ru: 'Картой на терминале', en: 'By card at the terminal' },
  room: { ru: 'Записать на счёт номера', en: 'Charge it to the room' },
} satisfies Texts;

interface SettlementProps {
  order: DeskOrder;
  value: Settlement | undefined;
}

/** How what is still due was taken. Nothing, for an order that is paid. */
export function SettlementChoice({
  order,
  value,
  onChange,
}: SettlementProps & { onChange: (value: Settlement) => void }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  if (order.settlements.length === 0) return null;
  return (
    <Choices
      label={t(TEXTS.how, { sum: format.money(order.due) })}
      value={value}
      options={order.settlements.map((way) => ({ value: way, label: t(TEXTS[way]) }))}
      onChange={onChange}
    />
  );
}

export function SettlementOutcome({ order: { due, paid, total }, value }: SettlementProps): ReactNode {
  return <OutcomeSummary outcome={{ to_pay: due, paid }} total={total} when={value === 'room' ? 'room' : 'now'} />;
}
