import loadable from '@loadable/component';
import { Button, Group, Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { LegalDocument } from '@contract/api/content';
import { Loading } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { useLanguage, useT } from '@/i18n/translate';
import { LEGAL_TITLES } from './documents';

// Most guests never open a document, so forms do not wait for the Markdown parser.
const LegalText = loadable(async () => (await import('./legal-text')).LegalText);

/** A legal page over a form, which keeps what was typed. Visitors read the terms here, as the guard bars their pages. */
export function LegalDialog({ document, onClose }: { document: LegalDocument | null; onClose: () => void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  // The last document stays while the dialog fades out.
  const [shown, setShown] = useState(document);
  if (document !== null && document !== shown) setShown(document);
  return (
    <Modal opened={document !== null} onClose={onClose} title={shown && t(LEGAL_TITLES[shown])} size="48rem">
      {shown && <LegalText fallback={<Loading />} document={shown} language={language} />}
      <Group justify="flex-end" mt="lg">
        <Button onClick={onClose}>{t(COMMON.close)}</Button>
      </Group>
    </Modal>
  );
}
