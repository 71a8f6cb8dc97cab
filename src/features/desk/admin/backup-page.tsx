import { Button, Text } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Page, Panel } from '@/components/page';
import { Sheet } from '@/entities/settings/sheet';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { http, toApiError } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { saveBlob } from '@/lib/save-blob';
import { useAction } from '@/lib/use-action';
import { refresh, useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Резервная копия', en: 'Backup' },
  holds: { ru: 'Весь отель в одном файле', en: 'The whole hotel in one file' },
  contents: {
    ru: 'В копии настройки, фотографии, брони, счета, гости и переписка. Это персональные данные: храните файл там, куда нет доступа посторонним, и не на том же компьютере, что и сервер.',
    en: 'It holds the settings, photos, bookings, bills, guests and chats. That is personal data: keep the file where no stranger can reach it, and not on the server’s own computer.',
  },
  lacks: {
    ru: 'В ней нет ключей сервисов, адресов календарей, кодов от дверей и фотографий документов. После восстановления Foyer скажет, что ввести заново.',
    en: 'It has no providers’ keys, calendar addresses, door codes or photos of documents. After a restore, Foyer lists what to enter again.',
  },
  download: { ru: 'Скачать копию', en: 'Download a backup' },
  never: { ru: 'Отсюда копию ещё не скачивали', en: 'None has been downloaded here yet' },
  last: { ru: 'В последний раз: {when}, {who}', en: 'Last downloaded: {when}, {who}' },
  restore: { ru: 'Как восстановить', en: 'To restore it' },
  restoreHow: {
    ru: 'Передайте файл тому, кто запускал сервер. Сервер нужно остановить и выполнить команду {command}. Всё, что произошло после копии, пропадёт.',
    en: 'Give the file to whoever started the server. They stop it and run {command}. All that happened after the backup is lost.',
  },
} satisfies Texts;

export function BackupPage(): ReactNode {
  const [t, format, { today }] = [useT(), useFormat(), useHotel()];
  const { data: last } = useApi('GET /desk/backup/last');
  const download = useAction(async () => {
    try {
      // A large hotel's backup takes longer than any other call may.
      const blob = await http('/desk/backup', { method: 'POST', responseType: 'blob', timeout: 0 });
      saveBlob(blob, `foyer-${today}.jsonl.gz`);
    } catch (error) {
      notices.error(toApiError(error).message);
    }
    await refresh('GET /desk/backup/last');
  });

  return (
    <Sheet narrow>
      <Page narrow title={t(TEXTS.title)}>
        <Panel title={t(TEXTS.holds)}>
          <p>{t(TEXTS.contents)}</p>
          <Text c="dimmed">{t(TEXTS.lacks)}</Text>
          <Button size="lg" leftSection={<Download />} loading={download.isBusy} onClick={() => download.run()}>
            {t(TEXTS.download)}
          </Button>
          {last && (
            <Text c="dimmed" ta="center">
              {last.at === null
                ? t(TEXTS.never)
                : t(TEXTS.last, { when: format.instant(last.at), who: last.who ?? '' })}
            </Text>
          )}
        </Panel>
        <Panel title={t(TEXTS.restore)}>
          <p>{t(TEXTS.restoreHow, { command: 'foyer restore' })}</p>
        </Panel>
      </Page>
    </Sheet>
  );
}
