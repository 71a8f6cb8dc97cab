import { type HotelDocument, isGroup, type Setting } from '@contract/hotel-document';
import { LANGUAGES } from '@contract/language';
import { LEGAL_DOCUMENTS } from '@contract/legal';
import { asGroup, asString, valueAt, withValue } from '@contract/setting-paths';
import { api } from '@/lib/api';

/** The settings name a legal text by its path. Until it is saved, a draft holds `{ markdown }` in its place. */
export const typedText = (value: Setting): string | undefined =>
  isGroup(value) ? asString(value.markdown) : undefined;

/** Stores each text that was typed, and gives the hotel with their paths. A blank one means the template. */
export async function withKeptTexts(hotel: HotelDocument): Promise<HotelDocument> {
  let result: Setting = hotel;
  for (const path of LEGAL_DOCUMENTS.flatMap((document) =>
    LANGUAGES.map((language) => ['legal', document, language]),
  )) {
    const markdown = typedText(valueAt(hotel, path));
    if (markdown === undefined) continue;
    const stored = markdown.trim() ? await api('POST /desk/settings/text', { markdown }, { quiet: true }) : undefined;
    result = withValue(result, path, stored?.path);
  }
  return asGroup(result);
}
