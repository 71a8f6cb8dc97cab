import { Button, type ButtonProps, Modal } from '@mantine/core';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/receptionCode';
import type { FormValues, Output } from '@contract/api';
import { formatPhone } from '@contract/phone';
import { FormDialog } from '@/components/form/form-dialog';
import { PhoneField } from '@/components/form/read-fields';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useReturnFocus } from '@/lib/use-return-focus';
import styles from './reception-code.module.css';

const TEXTS = {
  title: { ru: 'Код для входа', en: 'Sign-in code' },
  warning: {
    ru: 'Для гостя, до которого не доходит звонок. Код открывает его кабинет, поэтому сначала проверьте документ.',
    en: 'For a guest who is not getting the call. The code opens their account, so check their ID first.',
  },
  phone: { ru: 'Телефон гостя', en: 'Guest’s phone' },
  issue: { ru: 'Выдать код', en: 'Issue a code' },
  how: {
    ru: 'На экране входа гость вводит {phone} и нажимает «У меня код от администратора». Код сработает один раз, до {time}.',
    en: 'On the sign-in screen the guest enters {phone} and taps “I have a code from reception”. It works once, until {time}.',
  },
} satisfies Texts;

function Issuing({ phone, onClose }: { phone?: string; onClose: () => void }): ReactNode {
  const t = useT();
  const format = useFormat();
  const [issued, setIssued] = useState<Output<'POST /desk/sign-in-code'> | null>(null);
  useReturnFocus();
  if (issued) {
    return (
      <Modal opened title={t(TEXTS.title)} size="28rem" onClose={onClose}>
        <div className={styles.step}>
          <output className={styles.receptionCode} aria-label={t(TEXTS.title)}>
            {issued.code}
          </output>
          <p className={styles.hint}>
            {t(TEXTS.how, { phone: formatPhone(issued.phone), time: format.time(issued.expires_at) })}
          </p>
        </div>
      </Modal>
    );
  }
  return (
    <FormDialog<FormValues<'receptionCode'>>
      staysOpen
      title={t(TEXTS.title)}
      size="28rem"
      submitLabel={t(TEXTS.issue)}
      onClose={onClose}
      check={check}
      initialValues={{ phone }}
      onSubmit={(values) => api('POST /desk/sign-in-code', values).then(setIssued)}
    >
      <p className={styles.hint}>{t(TEXTS.warning)}</p>
      <PhoneField ofAccount name="phone" label={t(TEXTS.phone)} readOnly={Boolean(phone)} data-autofocus />
    </FormDialog>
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
      {isOpen && <Issuing phone={phone} onClose={() => setOpen(false)} />}
    </>
  );
}
