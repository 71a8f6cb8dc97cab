import { Button } from '@mantine/core';
import { type ReactNode, useId, useRef, useState } from 'react';
import type { Instant } from '@contract/dates';
import { formatPhone } from '@contract/phone';
import { CODE_LENGTH } from '@contract/sign-in';
import { Problem } from '@/components/problem';
import { COMMON } from '@/i18n/common';
import { Rich, type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useSecondsLeft } from '@/lib/server-time';
import { useAction } from '@/lib/use-action';
import { CodeBoxes } from './code-boxes';
import { DemoCall } from './demo-call';
import styles from './sign-in.module.css';
import { useAttempts } from './use-attempts';

const TEXTS = {
  calling: {
    ru: 'Звоним на {phone}. Введите последние 4 цифры номера, с которого идёт звонок.',
    en: 'We are calling {phone}. Enter the last 4 digits of the number that is calling.',
  },
  fromReception: {
    ru: 'Введите код, который вам дал администратор для номера {phone}.',
    en: 'Enter the code that reception gave you for {phone}.',
  },
  code: { ru: 'Код из 4 цифр', en: '4-digit code' },
  repeatIn: { ru: 'Новый звонок через {seconds} с', en: 'Call again in {seconds} s' },
  repeat: { ru: 'Позвонить ещё раз', en: 'Call again' },
  otherPhone: { ru: 'Изменить номер', en: 'Change the number' },
  noCall: {
    ru: 'Звонка нет? Код даст администратор, введите его здесь же.',
    en: 'No call? Reception can give you a code to enter here.',
  },
} satisfies Texts;

interface CodeStepProps {
  phone: string;
  /** Null when no call was made. */
  repeatAt: Instant | null;
  onCode: (code: string) => Promise<void>;
  onRepeat: () => Promise<void>;
  onBack: () => void;
}

export function CodeStep({ phone, repeatAt, onCode, onRepeat, onBack }: CodeStepProps): ReactNode {
  const t = useT();
  const { sandbox } = useHotel();
  const [code, setCode] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const problemId = useId();
  const seconds = useSecondsLeft(repeatAt, Date.now);
  const { refusal, attempt, forget } = useAttempts();
  const [hasFailed, setFailed] = useState(false);
  // A successful call remounts this step, so if it is still mounted afterwards, the call failed.
  const repeat = useAction(() => attempt(onRepeat).then(() => setFailed(true)));
  const entry = useAction(async (typed: string) => {
    await attempt(() => onCode(typed));
    // A refused code stays in view to be compared, and the next digit replaces it.
    field.current?.select();
  });

  function type(typed: string): void {
    if (entry.isBusy || typed === code) return;
    setCode(typed);
    forget();
    if (typed.length === CODE_LENGTH) void entry.run(typed);
  }

  const isCall = repeatAt !== null;
  const isCalling = isCall && !hasFailed;
  return (
    <div className={styles.step}>
      <p className={styles.hint}>
        <Rich
          text={isCalling ? TEXTS.calling : TEXTS.fromReception}
          values={{ phone: <b key="phone">{formatPhone(phone)}</b> }}
        />
      </p>
      {isCalling && sandbox && <DemoCall phone={phone} />}
      <CodeBoxes
        ref={field}
        value={code}
        onChange={type}
        aria-label={t(TEXTS.code)}
        aria-invalid={refusal?.code === 'wrong_credentials'}
        aria-describedby={refusal ? problemId : undefined}
        aria-busy={entry.isBusy}
        autoFocus
      />
      {refusal && <Problem id={problemId}>{refusal.message}</Problem>}
      {refusal?.status === 0 && code.length === CODE_LENGTH && (
        <Button onClick={() => entry.run(code)}>{t(COMMON.retry)}</Button>
      )}
      <div className={styles.links}>
        {isCall && (
          <Button variant="light" size="sm" disabled={seconds > 0} loading={repeat.isBusy} onClick={() => repeat.run()}>
            {seconds > 0 ? t(TEXTS.repeatIn, { seconds }) : t(TEXTS.repeat)}
          </Button>
        )}
        <Button variant="subtle" size="sm" onClick={onBack}>
          {t(TEXTS.otherPhone)}
        </Button>
      </div>
      {isCall && seconds === 0 && !refusal && <p className={styles.note}>{t(TEXTS.noCall)}</p>}
    </div>
  );
}
