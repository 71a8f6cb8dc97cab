import { Button } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import useSWR from 'swr';
import check from 'virtual:form/chatPerson';
import type { FormValues, Output } from '@contract/api';
import { TextField } from '@/components/form/fields';
import { PhoneField } from '@/components/form/read-fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Loaded } from '@/components/states';
import { AgreementField } from '@/entities/legal/agreement-field';
import { LEGAL_TITLES } from '@/entities/legal/documents';
import { LegalDialog } from '@/entities/legal/legal-dialog';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { ApiError } from '@/lib/api-error';
import { randomKey } from '@/lib/idempotency';
import { notices } from '@/lib/notices';
import { isKiosk } from '@/lib/platform';
import { ui } from '@/lib/ui';
import { useUser } from '@/lib/user';
import type { ChatService } from './service';
import { chatStore } from './store';
import styles from './widget.module.css';

const TEXTS = {
  title: { ru: 'Как с вами связаться?', en: 'How can we reach you?' },
  why: { ru: 'Пригодится, если вы уйдёте раньше ответа.', en: 'In case you leave before we answer.' },
  blank: { ru: 'Заполните хотя бы одно поле', en: 'Fill in at least one field' },
  later: { ru: 'Не сейчас', en: 'Not now' },
  saved: { ru: 'Контакты сохранены', en: 'Your details are saved' },
} satisfies Texts;

type Values = FormValues<'chatPerson'>;

const hide = (): void => chatStore.set({ formAfter: null });

export function PersonForm({ service }: { service: ChatService }): ReactNode {
  const t = useT();
  const isSignedIn = useUser() !== null;
  const [isPolicyShown, setPolicyShown] = useState(false);
  const [problem, setProblem] = useState<string>();
  // A form reads its values once, so each opening must wait for fresh ones.
  const [opening] = useState(randomKey);
  const known = useSWR<Output<'POST /webchat/alldata'>, ApiError>(['webchat-person', opening], () =>
    service.call('alldata'),
  );

  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    // Taking the focus puts a touchscreen's keyboard away, which would hide half of the form.
    if (isKiosk || ui.device === 'mobile') card.current?.focus({ preventScroll: true });
  }, []);

  async function save({ name, phone, email }: Values): Promise<void> {
    if (![name, phone, email].some((value) => value?.trim())) return setProblem(t(TEXTS.blank));
    setProblem(undefined);
    await service
      .call('updateuserdata', { name, phone, email, consent: isSignedIn ? '0' : '1' })
      .catch((error: unknown) => {
        if (error instanceof ApiError && !error.field) setProblem(error.message);
        throw error;
      });
    notices.success(TEXTS.saved);
    hide();
  }

  return (
    <section ref={card} tabIndex={-1} className={styles.card} aria-label={t(TEXTS.title)}>
      <h3>{t(TEXTS.title)}</h3>
      <p className={styles.hint}>{t(TEXTS.why)}</p>
      <Loaded reply={known}>
        {({ name, phone, email }) => (
          <SchemaForm<Values>
            check={check}
            className={styles.person}
            initialValues={{
              name: name || undefined,
              phone: phone || undefined,
              email: email || undefined,
              // An account's consent was given at sign-in.
              consent: isSignedIn || undefined,
            }}
            onSubmit={save}
          >
            <TextField name="name" kind="name" label={t(COMMON.name)} autoComplete="given-name" />
            <TextField name="email" kind="email" label={t(COMMON.email)} autoComplete="email" />
            <PhoneField name="phone" label={t(COMMON.phone)} autoComplete="tel" />
            {!isSignedIn && (
              <>
                <AgreementField name="consent" label={t(COMMON.consent)} document="personalData" />
                <Button variant="transparent" size="sm" td="underline" onClick={() => setPolicyShown(true)}>
                  {t(LEGAL_TITLES.privacy)}
                </Button>
              </>
            )}
            {problem && (
              <p role="alert" className={styles.problem}>
                {problem}
              </p>
            )}
            <div className={styles.pair}>
              <Button variant="default" onClick={hide}>
                {t(TEXTS.later)}
              </Button>
              <SubmitButton size="md">{t(COMMON.save)}</SubmitButton>
            </div>
          </SchemaForm>
        )}
      </Loaded>
      <LegalDialog document={isPolicyShown ? 'privacy' : null} onClose={() => setPolicyShown(false)} />
    </section>
  );
}
