import { useEffect, type ReactNode } from 'react';
import { useForm } from 'react-final-form';
import type { Quote } from '@contract/api/search';
import { ChoiceField } from '@/components/form/fields';
import { Panel } from '@/components/page';
import { useT, type Texts } from '@/i18n/translate';
import type { Details } from './draft';

const TEXTS = {
  title: { ru: 'Оплата', en: 'Payment' },
  hotel: { ru: 'В отеле', en: 'At the hotel' },
  online: { ru: 'Онлайн', en: 'Online' },
  invoice: { ru: 'По счёту', en: 'By invoice' },
} satisfies Texts;

export function PaymentFields({ quote: { payments } }: { quote: Quote }): ReactNode {
  const t = useT();
  const form = useForm<Partial<Details>>();
  useEffect(() => {
    if (!payments.some((choice) => choice === form.getState().values.payment)) form.change('payment', payments[0]);
  }, [form, payments]);
  return (
    <Panel title={t(TEXTS.title)}>
      <ChoiceField
        name="payment"
        hideLabel
        label={t(TEXTS.title)}
        options={payments.map((value) => ({ value, label: t(TEXTS[value]) }))}
      />
    </Panel>
  );
}
