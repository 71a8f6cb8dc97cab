import { Badge, Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import checkName from 'virtual:form/kioskName';
import type { FormValues } from '@contract/api';
import type { Kiosk } from '@contract/api/kiosks';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { Panel } from '@/components/page';
import { Row, Rows } from '@/components/rows';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { refresh } from '@/lib/use-api';
import styles from './kiosks.module.css';

const TEXTS = {
  free: { ru: 'Свободен', en: 'Free' },
  in_use: { ru: 'Занят гостем', en: 'In use' },
  silent: { ru: 'Не отвечает', en: 'Silent' },
  silentHint: { ru: 'Проверьте питание и сеть киоска.', en: "Check the kiosk's power and network." },
  lastSeen: { ru: 'Был на связи', en: 'Last heard' },
  version: { ru: 'Версия', en: 'Version' },
  reset: { ru: 'Сбросить', en: 'Reset' },
  resetting: { ru: 'Ждёт сброса', en: 'Reset pending' },
  resetTitle: { ru: 'Сбросить киоск «{name}»?', en: 'Reset "{name}"?' },
  resetHint: {
    ru: 'Киоск забудет гостя и вернётся на начальный экран. Оформленные брони сохранятся.',
    en: 'The kiosk will forget its guest and return to the start screen. Bookings already made are kept.',
  },
  rename: { ru: 'Переименовать', en: 'Rename' },
  name: { ru: 'Название', en: 'Name' },
  revoke: { ru: 'Отключить', en: 'Revoke' },
  revokeTitle: { ru: 'Отключить киоск «{name}»?', en: 'Revoke "{name}"?' },
  revokeHint: {
    ru: 'Киоск перестанет работать, пока в него не введут новый код.',
    en: 'The kiosk will stop working until it is given a new code.',
  },
} satisfies Texts;

const COLORS = { free: 'green', in_use: 'brand', silent: 'red' };

export function KioskCard({ kiosk }: { kiosk: Kiosk }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { id, name, state } = kiosk;
  const [dialog, setDialog] = useState<'reset' | 'revoke' | 'rename' | null>(null);
  const close = (): void => setDialog(null);

  async function rename(values: FormValues<'kioskName'>): Promise<void> {
    await api('POST /desk/kiosks/rename', { id, ...values });
    await refresh('GET /desk/kiosks');
  }

  return (
    <Panel title={name} actions={<Badge color={COLORS[state]}>{t(TEXTS[state])}</Badge>}>
      <Rows>
        <Row label={t(TEXTS.lastSeen)} hint={state === 'silent' && t(TEXTS.silentHint)}>
          {format.instant(kiosk.last_seen_at)}
        </Row>
        <Row label={t(TEXTS.version)}>{kiosk.version}</Row>
      </Rows>
      <div className={`${styles.buttons} ${styles.footer}`}>
        <Button variant="default" disabled={kiosk.is_resetting} onClick={() => setDialog('reset')}>
          {t(kiosk.is_resetting ? TEXTS.resetting : TEXTS.reset)}
        </Button>
        <Button variant="subtle" color="gray" px="sm" onClick={() => setDialog('rename')}>
          {t(TEXTS.rename)}
        </Button>
        <Button variant="subtle" color="red" px="sm" onClick={() => setDialog('revoke')}>
          {t(TEXTS.revoke)}
        </Button>
      </div>
      {(['reset', 'revoke'] as const).map((action) => (
        <ConfirmDialog
          key={action}
          opened={dialog === action}
          title={t(TEXTS[`${action}Title`], { name })}
          confirmLabel={t(TEXTS[action])}
          danger={action === 'revoke'}
          onConfirm={() => api(`POST /desk/kiosks/${action}`, { id }).then(() => refresh('GET /desk/kiosks'))}
          onClose={close}
        >
          <p>{t(TEXTS[`${action}Hint`])}</p>
        </ConfirmDialog>
      ))}
      {dialog === 'rename' && (
        <FormDialog<FormValues<'kioskName'>>
          title={t(TEXTS.rename)}
          submitLabel={t(COMMON.save)}
          check={checkName}
          initialValues={{ name }}
          onSubmit={rename}
          onClose={close}
        >
          <TextField name="name" label={t(TEXTS.name)} data-autofocus />
        </FormDialog>
      )}
    </Panel>
  );
}
