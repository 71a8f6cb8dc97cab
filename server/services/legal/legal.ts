import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LEGAL_DOCUMENTS, type LegalDocument } from '@contract/api/content';
import { type Language, LANGUAGES } from '@contract/language';
import { decodeOwnFile } from '../../hotel/own-files';
import { fillIn } from '../../hotel/placeholders';
import type { Hotel } from '../../hotel/settings/schema';
import { packagePath } from '../../platform/base/package-root';
import { hashOf } from '../../platform/base/secrets';
import { SetupError } from '../../platform/base/setup-error';
import type { Basics } from '../../platform/core/context';

const MAX_FILE_BYTES = 512 * 1024;

export interface LegalText {
  markdown: string;
  /** Changes whenever the text does. Consents record it. */
  version: string;
  template: boolean;
}

/** Read once for each version of the settings: a file that is moved later cannot fail a booking. */
const loaded = new WeakMap<Hotel, Map<string, LegalText>>();

function readOwnFile(file: string, encoding: string | undefined): string {
  if (statSync(file).size > MAX_FILE_BYTES) throw new SetupError(`${file}: a legal text must be under 512 KB`);
  const text = decodeOwnFile(file, readFileSync(file), { encoding }).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new SetupError(`${file}: the file is empty`);
  if (text.includes('\0')) throw new SetupError(`${file}: expected Markdown or plain text`);
  return text;
}

/** The hotel's own text in the other language binds it, so it goes before a template in the right one. */
function load({ hotel, hotelDir, hotelEncoding }: Basics, document: LegalDocument, language: Language): LegalText {
  const files = hotel.legal[document];
  const own = files[language] ?? files.ru ?? files.en;
  const source = own
    ? readOwnFile(join(hotelDir, own), hotelEncoding)
    : readFileSync(packagePath('resources', 'legal', `${document}.${language}.md`), 'utf8');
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

/** Reads every page, so that a bad file stops the start, and names those that are still templates. */
export function loadLegalTexts(ctx: Basics): string[] {
  const templates = LEGAL_DOCUMENTS.filter((document) =>
    LANGUAGES.map((language) => legalText(ctx, document, language)).some(({ template }) => template),
  );
  if (ctx.sandbox || templates.length === 0) return [];
  return [`Legal pages show templates until you set ${templates.map((name) => `legal.${name}`).join(', ')}`];
}
