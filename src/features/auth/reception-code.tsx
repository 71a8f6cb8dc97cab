import { Button, Modal, type ButtonProps } from '@mantine/core';
import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import check from 'virtual:form/receptionCode';
import type { FormValues, Output } from '@contract/api/index';
import { formatPhone } from '@contract/phone';
import { TextField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { api } from '@/lib/api';
import styles from './sign-in.module.css';

const TEXTS = {
  title: { ru: 'Код для входа', en: 'Sign-in code' },
  warning: {
    ru: 'Для гостя, до которого не доходит звонок. Код открывает его кабинет, поэтому сначала проверьте документ.',
    en: 'For a guest whom the call cannot reach. The code opens their account, so check their ID first.',
  },
  phone: { ru: 'Телефон гостя', en: "Guest's phone" },
  issue: { ru: 'Выдать код', en: 'Issue a code' },
  how: {
    ru: 'На экране входа гость вводит {phone} и нажимает «У меня код со стойки». Код сработает один раз, до {time}.',
    en: 'On the sign-in screen the guest enters {phone} and taps “I have a code from reception”. It works once, until {time}.',
  },
} satisfies Texts;

function Issuing({ phone }: { phone?: string }): ReactNode {
  const t = useT();
  const format = useFormat();
  const [issued, setIssued] = useState<Output<'POST /desk/sign-in-code'> | null>(null);
  if (issued) {
    return (
      <div className={styles.step}>
        <output className={styles.receptionCode} aria-label={t(TEXTS.title)}>
          {issued.code}
        </output>
        <p className={styles.hint}>
          {t(TEXTS.how, { phone: formatPhone(issued.phone), time: format.time(issued.expires_at) })}
        </p>
      </div>
    );
  }
  return (
    <SchemaForm<FormValues<'receptionCode'>>
      check={check}
      className={styles.step}
      initialValues={{ phone }}
      onSubmit={(values) => api('POST /desk/sign-in-code', values).then(setIssued)}
    >
      <p className={styles.hint}>{t(TEXTS.warning)}</p>
      <TextField name="phone" kind="phone" label={t(TEXTS.phone)} readOnly={Boolean(phone)} data-autofocus />
      <SubmitButton>{t(TEXTS.issue)}</SubmitButton>
    </SchemaForm>
  );
}

/** For the desk. Without a `phone` it asks for one. */
export function ReceptionCodeButton({ phone, ...look }: ButtonProps & { phone?: string }): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="default" leftSection={<KeyRound />} {...look} onClick={() => setOpen(true)}>
        {t(TEXTS.title)}
      </Button>
      <Modal opened={isOpen} onClose={() => setOpen(false)} title={t(TEXTS.title)} size="28rem">
        <Issuing phone={phone} />
      </Modal>
    </>
  );
}
