import type { ReactNode } from 'react';
import type { Quote } from '@contract/api/search';
import { Panel } from '@/components/page';
import { PaymentChoiceField } from '@/entities/payments/payment-choice-field';
import { type Texts, useT } from '@/i18n/translate';
import { Consent } from './consent';

const TEXTS = { title: { ru: 'Оплата', en: 'Payment' } } satisfies Texts;

export function PaymentFields({ quote }: { quote: Quote }): ReactNode {
  const t = useT();
  return (
    <Panel title={t(TEXTS.title)}>
      <PaymentChoiceField choices={quote.payments} />
      <Consent />
    </Panel>
  );
}
