import loadable from '@loadable/component';
import { Button, Group, Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { LegalDocument } from '@contract/legal';
import { Loading } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { useLanguage, useT } from '@/i18n/translate';
import { LEGAL_TITLES } from './documents';

// Most guests never open a document, so forms do not wait for the Markdown parser.
const LegalText = loadable(async () => (await import('./legal-text')).LegalText);

/** Every open dialog would close at Escape, and one under this would lose what was typed. */
const OWN_ESCAPE = { content: { 'data-mantine-escape-popover': true } };

/**
 * Shows a legal text over a form, so that nothing typed is lost. Visitors need it, as the legal pages require a
 * sign-in.
 */
export function LegalDialog({ document, onClose }: { document: LegalDocument | null; onClose: () => void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  // The last document stays while the dialog fades out.
  const [shown, setShown] = useState(document);
  if (document !== null && document !== shown) setShown(document);
  return (
    <Modal
      opened={document !== null}
      onClose={onClose}
      title={shown && t(LEGAL_TITLES[shown])}
      size="48rem"
      attributes={OWN_ESCAPE}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      {shown && <LegalText fallback={<Loading />} document={shown} language={language} />}
      <Group justify="flex-end" mt="lg">
        <Button onClick={onClose}>{t(COMMON.close)}</Button>
      </Group>
    </Modal>
  );
}
