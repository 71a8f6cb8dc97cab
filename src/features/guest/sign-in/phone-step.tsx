import { Button } from '@mantine/core';
import { PhoneIncoming } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import check from 'virtual:form/signInByCall';
import type { FormValues } from '@contract/api';
import { CALL_FEATURE } from '@contract/sign-in';
import { PhoneField } from '@/components/form/read-fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Problem } from '@/components/problem';
import { AgreementField } from '@/entities/legal/agreement-field';
import { LegalDialog } from '@/entities/legal/legal-dialog';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './sign-in.module.css';
import { useAttempts } from './use-attempts';

const TEXTS = {
  howCall: {
    ru: 'Мы позвоним, отвечать не нужно. Код — последние 4 цифры нашего номера.',
    en: 'We will ring you; no need to answer. The code is the last 4 digits of our number.',
  },
  howReception: {
    ru: 'Код для входа вам даст администратор.',
    en: 'Reception will give you a sign-in code.',
  },
  incomplete: { ru: 'Введите телефон и отметьте согласие', en: 'Enter your phone number and tick the consent box' },
  call: { ru: 'Позвонить мне', en: 'Call me' },
  haveCode: { ru: 'У меня код от администратора', en: 'I have a code from reception' },
  privacy: { ru: 'Конфиденциальность', en: 'Privacy policy' },
} satisfies Texts;

type Source = 'call' | 'reception';

interface PhoneStepProps {
  phone: string;
  hasConsented: boolean;
  onSubmit: (phone: string, source: Source) => Promise<void>;
}

export function PhoneStep({ phone, hasConsented, onSubmit }: PhoneStepProps): ReactNode {
  const t = useT();
  const canCall = useHotel().features.includes(CALL_FEATURE);
  const { refusal, attempt } = useAttempts();
  const [isReading, setReading] = useState(false);
  const source = useRef<Source>('call');

  function sendForReception(form: HTMLFormElement | null): void {
    // The form is sent within this call, so the choice cannot stick to a later attempt.
    source.current = 'reception';
    form?.requestSubmit();
    source.current = 'call';
  }

  function submit({ login }: FormValues<'signInByCall'>): Promise<void> {
    const chosen = canCall ? source.current : 'reception';
    return attempt(() => onSubmit(login, chosen));
  }

  return (
    <SchemaForm<FormValues<'signInByCall'>>
      check={check}
      className={styles.step}
      initialValues={{ login: phone || undefined, consent: hasConsented || undefined }}
      invalidMessage={TEXTS.incomplete}
      onSubmit={submit}
    >
      <p className={styles.hint}>{t(canCall ? TEXTS.howCall : TEXTS.howReception)}</p>
      <div>
        <PhoneField
          ofAccount
          name="login"
          label={t(COMMON.phone)}
          placeholder="+7 (900) 000-00-00"
          autoComplete="tel"
          className={styles.phone}
          autoFocus
          data-autofocus
        />
        <AgreementField name="consent" label={t(COMMON.consent)} document="personalData" />
      </div>
      {refusal && (
        <Problem>
          {refusal.message}
          {refusal.code === 'rate_limited' && `. ${t(TEXTS.howReception)}`}
        </Problem>
      )}
      <SubmitButton leftSection={canCall && <PhoneIncoming />}>{t(canCall ? TEXTS.call : COMMON.next)}</SubmitButton>
      <div className={styles.links}>
        {canCall && (
          <Button
            variant={refusal ? 'light' : 'subtle'}
            size="sm"
            onClick={(event) => sendForReception(event.currentTarget.form)}
          >
            {t(TEXTS.haveCode)}
          </Button>
        )}
        <Button variant="subtle" size="sm" onClick={() => setReading(true)}>
          {t(TEXTS.privacy)}
        </Button>
      </div>
      <LegalDialog document={isReading ? 'privacy' : null} onClose={() => setReading(false)} />
    </SchemaForm>
  );
}
