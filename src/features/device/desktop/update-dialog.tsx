import { Button, Group, Loader, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { UpdateState } from '@contract/desktop-bridge';
import { DOWNLOAD_PAGE } from '@contract/hotel-link';
import { DialogActions } from '@/components/dialog-actions';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import { LAYERS } from '@/lib/layers';
import type { InstalledApp } from '@/lib/platform/installed-app';

const TEXTS = {
  title: { ru: 'Обновления', en: 'Updates' },
  running: { ru: 'Сейчас установлена версия {version}', en: 'You have version {version}' },
  checking: { ru: 'Проверяем, есть ли новая версия', en: 'Looking for a newer version' },
  latest: { ru: 'Более новой версии у отеля нет.', en: 'You have the latest version.' },
  not_published: {
    ru: 'Отель не публикует обновления для этого компьютера.',
    en: 'The hotel publishes no updates for this computer.',
  },
  unreachable: {
    ru: 'Проверить не удалось: нет связи с отелем. Попробуйте позже.',
    en: 'The hotel cannot be reached to check for updates. Try again later.',
  },
  failed: {
    ru: 'Не удалось получить обновление. Попробуйте позже или скачайте приложение с сайта отеля.',
    en: 'The update could not be downloaded. Try again later, or download the app from the hotel’s site.',
  },
  downloading: {
    ru: 'Скачиваем версию {version}. Это окно можно закрыть.',
    en: 'Downloading version {version}. You can close this window.',
  },
  ready: {
    ru: 'Версия {version} скачана и установится, когда вы закроете приложение.',
    en: 'Version {version} has been downloaded and will be installed when you quit.',
  },
  by_hand: {
    ru: 'Вышла версия {version}. Сама она не установится: скачайте её с сайта отеля.',
    en: 'Version {version} is out. It will not install itself: download it from the hotel’s site.',
  },
  restart: { ru: 'Перезапустить сейчас', en: 'Restart now' },
  download: { ru: 'Открыть страницу загрузки', en: 'Open the download page' },
} satisfies Texts;

interface UpdateDialogProps {
  app: InstalledApp;
  update: UpdateState;
  onClose: () => void;
}

export function UpdateDialog({ app: { bridge, boot }, update, onClose }: UpdateDialogProps): ReactNode {
  const t = useT();
  const { state } = update;
  return (
    <Modal opened title={t(TEXTS.title)} zIndex={LAYERS.provider} onClose={onClose}>
      <Stack gap="xs">
        <Group wrap="nowrap">
          {(state === 'checking' || state === 'downloading') && <Loader size="sm" />}
          <output>{t(TEXTS[state], { version: 'version' in update ? update.version : '' })}</output>
        </Group>
        <Text c="dimmed" size="sm">
          {t(TEXTS.running, { version: boot.version })}
        </Text>
        <DialogActions>
          <Button variant="default" onClick={onClose}>
            {t(COMMON.close)}
          </Button>
          {state === 'ready' && <Button onClick={() => bridge.ask('update:install', null)}>{t(TEXTS.restart)}</Button>}
          {(state === 'by_hand' || state === 'failed') && (
            <Button onClick={() => bridge.ask('link:open', boot.serverUrl + DOWNLOAD_PAGE).then(onClose)}>
              {t(TEXTS.download)}
            </Button>
          )}
        </DialogActions>
      </Stack>
    </Modal>
  );
}
