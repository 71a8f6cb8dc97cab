import { Button, Group } from '@mantine/core';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useLanguage, useT } from '@/i18n/translate';
import { isKiosk, platform } from '@/lib/platform';
import { DOCUMENTS, LEGAL_TITLES, legalPath } from './documents';

/** The three pages in the current language: in a new tab where there are tabs, and otherwise in the app. */
export function LegalLinks(): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Group gap="xs">
      {DOCUMENTS.map((document) => (
        <Button
          key={document}
          component={Link}
          to={legalPath(document, language)}
          target={isKiosk || platform.isElectron ? undefined : '_blank'}
          variant="subtle"
          leftSection={<FileText />}
        >
          {t(LEGAL_TITLES[document])}
        </Button>
      ))}
    </Group>
  );
}
