import type { ReactNode } from 'react';
import check from 'virtual:form/savedCardDigits';
import type { FormValues } from '@contract/api';
import type { Kopecks } from '@contract/money';
import { TextField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Problem } from '@/components/problem';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { isKiosk } from '@/lib/platform';
import { refresh } from '@/lib/use-api';
import styles from './pay-panel.module.css';
import { Waiting } from './payment-progress';
import { isUnderWay, type Subject, useFollowedPayment } from './use-payment';

const TEXTS = {
  digits: { ru: 'Последние 4 цифры карты', en: 'Last 4 digits of the card' },
  needFour: { ru: 'Введите четыре цифры', en: 'Enter four digits' },
  pay: { ru: 'Оплатить {sum}', en: 'Pay {sum}' },
  waiting: { ru: 'Ждём ответа банка…', en: 'Waiting for the bank…' },
} satisfies Texts;

interface PayBySavedCardProps {
  subject: Subject;
  amount: Kopecks;
  cardId: number;
}

export function PayBySavedCard({ subject, amount, cardId }: PayBySavedCardProps): ReactNode {
  const t = useT();
  const format = useFormat();

  const { payment, follow } = useFollowedPayment();

  async function pay({ last4 }: FormValues<'savedCardDigits'>): Promise<void> {
    const request = { ...subject, card_id: cardId, last4, amount };
    try {
      follow(await commit('POST /paycard/paycard', request, { about: 'payment' }));
    } finally {
      void refresh('GET /paycard/getcard');
    }
  }

  if (isUnderWay(payment) || payment?.status === 'succeeded') return <Waiting>{t(TEXTS.waiting)}</Waiting>;
  return (
    <SchemaForm check={check} onSubmit={pay} invalidMessage={TEXTS.needFour} className={styles.way}>
      <div className={styles.digits}>
        <TextField
          name="last4"
          kind="digits"
          maxLength={4}
          autoComplete="off"
          enterKeyHint="send"
          // The next person in the queue can see a kiosk's screen.
          type={isKiosk ? 'password' : 'text'}
          label={t(TEXTS.digits)}
          size="lg"
        />
        <SubmitButton>{t(TEXTS.pay, { sum: format.money(amount) })}</SubmitButton>
      </div>
      {payment?.message && <Problem>{payment.message}</Problem>}
    </SchemaForm>
  );
}
