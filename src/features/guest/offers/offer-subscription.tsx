import { BadgeCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/offerSubscription';
import type { FormValues } from '@contract/api';
import { Callout } from '@/components/callout';
import { TextField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Panel } from '@/components/page';
import { AgreementField } from '@/entities/legal/agreement-field';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { refresh } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import styles from './offer-subscription.module.css';

const TEXTS = {
  title: { ru: 'Узнавайте о предложениях первыми', en: 'Hear about offers first' },
  consent: {
    ru: 'Даю согласие получать письма об акциях отеля. Отписаться можно по ссылке в любом письме',
    en: 'I agree to receive emails about the hotel’s offers. Every email has an unsubscribe link',
  },
  submit: { ru: 'Подписаться', en: 'Subscribe' },
  done: {
    ru: 'Вы подписаны. Напишем, когда появится что-то интересное',
    en: 'You are subscribed. We will write when there is news',
  },
} satisfies Texts;

type Values = FormValues<'offerSubscription'>;

/** A panel with a form of its own. Shows nothing in a hotel that cannot send mail. */
export function OfferSubscription(): ReactNode {
  const t = useT();
  const user = useUser();
  const email = user?.email || undefined;
  const [isDone, setDone] = useState(false);
  if (!useHotel().features.includes('mail')) return null;
  async function subscribe(values: Values): Promise<void> {
    await api('POST /promo/notification', values);
    setDone(true);
    await refresh('GET /user/info');
  }
  return (
    <Panel title={t(TEXTS.title)}>
      {isDone || user?.marketing ? (
        <Callout icon={BadgeCheck} title={t(TEXTS.done)} />
      ) : (
        <SchemaForm<Values>
          check={check}
          initialValues={{ email }}
          className={styles.subscription}
          onSubmit={subscribe}
        >
          <TextField name="email" kind="email" label={t(COMMON.email)} autoComplete="email" />
          <AgreementField name="consent" label={t(TEXTS.consent)} document="marketing" />
          <SubmitButton size="md">{t(TEXTS.submit)}</SubmitButton>
        </SchemaForm>
      )}
    </Panel>
  );
}
