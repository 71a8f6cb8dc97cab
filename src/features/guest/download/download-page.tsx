import { Button, Stack, Text } from '@mantine/core';
import { AppWindow, Download, PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Installer } from '@contract/api/kiosks';
import { hotelLink } from '@contract/hotel-link';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { useT, type Texts } from '@/i18n/translate';
import { serverAddress } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { platform } from '@/lib/platform';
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
  installed: { ru: 'Уже установили?', en: 'Installed it already?' },
  open: { ru: 'Открыть в приложении', en: 'Open in the app' },
  address: {
    ru: 'Если ничего не произошло, запустите Foyer и введите адрес {address}',
    en: 'If nothing happens, start Foyer and enter the address {address}',
  },
  none: { ru: 'Приложение пока не опубликовано', en: 'The app has not been published yet' },
  noneHint: {
    ru: 'Всё то же самое можно сделать здесь, в браузере.',
    en: 'You can do everything here in your browser.',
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
            {platform.mode === 'browser' && (
              <Panel title={t(TEXTS.installed)}>
                <Button
                  component="a"
                  href={hotelLink(public_url)}
                  size="lg"
                  variant="default"
                  leftSection={<AppWindow />}
                >
                  {t(TEXTS.open)}
                </Button>
                <Text c="dimmed">{t(TEXTS.address, { address: public_url.replace('https://', '') })}</Text>
              </Panel>
            )}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
