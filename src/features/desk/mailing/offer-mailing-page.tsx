import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import check from 'virtual:form/offerMailing';
import type { FormValues } from '@contract/api';
import { LANGUAGES } from '@contract/language';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { ChoiceField, TextAreaField, TextField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Page, Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { useT, type Texts } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { useApi } from '@/lib/use-api';
import styles from './offer-mailing-page.module.css';

const TEXTS = {
  title: { ru: 'Рассылка', en: 'Mailing' },
  lead: {
    ru: 'Письмо получат только те, кто подписался на предложения. Кнопка «Выбрать даты» и ссылка для отписки добавятся сами.',
    en: 'Only people who asked for offers get it. A booking button and the unsubscribe link are added for you.',
  },
  language: { ru: 'Язык подписчиков', en: 'Subscribers’ language' },
  ru: { ru: 'Русский', en: 'Russian' },
  en: { ru: 'Английский', en: 'English' },
  people: {
    ru: '{n, plural, one {# подписчик} few {# подписчика} other {# подписчиков}}',
    en: '{n, plural, one {# subscriber} other {# subscribers}}',
  },
  subject: { ru: 'Тема', en: 'Subject' },
  text: { ru: 'Текст письма', en: 'Text' },
  send: { ru: 'Отправить', en: 'Send' },
  sure: { ru: 'Отправить рассылку?', en: 'Send the mailing?' },
  sureHint: {
    ru: '«{subject}», получателей: {n}. Отозвать письма будет нельзя.',
    en: '“{subject}” will go to {n, plural, one {# subscriber} other {# subscribers}}. It cannot be recalled.',
  },
  sent: {
    ru: 'Рассылка отправляется, получателей: {n}',
    en: 'The mailing is on its way to {n, plural, one {# subscriber} other {# subscribers}}',
  },
} satisfies Texts;

type Mailing = FormValues<'offerMailing'>;

/** For an admin at the desk. */
export function OfferMailingPage(): ReactNode {
  const t = useT();
  const reply = useApi('GET /desk/mail/audience');
  const [ready, setReady] = useState<Mailing | null>(null);
  const [sentCount, setSentCount] = useState(0);

  async function send(mailing: Mailing): Promise<void> {
    const { recipients } = await commit('POST /desk/mail/offer', mailing, { about: 'entry' });
    notices.success(t(TEXTS.sent, { n: recipients }));
    setSentCount(sentCount + 1);
  }

  return (
    <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)} narrow>
      <Loaded reply={reply}>
        {(audience) => (
          <Panel>
            <SchemaForm<Mailing>
              key={sentCount}
              check={check}
              initialValues={{ language: 'ru' }}
              className={styles.offer}
              onSubmit={setReady}
            >
              <ChoiceField
                name="language"
                label={t(TEXTS.language)}
                options={LANGUAGES.map((value) => ({
                  value,
                  label: t(TEXTS[value]),
                  hint: t(TEXTS.people, { n: audience[value] }),
                }))}
              />
              <TextField name="subject" label={t(TEXTS.subject)} />
              <TextAreaField name="text" label={t(TEXTS.text)} rows={10} />
              <SubmitButton leftSection={<Send />}>{t(TEXTS.send)}</SubmitButton>
            </SchemaForm>
            {ready && (
              <ConfirmDialog
                opened
                title={t(TEXTS.sure)}
                confirmLabel={t(TEXTS.send)}
                onConfirm={() => send(ready)}
                onClose={() => setReady(null)}
              >
                <p>{t(TEXTS.sureHint, { subject: ready.subject, n: audience[ready.language] })}</p>
              </ConfirmDialog>
            )}
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
