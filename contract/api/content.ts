import Type from 'typebox';
import { OneOf, type Calls } from '../schema';

export const LEGAL_DOCUMENTS = ['rules', 'terms', 'privacy'] as const;
export type LegalDocument = (typeof LEGAL_DOCUMENTS)[number];

export const contentCalls = {
  'GET /legal': {
    summary: 'A legal page, as Markdown',
    input: Type.Object({ document: OneOf(LEGAL_DOCUMENTS), lang: Type.Optional(OneOf(['ru', 'en'])) }),
    output: Type.Object({ markdown: Type.String(), version: Type.String(), template: Type.Boolean() }),
  },
} satisfies Calls;

export const contentForms = {};
