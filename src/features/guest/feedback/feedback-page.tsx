import { Button, Text } from '@mantine/core';
import { HeartHandshake } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useField } from 'react-final-form';
import { Link } from 'react-router-dom';
import check from 'virtual:form/feedback';
import type { FeedbackArea, Questionnaire, Rating } from '@contract/api/content';
import { TextAreaField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { AREAS, RATINGS, WORST_TO_BEST } from '@/entities/feedback/labels';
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
  lead: { ru: 'Оцените то, чем пользовались. Это займёт минуту.', en: 'Rate what you used. It takes a minute.' },
  comment: { ru: 'Комментарий', en: 'Comment' },
  commentHint: { ru: 'Что понравилось и что нам исправить?', en: 'What did you like, and what should we fix?' },
  anonymous: {
    ru: 'Отзыв анонимный, его прочитают только сотрудники.',
    en: 'It is anonymous, and only staff read it.',
  },
  signed: { ru: 'Сотрудники отеля увидят отзыв с вашим именем.', en: 'Hotel staff will see it with your name.' },
  send: { ru: 'Отправить отзыв', en: 'Send feedback' },
  thanks: { ru: 'Спасибо за отзыв!', en: 'Thank you for your feedback!' },
  thanksHint: { ru: 'Мы читаем каждый. Будем рады видеть вас снова.', en: 'We read every one. Do come again.' },
} satisfies Texts;

/** Toggle buttons rather than radio buttons, so that a rating tapped by mistake can be taken back. */
function RatingField({ area }: { area: FeedbackArea }): ReactNode {
  const t = useT();
  const { input } = useField<Rating | undefined>(area);
  const { name, icon: AreaIcon } = AREAS[area];
  return (
    <div role="group" aria-label={t(name)} className={styles.area}>
      <p>
        <AreaIcon />
        {t(name)}
      </p>
      <div className={styles.ratings}>
        {WORST_TO_BEST.map((rating) => {
          const { name: label, icon: Icon } = RATINGS[rating];
          const isChosen = input.value === rating;
          return (
            <button
              key={rating}
              type="button"
              aria-pressed={isChosen}
              onClick={() => input.onChange(isChosen ? undefined : rating)}
            >
              <Icon />
              {t(label)}
            </button>
          );
        })}
      </div>
    </div>
  );
}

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
                {areas.map((area) => (
                  <RatingField key={area} area={area} />
                ))}
                <TextAreaField name="comment" label={t(TEXTS.comment)} placeholder={t(TEXTS.commentHint)} />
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
