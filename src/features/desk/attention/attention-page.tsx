import { Button, Group } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Attention } from '@contract/api/desk';
import type { WarningCode } from '@contract/api/hotel';
import { may } from '@contract/permissions';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { BookingLinks } from '@/entities/desk/booking-list';
import { KEYS_PATH, KeyTroubles } from '@/entities/desk/key-troubles';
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
import { useUser } from '@/lib/user';
import { ReachedLimits } from './reached-limits';

const TEXTS = {
  title: { ru: 'Требует внимания', en: 'Needs attention' },
  fine: { ru: 'Всё в порядке', en: 'All is well' },
  fineHint: {
    ru: 'Здесь появятся застрявшие платежи и возвраты, недоставленные письма и ночи, проданные дважды.',
    en: 'Stuck payments and refunds, undelivered emails and overbooked nights appear here.',
  },
  overstays: { ru: 'Выезд просрочен', en: 'Overdue departures' },
  overstaysHint: {
    ru: 'Эти номера сняты с продажи. Оформите выезд или продлите проживание.',
    en: 'These rooms are off sale. Check the guests out, or extend their stay.',
  },
  dueOut: { ru: '{door} · выезд {day}', en: '{door} · due out {day}' },
  deposits: { ru: 'Залог не закрыт', en: 'Deposits still held' },
  keys: { ru: 'Коды дверей', en: 'Door codes' },
  boxes: { ru: 'Не записаны коды ключниц: {doors}', en: 'These key boxes have no code entered: {doors}' },
  enterCodes: { ru: 'Записать коды', en: 'Enter the codes' },
  open: { ru: 'Открыть', en: 'Open' },
  lostKeys: { ru: 'Нужно заново ввести ключи', en: 'Keys must be entered again' },
  lostKeysHint: {
    ru: 'Не работает, пока управляющий не введёт ключи в настройках: {names}.',
    en: 'Off until a manager enters the keys in Settings: {names}.',
  },
  sms: { ru: 'Сервис SMS', en: 'The SMS provider' },
  mail: { ru: 'Письма не дошли', en: 'Undelivered emails' },
  booking: { ru: 'Открыть бронь', en: 'Open the booking' },
  resend: { ru: 'Отправить снова', en: 'Send again' },
  dismiss: { ru: 'Не отправлять', en: 'Do not send' },
  tasks: { ru: 'Внешние сервисы не отвечают', en: 'Outside services are failing' },
  payment: { ru: 'Платёжный сервис', en: 'The payment provider' },
  letter: { ru: 'Почтовый сервер', en: 'The mail server' },
  other: { ru: 'Фоновая задача', en: 'A background task' },
  failures: { ru: 'Неудачных попыток: {n}. Следующая — {when}', en: 'Failed attempts: {n}. Next attempt: {when}' },
  retry: { ru: 'Повторить сейчас', en: 'Try now' },
  retried: { ru: 'Пробуем ещё раз', en: 'Trying again' },
} satisfies Texts;

const WARNINGS = {
  clock_jumped: { ru: 'Проверьте часы сервера', en: 'Check the server’s clock' },
  feed_unread: { ru: 'Календари площадок не читаются', en: 'Channels’ calendars are not being read' },
  sender_refused: { ru: 'Почта не отправляется', en: 'Mail is not going out' },
  job_late: { ru: 'Фоновая работа остановилась', en: 'Background work has stopped' },
} satisfies Texts & Record<WarningCode, unknown>;

const SERVICES: Record<string, keyof typeof TEXTS | undefined> = { payment: 'payment', mail: 'letter', text: 'sms' };

function Keys({ keys, key_boxes }: Pick<Attention, 'keys' | 'key_boxes'>): ReactNode {
  const t = useT();
  return (
    <Panel title={t(TEXTS.keys)}>
      {keys.length > 0 && <KeyTroubles troubles={keys} linksToBookings />}
      {key_boxes.length > 0 && (
        <Group justify="space-between">
          <p>{t(TEXTS.boxes, { doors: key_boxes.join(', ') })}</p>
          <Button variant="light" component={Link} to={KEYS_PATH}>
            {t(TEXTS.enterCodes)}
          </Button>
        </Group>
      )}
    </Panel>
  );
}

/** A problem, with a link to the page where it is fixed. */
function Errand({ title, lines, to }: { title: string; lines: string[]; to?: string }): ReactNode {
  const t = useT();
  const open = to && (
    <Button variant="light" component={Link} to={to}>
      {t(TEXTS.open)}
    </Button>
  );
  return (
    <Panel title={title} actions={open}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Panel>
  );
}

function Warnings({ warnings = [] }: Pick<Attention, 'warnings'>): ReactNode {
  const t = useT();
  const maySet = may(useUser(), 'settings');
  const pages: Partial<Record<WarningCode, string>> = {
    feed_unread: '/desk/channels',
    ...(maySet && { sender_refused: '/desk/settings/providers' }),
  };
  return [...new Set(warnings.map(({ code }) => code))].map((code) => (
    <Errand
      key={code}
      title={t(WARNINGS[code])}
      lines={warnings.filter((warning) => warning.code === code).map(({ message }) => message)}
      to={pages[code]}
    />
  ));
}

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
  const [t, format] = [useT(), useFormat()];
  // `StaffWatch` keeps this call live.
  const reply = useApi('GET /desk/attention');
  const maySet = may(useUser(), 'settings');
  return (
    <Page title={t(TEXTS.title)}>
      <OverlapAlert areFeedsListed={reply.data?.warnings?.some(({ code }) => code === 'feed_unread')} />
      <MoneyAlerts />
      <RoomFaults />
      <Loaded reply={reply}>
        {({ count, warnings, overstays, deposits, keys, key_boxes, link, limits, lost_keys, mail, tasks }) => (
          <>
            {count === 0 && <Empty icon={CircleCheck} title={t(TEXTS.fine)} hint={t(TEXTS.fineHint)} />}
            <Warnings warnings={warnings} />
            {link && <Errand title="TravelLine" lines={link} to="/desk/channels" />}
            {limits && <ReachedLimits limits={limits} />}
            {lost_keys && (
              <Errand
                title={t(TEXTS.lostKeys)}
                lines={[t(TEXTS.lostKeysHint, { names: lost_keys.join(', ') })]}
                to={maySet ? '/desk/settings/providers' : undefined}
              />
            )}
            {keys.length + key_boxes.length > 0 && <Keys keys={keys} key_boxes={key_boxes} />}
            {overstays.length > 0 && (
              <Panel title={t(TEXTS.overstays)}>
                <p>{t(TEXTS.overstaysHint)}</p>
                <BookingLinks
                  rows={overstays.map((row) => ({
                    ...row,
                    fact: t(TEXTS.dueOut, { door: row.door ?? '—', day: format.day(row.due_out) }),
                  }))}
                />
              </Panel>
            )}
            {deposits.length > 0 && (
              <Panel title={t(TEXTS.deposits)}>
                <BookingLinks rows={deposits.map((row) => ({ ...row, fact: format.money(row.amount) }))} />
              </Panel>
            )}
            {mail.length > 0 && <FailedMail mail={mail} />}
            {tasks.length > 0 && <FailingTasks tasks={tasks} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
