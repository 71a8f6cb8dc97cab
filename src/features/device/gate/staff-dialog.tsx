import { Button, Modal, SimpleGrid, Stack, Text } from '@mantine/core';
import { CirclePause, KeyRound, ListChecks, MonitorCog, Power, RotateCw, Settings } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useState } from 'react';
import checkNewPin from 'virtual:form/kioskNewPin';
import type { FormValues } from '@contract/api';
import type { StaffAction } from '@contract/bridge';
import { FormDialog } from '@/components/form/form-dialog';
import { Row, Rows } from '@/components/rows';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { connection } from '@/lib/connection';
import { LAYERS } from '@/lib/layers';
import { notices } from '@/lib/notices';
import type { InstalledApp } from '@/lib/platform/installed-app';
import { MachineSettings } from './machine-settings';
import { PinDialog } from './pin-dialog';
import { assertSamePin, NewPinFields } from '@/components/form/pin-fields';
import { describeProblem } from './setup-problems';
import { TestPage } from './test-page';

const TEXTS = {
  title: { ru: 'Для сотрудников', en: 'For staff' },
  expired: { ru: 'Время вышло. Введите PIN-код ещё раз', en: 'Time has run out. Enter the PIN again' },
  kiosk: { ru: 'Киоск', en: 'Kiosk' },
  notEnrolled: { ru: 'не зарегистрирован', en: 'not enrolled' },
  server: { ru: 'Сервер', en: 'Server' },
  away: { ru: 'нет связи', en: 'cannot be reached' },
  version: { ru: 'Версия', en: 'Version' },
  pause: { ru: 'Отключить автосброс на 10 минут', en: 'Pause the idle reset for 10 minutes' },
  setup: { ru: 'Настройки', en: 'Settings' },
  machine: { ru: 'Запуск и экран', en: 'Start and display' },
  test: { ru: 'Проверка', en: 'Test' },
  unsandboxed: {
    ru: 'Foyer работает без песочницы Chromium, и чужие страницы опаснее для этого компьютера. Уберите ключ --no-sandbox или разрешите в системе пространства имён пользователей, как описано в руководстве по киоскам.',
    en: 'Foyer is running without Chromium’s sandbox, so outside pages are a greater danger to this computer. Remove --no-sandbox, or allow user namespaces in the system, as the manual on kiosks describes.',
  },
  changePin: { ru: 'Сменить PIN', en: 'Change the PIN' },
  pinChanged: { ru: 'PIN-код изменён', en: 'The PIN has been changed' },
  restart: { ru: 'Перезапустить', en: 'Restart' },
  quit: { ru: 'Выйти', en: 'Quit' },
} satisfies Texts;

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
  const [view, setView] = useState<'pin' | 'menu' | 'new-pin' | 'machine' | 'test'>('pin');

  function askAgain(): void {
    notices.warning(TEXTS.expired);
    setView('pin');
  }
  const act = (action: StaffAction): Promise<void> => bridge.ask('staff:act', action).then(onClose, askAgain);

  async function changePin(values: FormValues<'kioskNewPin'>): Promise<void> {
    assertSamePin(values);
    await bridge.ask('staff:set-pin', values.pin).then((isSaved) => {
      if (isSaved) notices.success(TEXTS.pinChanged);
      else notices.warning(describeProblem('cannot_save'));
      onClose();
    }, askAgain);
  }

  const lock = (): void => void act('lock');
  if (view === 'pin')
    return <PinDialog app={app} title={t(TEXTS.title)} onUnlocked={() => setView('menu')} onClose={lock} />;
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
  if (view === 'test') return <TestPage app={app} onDone={() => setView('menu')} />;
  if (view === 'machine') {
    return (
      <Modal
        key={view}
        opened
        zIndex={LAYERS.staff}
        title={t(TEXTS.machine)}
        closeOnClickOutside={false}
        onClose={lock}
      >
        <Stack>
          <MachineSettings bridge={bridge} />
          <Button variant="default" onClick={() => setView('menu')}>
            {t(COMMON.back)}
          </Button>
        </Stack>
      </Modal>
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
        {boot.isUnsandboxed && (
          <Text role="alert" c="var(--warn)">
            {t(TEXTS.unsandboxed)}
          </Text>
        )}
        <Button size="lg" leftSection={<CirclePause />} data-autofocus onClick={() => act('pause')}>
          {t(TEXTS.pause)}
        </Button>
        <SimpleGrid cols={2}>
          <Button variant="default" leftSection={<ListChecks />} onClick={() => setView('test')}>
            {t(TEXTS.test)}
          </Button>
          <Button variant="default" leftSection={<MonitorCog />} onClick={() => setView('machine')}>
            {t(TEXTS.machine)}
          </Button>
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
