import { Button } from '@mantine/core';
import { Download, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import type { Paper } from '@contract/api/desk-documents';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { savePdf } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import styles from './invoice-view.module.css';
import { PaperSheet } from './paper-sheet';

export const COPY_WORDS = {
  print: { ru: 'Распечатать', en: 'Print' },
  download: { ru: 'Скачать PDF', en: 'Download PDF' },
} satisfies Texts;

/** Saves the invoice, or prints it without the page around it. Afterwards the page prints as it did before. */
export function InvoiceCopies({ number }: { number: string }): ReactNode {
  const t = useT();
  const [printed, setPrinted] = useState<Paper>();
  const save = useAction(async () => savePdf(await api('POST /payment/invoice/pdf', { number })));
  const print = useAction(async () => {
    const paper = await api('POST /payment/invoice/paper', { number });
    flushSync(() => setPrinted(paper));
    window.addEventListener('afterprint', () => setPrinted(undefined), { once: true });
    window.print();
  });
  return (
    <>
      <Button variant="default" leftSection={<Printer />} loading={print.isBusy} onClick={() => print.run()}>
        {t(COPY_WORDS.print)}
      </Button>
      <Button variant="default" leftSection={<Download />} loading={save.isBusy} onClick={() => save.run()}>
        {t(COPY_WORDS.download)}
      </Button>
      {printed &&
        createPortal(
          <div className={styles.printed}>
            <PaperSheet paper={printed} />
          </div>,
          document.body,
        )}
    </>
  );
}
