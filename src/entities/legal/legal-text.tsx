import { Stack } from '@mantine/core';
import { FilePenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Language, Text } from '@contract/language';
import type { LegalDocument } from '@contract/legal';
import { Prose } from '@/components/prose';
import { Loaded } from '@/components/states';
import { useApi } from '@/lib/use-api';
import { LEGAL_TITLES } from './documents';
import styles from './legal-text.module.css';

const TEMPLATE: Text = {
  ru: 'Это шаблон. Отель ещё не заменил его своим текстом; действующие условия уточните у администратора.',
  en: 'This is a template. The hotel has not yet replaced it with its own text; ask reception for the terms in force.',
};

/** A first heading that only repeats the title above it is left out. */
function withoutTitle(markdown: string, title: string): string {
  const [first = '', ...rest] = markdown.trimStart().split('\n');
  return first.trim().toLowerCase() === `# ${title.toLowerCase()}` ? rest.join('\n') : markdown;
}

export function LegalText({ document, language }: { document: LegalDocument; language: Language }): ReactNode {
  const reply = useApi('GET /legal', { document, lang: language });
  return (
    <Loaded reply={reply}>
      {({ markdown, template }) => (
        <Stack gap="lg" lang={language}>
          {template && (
            <p role="note" className={styles.template}>
              <FilePenLine />
              {TEMPLATE[language]}
            </p>
          )}
          <Prose markdown={withoutTitle(markdown, LEGAL_TITLES[document][language])} />
        </Stack>
      )}
    </Loaded>
  );
}
