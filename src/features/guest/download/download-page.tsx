import { Button, Stack, Text } from '@mantine/core';
import { Download, PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Installer } from '@contract/api/kiosks';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { useT, type Texts } from '@/i18n/translate';
import { serverAddress } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';

const SYSTEMS: Record<Installer['system'], { name: string; agent: RegExp }> = {
  windows: { name: 'Windows', agent: /Windows/ },
  macos: { name: 'macOS', agent: /Macintosh/ },
  linux: { name: 'Linux', agent: /X11/ },
};
const BYTES_IN_MB = 1024 * 1024;

const TEXTS = {
  title: { ru: 'Приложение для компьютера', en: 'The desktop app' },
  lead: {
    ru: 'Ваши брони, заказы и чат с отелем — в отдельном окне.',
    en: 'Your bookings, orders and chat with the hotel, in a window of their own.',
  },
  size: { ru: '{megabytes, number} МБ', en: '{megabytes, number} MB' },
  address: {
    ru: 'Если при первом запуске приложение спросит адрес сервера, укажите {url}',
    en: "If the app asks for the server's address when it first starts, enter {url}",
  },
  none: { ru: 'Приложение пока не опубликовано', en: 'The app has not been published yet' },
  noneHint: {
    ru: 'Всё то же самое можно сделать здесь, в браузере.',
    en: 'You can do all the same here in the browser.',
  },
} satisfies Texts;

export function DownloadPage(): ReactNode {
  const t = useT();
  const { public_url } = useHotel();
  const reply = useApi('GET /app/installers');

  function renderSystem(
    [system, { name, agent }]: [string, { name: string; agent: RegExp }],
    all: Installer[],
  ): ReactNode {
    const installers = all.filter((installer) => installer.system === system);
    if (installers.length === 0) return null;
    return (
      <Panel key={system} title={name}>
        {installers.map(({ file, url, bytes }) => (
          <Button
            key={file}
            component="a"
            href={serverAddress(url)}
            size="lg"
            justify="space-between"
            variant={agent.test(navigator.userAgent) ? 'filled' : 'default'}
            leftSection={<Download />}
            rightSection={t(TEXTS.size, { megabytes: Math.ceil(bytes / BYTES_IN_MB) })}
          >
            {file}
          </Button>
        ))}
      </Panel>
    );
  }

  return (
    <Page narrow title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
      <Loaded reply={reply} empty={<Empty icon={PackageOpen} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)} />}>
        {(installers) => (
          <Stack>
            {Object.entries(SYSTEMS).map((entry) => renderSystem(entry, installers))}
            <Text c="dimmed">{t(TEXTS.address, { url: public_url })}</Text>
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
