import { Button, Text } from '@mantine/core';
import { HeartHandshake } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import check from 'virtual:form/feedback';
import type { Questionnaire } from '@contract/api/content';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { RatingFields } from '@/entities/booking-view/rating-fields';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { useIdlePace } from '@/lib/idle-pace';
import { isKiosk, platform } from '@/lib/platform';
import { useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import styles from './feedback.module.css';

const TEXTS = {
  title: { ru: 'Как вам у нас?', en: 'How was your stay?' },
  lead: {
    ru: 'Оцените то, чем пользовались. Это займёт минуту.',
    en: 'Please rate the services you used. It only takes a minute.',
  },
  anonymous: {
    ru: 'Отзыв анонимный, его прочитают только сотрудники.',
    en: 'It is anonymous, and only staff read it.',
  },
  signed: { ru: 'Сотрудники отеля увидят отзыв с вашим именем.', en: 'Hotel staff will see it with your name.' },
  send: { ru: 'Отправить отзыв', en: 'Send feedback' },
  thanks: { ru: 'Спасибо за отзыв!', en: 'Thank you for your feedback!' },
  thanksHint: { ru: 'Мы читаем каждый. Будем рады видеть вас снова.', en: 'We read every one. Do come again.' },
} satisfies Texts;

function Thanks(): ReactNode {
  const t = useT();
  useIdlePace('brief');
  return (
    <Panel>
      <div role="status">
        <Empty icon={HeartHandshake} title={t(TEXTS.thanks)} hint={t(TEXTS.thanksHint)}>
          {isKiosk ? (
            <Button size="lg" onClick={() => platform.endVisit()}>
              {t(COMMON.finish)}
            </Button>
          ) : (
            <Button component={Link} to="/" size="lg">
              {t(COMMON.home)}
            </Button>
          )}
        </Empty>
      </div>
    </Panel>
  );
}

export function FeedbackPage(): ReactNode {
  const t = useT();
  const user = useUser();
  const reply = useApi('GET /feedback/areas', undefined, { keepPreviousData: true });
  const [isSent, setSent] = useState(false);

  async function send(answers: Questionnaire): Promise<void> {
    await commit('POST /feedback/send', answers, { about: 'entry' });
    setSent(true);
  }

  return (
    <Page narrow title={t(TEXTS.title)} lead={!isSent && t(TEXTS.lead)}>
      {isSent ? (
        <Thanks />
      ) : (
        <Loaded reply={reply}>
          {(areas) => (
            <SchemaForm<Questionnaire> check={check} onSubmit={send}>
              <Panel>
                <RatingFields areas={areas} />
                <div className={styles.send}>
                  <SubmitButton>{t(TEXTS.send)}</SubmitButton>
                  <Text c="dimmed" size="sm">
                    {t(user?.role === 'guest' ? TEXTS.signed : TEXTS.anonymous)}
                  </Text>
                </div>
              </Panel>
            </SchemaForm>
          )}
        </Loaded>
      )}
    </Page>
  );
}
