import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Language, Text } from '@contract/language';
import { Page, Panel } from '@/components/page';
import { LEGAL_TITLES, type LegalPageName, legalPath } from '@/entities/legal/documents';
import { LegalText } from '@/entities/legal/legal-text';

const READ_IN: Text = { ru: 'Читать по-русски', en: 'Read in English' };

/** The address decides the text's language, whatever the interface's is. */
export function LegalPage({ document, language }: { document: LegalPageName; language: Language }): ReactNode {
  const other = language === 'ru' ? 'en' : 'ru';
  const translation = (
    <Button component={Link} to={legalPath(document, other)} replace variant="default" lang={other}>
      {READ_IN[other]}
    </Button>
  );
  return (
    <Page narrow title={<span lang={language}>{LEGAL_TITLES[document][language]}</span>} actions={translation}>
      <Panel>
        <LegalText document={document} language={language} />
      </Panel>
    </Page>
  );
}
