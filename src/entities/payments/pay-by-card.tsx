import { Button, Checkbox } from '@mantine/core';
import { Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Kopecks } from '@contract/money';
import { Problem } from '@/components/problem';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import styles from './pay-panel.module.css';
import { DemoBank, Waiting } from './payment-progress';
import { visitProvider } from './provider-page';
import { type Subject, useFollowedPayment } from './use-payment';

const TEXTS = {
  pay: { ru: 'Оплатить {sum}', en: 'Pay {sum}' },
  save: { ru: 'Сохранить карту для следующих оплат', en: 'Save the card for next time' },
  safe: {
    ru: 'Данные карты вы введёте на защищённой странице банка. Отель их не увидит.',
    en: 'You will enter your card details on the bank’s secure page. The hotel never sees them.',
  },
  slow: {
    ru: 'Платёжный сервис отвечает медленно. Деньги не списаны, нажмите «Оплатить» ещё раз.',
    en: 'The payment service is slow to respond. Nothing was charged, so please press Pay again.',
  },
  waiting: { ru: 'Ждём ответа банка…', en: 'Waiting for the bank…' },
} satisfies Texts;

interface PayByCardProps {
  subject: Subject;
  amount: Kopecks;
  canSave: boolean;
}

export function PayByCard({ subject, amount, canSave }: PayByCardProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const { payment, follow } = useFollowedPayment();
  const [savesCard, setSavesCard] = useState(false);
  const [stage, setStage] = useState<'ready' | 'no-page' | 'submitted'>('ready');

  async function openPage(url: string): Promise<void> {
    if (await visitProvider(url)) setStage('submitted');
    await refresh('POST /payment/check');
  }
  const pay = useAction(async () => {
    const request = { ...subject, method: 'card', amount, save_card: savesCard } as const;
    const started = await commit('POST /booking/pay', request, { about: 'payment' });
    follow(started);
    setStage(started.status === 'starting' ? 'no-page' : 'ready');
    // Not awaited: after the browser's Back the button must work again.
    if (started.url) void openPage(started.url);
  });

  const problem = payment?.message ?? (stage === 'no-page' ? t(TEXTS.slow) : null);
  return (
    <>
      {canSave && (
        <Checkbox label={t(TEXTS.save)} checked={savesCard} onChange={(event) => setSavesCard(event.target.checked)} />
      )}
      <Button size="lg" leftSection={<Lock />} loading={pay.isBusy} onClick={() => pay.run()}>
        {t(TEXTS.pay, { sum: format.money(amount) })}
      </Button>
      {/* Whatever comes and goes stands below the button, which must not move. */}
      {problem && <Problem>{problem}</Problem>}
      {stage === 'submitted' && payment?.status === 'pending' && (
        <>
          <Waiting>{t(TEXTS.waiting)}</Waiting>
          <DemoBank payment={payment} />
        </>
      )}
      <p className={styles.note}>{t(TEXTS.safe)}</p>
    </>
  );
}
