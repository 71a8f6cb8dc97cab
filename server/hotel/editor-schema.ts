import type { Spelling } from './settings/fields';
import { HotelFile } from './settings/schema';

interface Node {
  description?: string;
  expected?: string;
  format?: string;
  properties?: Record<string, Node>;
  items?: Node;
  convert?: unknown;
  advice?: unknown;
  existingFile?: unknown;
  spelling?: Spelling;
  type?: string | string[];
  pattern?: string;
}

const STANDARD_FORMATS = ['date', 'email'];

/** Foyer reads these in several spellings, so the schema takes any text, or an editor would flag valid values. */
const FREELY_WRITTEN: (Spelling | undefined)[] = ['roubles', 'number', 'day', 'time'];

function standard({
  expected,
  description,
  format,
  properties,
  items,
  convert,
  existingFile,
  advice,
  spelling,
  ...rest
}: Node): Node {
  const hint = [description, expected && `Expected ${expected}`].filter(Boolean).join('. ');
  return {
    ...rest,
    ...(hint && { description: hint }),
    ...(format && STANDARD_FORMATS.includes(format) && { format }),
    ...(FREELY_WRITTEN.includes(spelling) && { type: ['string', 'number'], pattern: undefined, format: undefined }),
    ...(items && { items: standard(items) }),
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, node]) => [key, standard(node)])),
    }),
  };
}

/** The hotel file's schema without our own keywords, so that any editor can check and complete the file. */
export function editorSchema(): object {
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Foyer hotel file',
    ...standard(HotelFile as Node),
  };
}
