import { Button } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { isKiosk } from '@/lib/platform';
import { saveFile } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';

const TEXTS = { export: { ru: 'Выгрузить в Excel', en: 'Export to Excel' } } satisfies Texts;

/** Saves every booking as CSV. */
export function ExportButton(): ReactNode {
  const t = useT();
  const save = useAction(async () => saveFile(await api('GET /desk/export', {}), 'text/csv'));
  if (isKiosk) return null;
  return (
    <Button variant="default" leftSection={<Download size={18} />} loading={save.isBusy} onClick={() => save.run()}>
      {t(TEXTS.export)}
    </Button>
  );
}
