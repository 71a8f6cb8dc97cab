import { type ReactNode, useState } from 'react';
import check from 'virtual:form/documentAddress';
import type { FormValues } from '@contract/api';
import type { DocumentChoice } from '@contract/api/desk-documents';
import { TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';

const TEXTS = {
  title: { ru: 'Отправить по почте', en: 'Send by email' },
  send: { ru: 'Отправить', en: 'Send' },
  noAddress: {
    ru: 'В брони нет адреса. Спросите у гостя, куда отправить.',
    en: 'The booking has no email. Ask the guest where to send it.',
  },
  anyAddress: {
    ru: 'Можно указать другой адрес, например бухгалтерии. В брони он не изменится.',
    en: 'You may give another address, such as an accountant’s. The booking keeps its own.',
  },
  sent: { ru: 'Письмо отправляется', en: 'The email is on its way' },
} satisfies Texts;

interface MailDialogProps {
  choice: DocumentChoice;
  /** The document's title. */
  title: string;
  /** The booking's email address, if it has one. */
  email: string;
  onClose: () => void;
}

export function MailDialog({ choice, title, email, onClose }: MailDialogProps): ReactNode {
  const t = useT();
  // The booking may change meanwhile, and must not change what is sent or what was typed.
  const [opened] = useState({ choice, initial: { email: email || undefined } });

  async function send(values: FormValues<'documentAddress'>): Promise<void> {
    await commit('POST /desk/documents/mail', { ...opened.choice, ...values }, { about: 'entry' });
    notices.success(TEXTS.sent);
  }

  return (
    <FormDialog<FormValues<'documentAddress'>>
      title={t(TEXTS.title)}
      submitLabel={t(TEXTS.send)}
      check={check}
      initialValues={opened.initial}
      onSubmit={send}
      onClose={onClose}
    >
      <strong>{title}</strong>
      <p>{t(email ? TEXTS.anyAddress : TEXTS.noAddress)}</p>
      <TextField name="email" kind="email" label={t(COMMON.email)} autoComplete="off" data-autofocus />
    </FormDialog>
  );
}
