import { createElement } from 'react';
import { LANGUAGES } from '@contract/language';
import type { PageRoute } from '@/lib/routes';
import { DOCUMENTS, LEGAL_TITLES, legalPath } from './documents';

export const routes: PageRoute[] = DOCUMENTS.flatMap((document) =>
  LANGUAGES.map((language): PageRoute => ({
    path: legalPath(document, language),
    title: LEGAL_TITLES[document],
    shell: 'plain',
    load: () =>
      import('./legal-page').then(
        ({ LegalPage }) =>
          () =>
            createElement(LegalPage, { document, language }),
      ),
  })),
);
