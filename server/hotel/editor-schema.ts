import { HotelFile } from './settings/schema';

interface Node {
  description?: string;
  expected?: string;
  format?: string;
  properties?: Record<string, Node>;
  items?: Node;
  convert?: unknown;
  existingFile?: unknown;
}

const STANDARD_FORMATS = ['date', 'email'];

function standard({ expected, description, format, properties, items, convert, existingFile, ...rest }: Node): Node {
  const hint = [description, expected && `Expected ${expected}`].filter(Boolean).join('. ');
  return {
    ...rest,
    ...(hint && { description: hint }),
    ...(format && STANDARD_FORMATS.includes(format) && { format }),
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
