import { Button, Loader } from '@mantine/core';
import { RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Kopecks } from '@contract/money';
import { Problem } from '@/components/problem';
import { QrCode } from '@/components/qr-code';
import { type Texts, useT } from '@/i18n/translate';
import type { ApiError } from '@/lib/api-error';
import { commit } from '@/lib/commit';
import { platform } from '@/lib/platform';
import styles from './pay-panel.module.css';
import { DemoBank, Waiting } from './payment-progress';
import { type Subject, useFollowedPayment } from './use-payment';

const TEXTS = {
  code: { ru: 'QR-код для оплаты', en: 'QR code to pay' },
  scan: { ru: 'Наведите на код камеру телефона', en: 'Point your phone’s camera at the code' },
  confirm: { ru: 'Подтвердите платёж в приложении банка', en: 'Confirm the payment in your banking app' },
  wait: { ru: 'Этот экран обновится сам', en: 'This screen will update automatically' },
  preparing: { ru: 'Готовим QR-код…', en: 'Preparing the QR code…' },
  waiting: { ru: 'Ждём оплату…', en: 'Waiting for the payment…' },
  again: { ru: 'Показать новый QR-код', en: 'Show a new QR code' },
  openApp: { ru: 'Открыть приложение банка', en: 'Open the banking app' },
} satisfies Texts;

export function PayByQr({ subject, amount }: { subject: Subject; amount: Kopecks }): ReactNode {
  const t = useT();
  const { payment, follow } = useFollowedPayment();
  const [refusal, setRefusal] = useState<string | null>(null);

  function start(): Promise<void> {
    return commit('POST /booking/pay', { ...subject, method: 'sbp', amount }, { about: 'payment', failure: null }).then(
      (started) => {
        setRefusal(null);
        follow(started);
      },
      (error: ApiError) => setRefusal(error.message),
    );
  }
  const startAtOnce = useEffectEvent(start);
  useEffect(() => void startAtOnce(), []);

  const problem = refusal ?? payment?.message;
  if (problem) {
    return (
      <>
        <Problem>{problem}</Problem>
        <Button size="lg" leftSection={<RefreshCw />} onClick={start}>
          {t(TEXTS.again)}
        </Button>
      </>
    );
  }
  const qr = payment?.qr;
  return (
    <div className={styles.qr}>
      <div className={styles.code}>{qr ? <QrCode value={qr} label={t(TEXTS.code)} size="100%" /> : <Loader />}</div>
      <div className={styles.beside}>
        <ol className={styles.steps}>
          <li>{t(TEXTS.scan)}</li>
          <li>{t(TEXTS.confirm)}</li>
          <li>{t(TEXTS.wait)}</li>
        </ol>
        {qr && platform.mode === 'browser' && (
          <Button variant="light" onClick={() => platform.openLink(qr)}>
            {t(TEXTS.openApp)}
          </Button>
        )}
        <Waiting>{t(!payment || payment.status === 'starting' ? TEXTS.preparing : TEXTS.waiting)}</Waiting>
        {payment && <DemoBank payment={payment} />}
      </div>
    </div>
  );
}
