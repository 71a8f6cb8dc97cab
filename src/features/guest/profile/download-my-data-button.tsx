import { Button } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { isKiosk } from '@/lib/platform';
import { saveFile } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';

const TEXTS = { download: { ru: 'Скачать мои данные', en: 'Download my data' } } satisfies Texts;

export function DownloadMyDataButton(): ReactNode {
  const t = useT();
  const save = useAction(async () => saveFile(await api('GET /user/data'), 'application/json'));
  if (isKiosk) return null;
  return (
    <Button variant="default" leftSection={<Download size={18} />} loading={save.isBusy} onClick={() => save.run()}>
      {t(TEXTS.download)}
    </Button>
  );
}
