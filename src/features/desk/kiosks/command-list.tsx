import { Button } from '@mantine/core';
import { Ban, CircleAlert, CircleCheck, CircleHelp, Hourglass, type LucideIcon, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CommandStatus, KioskCommand } from '@contract/api/kiosk-care';
import type { Kiosk } from '@contract/api/kiosks';
import { type CommandKind, isUnderWay } from '@contract/kiosk-care';
import type { Text } from '@contract/language';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import styles from './kiosks.module.css';

const KINDS: Record<CommandKind, Text> = {
  reset: { ru: 'Сброс', en: 'Reset' },
  restart: { ru: 'Перезапуск', en: 'Restart' },
  close: { ru: 'Приостановка работы', en: 'Taking out of service' },
  open: { ru: 'Возобновление работы', en: 'Putting back in service' },
  pin: { ru: 'Смена PIN', en: 'New PIN' },
  log: { ru: 'Запрос журнала', en: 'Fetching the log' },
};

const STATES = {
  waiting: { ru: 'Киоск получит команду через несколько секунд', en: 'The kiosk will get it in a few seconds' },
  visit: { ru: 'Ждёт, пока гость закончит', en: 'Waiting for the guest to finish' },
  payment: { ru: 'Ждёт: гость оплачивает', en: 'Waiting: the guest is paying' },
  connection: { ru: 'Ждёт связи с киоском до {time}', en: 'Waiting for the kiosk to connect, until {time}' },
  sent: { ru: 'Отправлено, ждём подтверждения', en: 'Sent, not yet confirmed' },
  done: { ru: 'Выполнено', en: 'Done' },
  failed: { ru: 'Не выполнено', en: 'Failed' },
  cannot_save: { ru: 'Не выполнено: киоск не может писать на диск', en: 'Failed: the kiosk cannot write to its disk' },
  cannot_unseal: {
    ru: 'Не выполнено, действует прежний PIN. Задайте новый ещё раз',
    en: 'Failed, so the old PIN still applies. Set the new one again',
  },
  cannot_send: { ru: 'Журнал не дошёл. Запросите ещё раз', en: 'Failed: the log did not arrive. Ask again' },
  unsupported: { ru: 'Приложение киоска этого не умеет', en: 'Not supported by the kiosk’s app' },
  withdrawn: { ru: 'Отменено', en: 'Withdrawn' },
  expired: { ru: 'Не выполнено за час и снято', en: 'Not done within an hour, and dropped' },
  unconfirmed: { ru: 'Отправлено, но киоск так и не ответил', en: 'Sent, but the kiosk never confirmed it' },
} satisfies Texts;

const TEXTS = {
  commands: { ru: 'Команды', en: 'Commands' },
  withdraw: { ru: 'Отменить', en: 'Withdraw' },
  insist: { ru: 'Не ждать', en: 'Do not wait' },
  insistTitle: { ru: 'Не ждать, пока гость закончит?', en: 'Go ahead while a guest is there?' },
  interrupts: {
    ru: 'Сеанс гостя прервётся, и всё, что он ввёл, пропадёт. Оформленные брони сохранятся. Оплату киоск не прервёт.',
    en: 'The guest’s visit will end, and what they have typed will be lost. Bookings already made are kept. A payment is never interrupted.',
  },
  more: { ru: 'Показать прежние', en: 'Show earlier ones' },
} satisfies Texts;

const ICONS: Record<CommandStatus, LucideIcon> = {
  waiting: Hourglass,
  sent: Send,
  done: CircleCheck,
  failed: CircleAlert,
  unsupported: CircleAlert,
  expired: CircleAlert,
  withdrawn: Ban,
  unconfirmed: CircleHelp,
};

const SHOWN_AT_FIRST = 3;
const UNNOTICED_BY_GUEST: CommandKind[] = ['pin', 'log'];

export function CommandLine({ kioskId, command }: { kioskId: number; command: KioskCommand }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { kind, status, waits_for, problem } = command;
  const [isAsking, setAsking] = useState(false);
  const send = (action: 'insist' | 'withdraw'): Promise<unknown> =>
    api(`POST /desk/kiosks/${action}`, { id: kioskId, command_id: command.id }).finally(() =>
      refresh('GET /desk/kiosks'),
    );
  const act = useAction(send);
  const mayInsist = waits_for === 'visit';
  const Icon = ICONS[status];
  return (
    <div className={styles.command} data-status={status}>
      <Icon />
      <p>
        <strong>{t(KINDS[kind])}</strong>
        <output>{t(STATES[problem ?? waits_for ?? status], { time: format.time(command.expires_at) })}</output>
        <small>{[format.instant(command.created_at), command.given_by].filter(Boolean).join(' · ')}</small>
      </p>
      {status === 'waiting' && (
        <div className={styles.buttons}>
          {mayInsist && (
            <Button
              variant="default"
              px="sm"
              onClick={() => (UNNOTICED_BY_GUEST.includes(kind) ? act.run('insist') : setAsking(true))}
            >
              {t(TEXTS.insist)}
            </Button>
          )}
          <Button variant="subtle" color="gray" px="sm" onClick={() => act.run('withdraw')}>
            {t(TEXTS.withdraw)}
          </Button>
        </div>
      )}
      <ConfirmDialog
        danger
        opened={isAsking && mayInsist}
        title={t(TEXTS.insistTitle)}
        confirmLabel={t(TEXTS.insist)}
        onConfirm={() => send('insist')}
        onClose={() => setAsking(false)}
      >
        <p>{t(TEXTS.interrupts)}</p>
      </ConfirmDialog>
    </div>
  );
}

export function CommandList({ kiosk: { id, commands } }: { kiosk: Kiosk }): ReactNode {
  const t = useT();
  const [isWhole, setWhole] = useState(false);
  const shown = commands.filter((command, place) => isWhole || place < SHOWN_AT_FIRST || isUnderWay(command));
  if (shown.length === 0) return null;
  return (
    <div className={styles.commands}>
      <ul aria-label={t(TEXTS.commands)}>
        {shown.map((command) => (
          <li key={command.id}>
            <CommandLine kioskId={id} command={command} />
          </li>
        ))}
      </ul>
      {shown.length < commands.length && (
        <Button variant="subtle" color="gray" px="sm" onClick={() => setWhole(true)}>
          {t(TEXTS.more)}
        </Button>
      )}
    </div>
  );
}
