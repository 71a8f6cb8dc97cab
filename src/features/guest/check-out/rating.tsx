import { Stack } from '@mantine/core';
import { HeartHandshake } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/feedback';
import type { Questionnaire } from '@contract/api/content';
import { ActionBar } from '@/components/action-bar';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { RatingFields } from '@/entities/booking-view/rating-fields';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { useApi } from '@/lib/use-api';
import type { RoomProps } from './room-props';

const TEXTS = {
  title: { ru: 'Как вам у нас?', en: 'How was your stay?' },
  send: { ru: 'Отправить отзыв', en: 'Send feedback' },
  signed: { ru: 'Сотрудники увидят, из какого он номера.', en: 'Staff will see which room it is from.' },
  thanks: { ru: 'Спасибо за отзыв!', en: 'Thank you for your feedback!' },
} satisfies Texts;

export function Rating({ byRoom, isOpen }: Pick<RoomProps, 'byRoom'> & { isOpen: boolean }): ReactNode {
  const t = useT();
  const reply = useApi('GET /feedback/areas', isOpen ? undefined : null, { keepPreviousData: true });
  const [isSent, setSent] = useState(false);

  async function rate(answers: Questionnaire): Promise<void> {
    await commit('POST /departure/rate', { ...byRoom, ...answers }, { about: 'entry' });
    setSent(true);
  }

  if (isSent) {
    return (
      <Panel>
        <div role="status">
          <Empty icon={HeartHandshake} title={t(TEXTS.thanks)} />
        </div>
      </Panel>
    );
  }
  if (!isOpen) return null;

  return (
    <SchemaForm<Questionnaire> check={check} onSubmit={rate}>
      <Stack gap="var(--gap)">
        <Panel title={t(TEXTS.title)}>
          <Loaded reply={reply}>{(areas) => <RatingFields areas={areas} />}</Loaded>
        </Panel>
        <ActionBar summary={<small>{t(TEXTS.signed)}</small>}>
          <SubmitButton>{t(TEXTS.send)}</SubmitButton>
        </ActionBar>
      </Stack>
    </SchemaForm>
  );
}
