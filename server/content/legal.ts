import { readFileSync } from 'node:fs';
import type { LegalDocument } from '@contract/api/content';
import type { Language } from '@contract/language';
import type { Context } from '../core/context';
import { packagePath } from '../core/package-root';
import { hashOf } from '../core/secrets';

export interface LegalText {
  markdown: string;
  /** Changes whenever the text does. Consents record it. */
  version: string;
  template: boolean;
}

export function legalText(ctx: Context, document: LegalDocument, language: Language): LegalText {
  const template = readFileSync(packagePath('resources', 'legal', `${document}.${language}.md`), 'utf8');
  const markdown = template.replaceAll('{{hotel}}', () => ctx.hotel.name[language]);
  return { markdown, version: hashOf(markdown).slice(0, 12), template: true };
}
