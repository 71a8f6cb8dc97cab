import { Button, Modal, SimpleGrid, Stack, Text } from '@mantine/core';
import { CirclePause, KeyRound, Power, RotateCw, Settings } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useState } from 'react';
import checkNewPin from 'virtual:form/kioskNewPin';
import checkPin from 'virtual:form/kioskPin';
import type { FormValues } from '@contract/api';
import { DEMO_PIN, type StaffAction } from '@contract/bridge';
import type { Instant } from '@contract/dates';
import { TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { Row, Rows } from '@/components/rows';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { connection } from '@/lib/connection';
import { useSecondsLeft } from '@/lib/hotel';
import { LAYERS } from '@/lib/layers';
import { notices } from '@/lib/notices';
import type { InstalledApp } from '@/lib/platform/installed-app';
import { assertSamePin, NewPinFields } from './pin-fields';

const TEXTS = {
  title: { ru: 'Для сотрудников', en: 'For staff' },
  pin: { ru: 'PIN-код', en: 'PIN' },
  demoPin: { ru: 'В демо-режиме: {pin}', en: 'In the demo: {pin}' },
  unlock: { ru: 'Открыть', en: 'Unlock' },
  wrong: { ru: 'Неверный PIN-код', en: 'Wrong PIN' },
  locked: { ru: 'Слишком много попыток. Повторите через {seconds} с', en: 'Too many tries. Try again in {seconds} s' },
  expired: { ru: 'Время вышло. Введите PIN-код ещё раз', en: 'Time has run out. Enter the PIN again' },
  kiosk: { ru: 'Киоск', en: 'Kiosk' },
  notEnrolled: { ru: 'не зарегистрирован', en: 'not enrolled' },
  server: { ru: 'Сервер', en: 'Server' },
  away: { ru: 'нет связи', en: 'cannot be reached' },
  version: { ru: 'Версия', en: 'Version' },
  pause: { ru: 'Отключить автосброс на 10 минут', en: 'Pause the idle reset for 10 minutes' },
  setup: { ru: 'Настройки', en: 'Settings' },
  changePin: { ru: 'Сменить PIN', en: 'Change the PIN' },
  pinChanged: { ru: 'PIN-код изменён', en: 'The PIN has been changed' },
  restart: { ru: 'Перезапустить', en: 'Restart' },
  quit: { ru: 'Выйти', en: 'Quit' },
} satisfies Texts;

interface PinDialogProps {
  app: InstalledApp;
  onUnlocked: () => void;
  onClose: () => void;
}

function PinDialog({ app, onUnlocked, onClose }: PinDialogProps): ReactNode {
  const t = useT();
  const [failures, setFailures] = useState(0);
  const [lockedUntil, setLockedUntil] = useState<Instant | null>(null);
  const seconds = useSecondsLeft(lockedUntil, Date.now);

  async function unlock({ pin }: FormValues<'kioskPin'>): Promise<void> {
    const verdict = await app.bridge.ask('staff:unlock', pin);
    if (verdict.isAccepted) return onUnlocked();
    setLockedUntil(verdict.lockedUntil);
    setFailures(failures + 1);
  }

  return (
    <FormDialog
      key={failures}
      staysOpen
      title={t(TEXTS.title)}
      zIndex={LAYERS.staff}
      submitLabel={t(TEXTS.unlock)}
      disabled={seconds > 0}
      check={checkPin}
      onSubmit={unlock}
      onClose={onClose}
    >
      <TextField
        name="pin"
        kind="digits"
        type="password"
        maxLength={8}
        label={t(TEXTS.pin)}
        description={app.boot.isDemo && t(TEXTS.demoPin, { pin: DEMO_PIN })}
        autoFocus
        data-autofocus
      />
      {failures > 0 && (
        <Text role="alert" c="red">
          {seconds > 0 ? t(TEXTS.locked, { seconds }) : t(TEXTS.wrong)}
        </Text>
      )}
    </FormDialog>
  );
}

export const StaffDialog = observer(function StaffDialog({
  app,
  onClose,
}: {
  app: InstalledApp;
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const { bridge, boot } = app;
  const { isAway } = connection;
  const [view, setView] = useState<'pin' | 'menu' | 'new-pin'>('pin');

  function askAgain(): void {
    notices.warning(TEXTS.expired);
    setView('pin');
  }
  const act = (action: StaffAction): Promise<void> => bridge.ask('staff:act', action).then(onClose, askAgain);

  async function changePin(values: FormValues<'kioskNewPin'>): Promise<void> {
    assertSamePin(values);
    await bridge.ask('staff:set-pin', values.pin).then(() => {
      notices.success(TEXTS.pinChanged);
      onClose();
    }, askAgain);
  }

  const lock = (): void => void act('lock');
  if (view === 'pin') return <PinDialog app={app} onUnlocked={() => setView('menu')} onClose={lock} />;
  if (view === 'new-pin') {
    return (
      <FormDialog
        staysOpen
        title={t(TEXTS.title)}
        zIndex={LAYERS.staff}
        submitLabel={t(COMMON.save)}
        check={checkNewPin}
        onSubmit={changePin}
        onClose={lock}
      >
        <NewPinFields />
      </FormDialog>
    );
  }
  return (
    <Modal opened zIndex={LAYERS.staff} title={t(TEXTS.title)} closeOnClickOutside={false} onClose={lock}>
      <Stack>
        <Rows>
          <Row label={t(TEXTS.kiosk)}>{boot.deviceName ?? t(TEXTS.notEnrolled)}</Row>
          <Row label={t(TEXTS.server)} hint={isAway && t(TEXTS.away)}>
            {boot.serverUrl}
          </Row>
          <Row label={t(TEXTS.version)}>{boot.version}</Row>
        </Rows>
        <Button size="lg" leftSection={<CirclePause />} data-autofocus onClick={() => act('pause')}>
          {t(TEXTS.pause)}
        </Button>
        <SimpleGrid cols={2}>
          <Button variant="default" leftSection={<Settings />} onClick={() => act('setup')}>
            {t(TEXTS.setup)}
          </Button>
          <Button variant="default" leftSection={<KeyRound />} onClick={() => setView('new-pin')}>
            {t(TEXTS.changePin)}
          </Button>
          <Button variant="default" leftSection={<RotateCw />} onClick={() => act('restart')}>
            {t(TEXTS.restart)}
          </Button>
          <Button variant="light" color="red" leftSection={<Power />} onClick={() => act('quit')}>
            {t(TEXTS.quit)}
          </Button>
        </SimpleGrid>
      </Stack>
    </Modal>
  );
});
