import { Button, Loader } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Payment, SandboxOutcome } from '@contract/api/payments';
import { useT, type Texts } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import styles from './pay-panel.module.css';

const TEXTS = {
  demo: { ru: 'Демо: ответьте за банк', en: 'Demo: answer for the bank' },
  approve: { ru: 'Провести оплату', en: 'Approve' },
  decline: { ru: 'Отклонить', en: 'Decline' },
} satisfies Texts;

export function Waiting({ children }: { children: ReactNode }): ReactNode {
  return (
    <output className={styles.waiting}>
      <Loader size="sm" />
      {children}
    </output>
  );
}

/** Lets the demo be paid with no phone. */
export function DemoBank({ payment: { order, status } }: { payment: Payment }): ReactNode {
  const t = useT();
  const answer = useAction(async (outcome: SandboxOutcome) => {
    await api('POST /sandbox/payment', { order, outcome });
    await refresh('POST /payment/check');
  });
  if (!useHotel().sandbox || status !== 'pending') return null;
  return (
    <div className={styles.demo}>
      <p>{t(TEXTS.demo)}</p>
      <div>
        {(['approve', 'decline'] as const).map((outcome) => (
          <Button key={outcome} variant="default" onClick={() => answer.run(outcome)}>
            {t(TEXTS[outcome])}
          </Button>
        ))}
      </div>
    </div>
  );
}
