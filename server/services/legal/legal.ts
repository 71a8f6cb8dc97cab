import { readFileSync } from 'node:fs';
import { type Language, LANGUAGES } from '@contract/language';
import { LEGAL_DOCUMENTS, type LegalDocument } from '@contract/legal';
import { fillIn } from '@contract/placeholders';
import type { Hotel } from '../../hotel/settings/schema';
import { packagePath } from '../../platform/base/package-root';
import { hashOf } from '../../platform/base/secrets';
import type { Basics } from '../../platform/core/context';

export interface LegalText {
  markdown: string;
  /** Changes whenever the text does. Consents record it. */
  version: string;
  template: boolean;
}

/** Filled in once for each version of the settings. */
const loaded = new WeakMap<Hotel, Map<string, LegalText>>();

export function legalTemplate(document: LegalDocument, language: Language): string {
  return readFileSync(packagePath('resources', 'legal', `${document}.${language}.md`), 'utf8');
}

/** The hotel is bound by its own text, so that is shown even in the other language. A template is the last resort. */
function load({ hotel, hotelTexts }: Basics, document: LegalDocument, language: Language): LegalText {
  const files = hotel.legal[document];
  const own = files[language] ?? files.ru ?? files.en;
  const source = (own && hotelTexts.get(own)) ?? legalTemplate(document, language);
  const markdown = fillIn(source, hotel, language);
  return { markdown, version: hashOf(markdown).slice(0, 12), template: !own };
}

export function legalText(ctx: Basics, document: LegalDocument, language: Language): LegalText {
  const texts = loaded.get(ctx.hotel) ?? new Map<string, LegalText>();
  const key = `${document}.${language}`;
  const text = texts.get(key) ?? load(ctx, document, language);
  loaded.set(ctx.hotel, texts.set(key, text));
  return text;
}

/** What is recorded of a text that a guest has agreed to. */
export function textVersion(ctx: Basics, document: LegalDocument, language: Language): string {
  return `${document}:${language}-${legalText(ctx, document, language).version}`;
}

/** Names the pages that are still templates. */
export function loadLegalTexts(ctx: Basics): string[] {
  const templates = LEGAL_DOCUMENTS.filter((document) =>
    LANGUAGES.map((language) => legalText(ctx, document, language)).some(({ template }) => template),
  );
  if (ctx.sandbox || templates.length === 0) return [];
  return [`Legal pages show templates until you set ${templates.map((name) => `legal.${name}`).join(', ')}`];
}
