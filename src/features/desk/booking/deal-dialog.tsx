import { type ReactNode, useState } from 'react';
import checkDeal from 'virtual:form/deskDeal';
import type { FormValues } from '@contract/api/index';
import { FormDialog } from '@/components/form/form-dialog';
import { ValuesWatch } from '@/components/form/values-watch';
import { DealFields, dealToQuote } from '@/entities/desk/deal-fields';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import type { DialogProps } from './use-command';
import { useRevision } from './use-revision';

const TEXTS = {
  title: { ru: 'Цена или скидка', en: 'Price or discount' },
  hint: {
    ru: 'Сейчас проживание стоит {sum}. Новая договорённость заменит прежнюю скидку отеля.',
    en: 'The stay now costs {sum}. A new price replaces any earlier hotel discount.',
  },
} satisfies Texts;

const UNTOUCHED: FormValues<'deskDeal'> = { deal_kind: 'total' };

export function DealDialog({ page, onClose }: DialogProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const [values, setValues] = useState(UNTOUCHED);
  const deal = dealToQuote(values);
  const { quote, news, findings, summary, save } = useRevision(page, deal ? { deal } : null);
  return (
    <FormDialog<FormValues<'deskDeal'>>
      title={t(TEXTS.title)}
      submitLabel={t(COMMON.save)}
      check={checkDeal}
      initialValues={UNTOUCHED}
      disabled={deal !== null && !quote}
      summary={summary}
      onSubmit={(typed) => save(typed.deal?.reason)}
      onClose={onClose}
    >
      <ValuesWatch onChange={setValues} />
      {news}
      <p>{t(TEXTS.hint, { sum: format.money(page.booking.total) })}</p>
      <DealFields />
      {findings}
    </FormDialog>
  );
}
