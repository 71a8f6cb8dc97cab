import { Button } from '@mantine/core';
import { AtSign, Check, Download, Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/documentAddress';
import type { OwnBill } from '@contract/api/departure';
import { TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { PhoneButton } from '@/entities/booking-view/phone-dialog';
import { COPY_WORDS } from '@/entities/payments/invoice-copies';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { commit } from '@/lib/commit';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { isKiosk } from '@/lib/platform';
import { savePdf } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import styles from './check-out.module.css';

const TEXTS = {
  stored: { ru: 'На почту из брони', en: 'Email it to me' },
  other: { ru: 'На другой адрес', en: 'Email it to someone else' },
  typed: { ru: 'Отправить на почту', en: 'Send by email' },
  send: { ru: 'Отправить', en: 'Send' },
  sent: { ru: 'Счёт отправляется на почту', en: 'The bill is on its way by email' },
  phone: { ru: 'Открыть на телефоне', en: 'Open on my phone' },
  phoneHint: {
    ru: 'Наведите камеру телефона. Код открывает ваш счёт, поэтому не показывайте его другим.',
    en: 'Point your phone’s camera at it. The code opens your bill, so keep it to yourself.',
  },
} satisfies Texts;

/** A kiosk saves no files, so with no mail and no phones it has no copy to give. */
export function useHasCopies({ mail_to }: OwnBill): boolean {
  return useHotel().features.includes('phones') || !isKiosk || mail_to.length > 0;
}

export function BillCopies({ bill, position }: { bill: OwnBill; position?: number }): ReactNode {
  const t = useT();
  const { number_booking, scope, mail_to } = bill;
  const which = { number_booking, position };
  const [isTyping, setTyping] = useState(false);
  const [isMailed, setMailed] = useState(false);

  async function mail(address: { email?: string }): Promise<void> {
    await commit('POST /departure/bill/mail', { ...which, ...address }, { about: 'entry' });
    notices.success(TEXTS.sent);
  }
  const mailStored = useAction(() => mail({}).then(() => setMailed(true)));
  const save = useAction(async () => savePdf(await api('POST /departure/bill/pdf', which)));

  return (
    <div className={styles.copies}>
      {isKiosk ? (
        <PhoneButton
          label={t(TEXTS.phone)}
          hint={t(TEXTS.phoneHint)}
          ask={() => api('POST /departure/bill/handoff', which)}
          path={(token) => `/bill?scope=${scope}&qr=${token}`}
        />
      ) : (
        <Button variant="default" leftSection={<Download />} loading={save.isBusy} onClick={() => save.run()}>
          {t(COPY_WORDS.download)}
        </Button>
      )}
      {mail_to.includes('stored') && (
        <Button
          variant="default"
          leftSection={isMailed ? <Check /> : <Mail />}
          disabled={isMailed}
          loading={mailStored.isBusy}
          onClick={() => mailStored.run()}
        >
          {t(TEXTS.stored)}
        </Button>
      )}
      {mail_to.includes('typed') && (
        <Button variant="default" leftSection={<AtSign />} onClick={() => setTyping(true)}>
          {t(mail_to.includes('stored') ? TEXTS.other : TEXTS.typed)}
        </Button>
      )}
      {isTyping && (
        <FormDialog<{ email: string }>
          title={t(TEXTS.typed)}
          submitLabel={t(TEXTS.send)}
          check={check}
          onSubmit={mail}
          onClose={() => setTyping(false)}
        >
          <TextField name="email" kind="email" label={t(COMMON.email)} data-autofocus />
        </FormDialog>
      )}
    </div>
  );
}
