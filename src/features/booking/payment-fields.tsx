import type { ReactNode } from 'react';
import type { Quote } from '@contract/api/search';
import { Panel } from '@/components/page';
import { useT, type Texts } from '@/i18n/translate';
import { PaymentChoiceField } from '../payments/payment-choice-field';

const TEXTS = { title: { ru: 'Оплата', en: 'Payment' } } satisfies Texts;

export function PaymentFields({ quote }: { quote: Quote }): ReactNode {
  const t = useT();
  return (
    <Panel title={t(TEXTS.title)}>
      <PaymentChoiceField choices={quote.payments} />
    </Panel>
  );
}
