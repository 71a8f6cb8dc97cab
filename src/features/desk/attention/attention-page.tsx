import { Button, Group } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Attention } from '@contract/api/desk';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import styles from '@/entities/desk/lists.module.css';
import { MoneyAlerts } from '@/entities/desk/money-alerts';
import { OverlapAlert } from '@/entities/desk/overlap-alert';
import { RoomFaults } from '@/entities/desk/room-faults';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { notices } from '@/lib/notices';
import { bookingPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { refresh, useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Требует внимания', en: 'Needs attention' },
  fine: { ru: 'Всё в порядке', en: 'All is well' },
  fineHint: {
    ru: 'Здесь появятся застрявшие платежи и возвраты, недоставленные письма и ночи, проданные дважды.',
    en: 'Stuck payments and refunds, undelivered mail and overbooked nights appear here.',
  },
  mail: { ru: 'Письма не дошли', en: 'Undelivered mail' },
  booking: { ru: 'Открыть бронь', en: 'Open the booking' },
  resend: { ru: 'Отправить снова', en: 'Send again' },
  dismiss: { ru: 'Не отправлять', en: 'Give up' },
  tasks: { ru: 'Внешние сервисы не отвечают', en: 'Outside services are failing' },
  payment: { ru: 'Платёжный сервис', en: 'The payment provider' },
  letter: { ru: 'Почтовый сервер', en: 'The mail server' },
  other: { ru: 'Фоновая задача', en: 'A background task' },
  failures: { ru: 'Неудачных попыток: {n}. Следующая — {when}', en: 'Failed {n} times. Next try: {when}' },
  retry: { ru: 'Повторить сейчас', en: 'Try now' },
  retried: { ru: 'Пробуем ещё раз', en: 'Trying again' },
} satisfies Texts;

const SERVICES: Record<string, keyof typeof TEXTS | undefined> = { payment: 'payment', mail: 'letter' };

function FailedMail({ mail }: Pick<Attention, 'mail'>): ReactNode {
  const t = useT();
  const format = useFormat();
  const resolve = useAction(async (id: number, action: 'retry' | 'dismiss') => {
    await api('POST /desk/mail/resolve', { id, action });
    await refresh('GET /desk/attention');
  });
  return (
    <Panel title={t(TEXTS.mail)}>
      <ul className={styles.list}>
        {mail.map(({ id, number_booking, recipient, subject, error, created_at }) => (
          <Group key={id} component="li" py="sm">
            <span className={styles.what} style={{ flexBasis: '18rem' }}>
              <strong>{subject}</strong>
              <small>
                {recipient} · {format.instant(created_at)}
              </small>
              <small data-tone="bad">{error}</small>
            </span>
            <Group gap="xs">
              {number_booking !== null && (
                <Button variant="subtle" component={Link} to={bookingPath(number_booking)}>
                  {t(TEXTS.booking)}
                </Button>
              )}
              <Button variant="default" onClick={() => resolve.run(id, 'dismiss')}>
                {t(TEXTS.dismiss)}
              </Button>
              <Button variant="light" onClick={() => resolve.run(id, 'retry')}>
                {t(TEXTS.resend)}
              </Button>
            </Group>
          </Group>
        ))}
      </ul>
    </Panel>
  );
}

function FailingTasks({ tasks }: Pick<Attention, 'tasks'>): ReactNode {
  const t = useT();
  const format = useFormat();
  const retry = useAction(async (id: number) => {
    await api('POST /desk/attention/retry', { id });
    notices.success(TEXTS.retried);
    await refresh('GET /desk/attention');
  });
  return (
    <Panel title={t(TEXTS.tasks)}>
      <ul className={styles.list}>
        {tasks.map(({ id, kind, failures, last_error, run_at }) => (
          <Group key={id} component="li" py="sm">
            <span className={styles.what} style={{ flexBasis: '18rem' }}>
              <strong>{t(TEXTS[SERVICES[kind.split('.')[0] ?? ''] ?? 'other'])}</strong>
              <small>{t(TEXTS.failures, { n: failures, when: format.instant(run_at) })}</small>
              <small data-tone="bad">
                {kind}: {last_error}
              </small>
            </span>
            <Button variant="light" onClick={() => retry.run(id)}>
              {t(TEXTS.retry)}
            </Button>
          </Group>
        ))}
      </ul>
    </Panel>
  );
}

export function AttentionPage(): ReactNode {
  const t = useT();
  // `StaffWatch` keeps this call live.
  const reply = useApi('GET /desk/attention');
  return (
    <Page title={t(TEXTS.title)}>
      <OverlapAlert />
      <MoneyAlerts bookingLink={bookingPath} />
      <RoomFaults />
      <Loaded reply={reply}>
        {({ count, mail, tasks }) => (
          <>
            {count === 0 && <Empty icon={CircleCheck} title={t(TEXTS.fine)} hint={t(TEXTS.fineHint)} />}
            {mail.length > 0 && <FailedMail mail={mail} />}
            {tasks.length > 0 && <FailingTasks tasks={tasks} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
