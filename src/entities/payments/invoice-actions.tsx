import { Button, Group } from '@mantine/core';
import { Mail, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/invoiceCompany';
import type { FormValues } from '@contract/api';
import type { Invoice } from '@contract/api/payments';
import { may } from '@contract/permissions';
import { FormDialog } from '@/components/form/form-dialog';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import { CompanyFields } from './company-fields';

const TEXTS = {
  mail: { ru: 'Отправить счёт ещё раз', en: 'Resend the invoice' },
  mailed: { ru: 'Счёт отправляется', en: 'The invoice is on its way' },
  correct: { ru: 'Исправить реквизиты', en: 'Correct the company’s details' },
  replaces: {
    ru: 'Этот счёт будет аннулирован, а взамен выставлен новый.',
    en: 'This invoice will be voided, and a new one issued in its place.',
  },
  issue: { ru: 'Выставить новый счёт', en: 'Issue a new invoice' },
} satisfies Texts;

export function InvoiceActions({ number, invoice }: { number: string; invoice: Invoice }): ReactNode {
  const t = useT();
  const mayCorrect = may(useUser(), 'money') || invoice.due === invoice.total;
  const [isCorrecting, setCorrecting] = useState(false);
  const mail = useAction(() => api('POST /payment/invoice/mail', { number }).then(() => notices.success(TEXTS.mailed)));
  if (invoice.status === 'void') return null;

  async function correct({ company }: FormValues<'invoiceCompany'>): Promise<void> {
    await commit('POST /payment/invoice/company', { number, company }, { about: 'entry' });
    await refresh('POST /payment/invoice');
  }

  return (
    <Group gap="xs" data-no-print>
      {invoice.can_mail && (
        <Button variant="default" size="sm" leftSection={<Mail />} loading={mail.isBusy} onClick={() => mail.run()}>
          {t(TEXTS.mail)}
        </Button>
      )}
      {mayCorrect && (
        <Button variant="default" size="sm" leftSection={<Pencil />} onClick={() => setCorrecting(true)}>
          {t(TEXTS.correct)}
        </Button>
      )}
      {isCorrecting && (
        <FormDialog<FormValues<'invoiceCompany'>>
          title={t(TEXTS.correct)}
          submitLabel={t(TEXTS.issue)}
          size="42rem"
          check={check}
          initialValues={{ company: invoice.company }}
          onSubmit={correct}
          onClose={() => setCorrecting(false)}
        >
          <CompanyFields />
          <p>{t(TEXTS.replaces)}</p>
        </FormDialog>
      )}
    </Group>
  );
}
