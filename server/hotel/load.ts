import { readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Document, isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import type { HotelDocument } from '@contract/hotel-document';
import { fieldName } from '@contract/validation';
import { SetupError } from '../platform/base/setup-error';
import { readAsWritten, type Shape } from './as-written';
import { decodeOwnFile } from './own-files';
import type { Problem } from './settings/fields';
import { type Hotel, HotelFile } from './settings/schema';
import { type HasFile, hasFileIn, validateHotel } from './validate';

const MAX_FILE_BYTES = 2 * 1024 * 1024;
const MAX_PROBLEMS_SHOWN = 50;

interface Source {
  document: Document;
  text: string;
  lines: LineCounter;
  values: Record<string, unknown>;
  problems: Problem[];
}

function readText(file: string, encoding: string | undefined): string {
  try {
    if (statSync(file).size > MAX_FILE_BYTES) throw new Error('it is larger than 2 MB');
    return decodeOwnFile(file, readFileSync(file), { encoding }).replace(/\r\n?/g, '\n');
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT')
      throw new SetupError(`There is no hotel file ${file}. Name it with --hotel, or run foyer init.`);
    throw new SetupError(`Cannot read the hotel file ${file}: ${message}`);
  }
}

function parse(file: string, text: string, lineCounter: LineCounter): Document.Parsed {
  try {
    return parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: 'error' });
  } catch (error) {
    throw error instanceof RangeError
      ? new SetupError(`${file}: this is not valid YAML: it is nested too deeply`)
      : error;
  }
}

function readSource(file: string, encoding: string | undefined): Source {
  const lines = new LineCounter();
  const text = readText(file, encoding);
  const document = parse(file, text, lines);
  const [mistake] = document.errors;
  if (mistake)
    throw new SetupError(
      `${file}, line ${lines.linePos(mistake.pos[0]).line}: this is not valid YAML: ${mistake.message}`,
    );
  if (!isMap(document.contents))
    throw new SetupError(`${file}, line 1: expected the keys name, timezone and categories`);
  try {
    const problems = readAsWritten(document, HotelFile as Shape);
    // The round trip gives each alias its own copy, since validation converts values in place.
    const values = JSON.parse(JSON.stringify(document.toJS())) as Record<string, unknown>;
    return { document, text, lines, values, problems };
  } catch (error) {
    throw new SetupError(`${file}: this is not valid YAML: ${(error as Error).message}`);
  }
}

/** The line of the key at `path`, or of the nearest thing around it that is written down. */
function lineOf({ document, lines }: Source, path: Problem['path']): number {
  for (let depth = path.length; depth > 0; depth -= 1) {
    const parent = document.getIn(path.slice(0, depth - 1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === String(path[depth - 1]))?.key
      : document.getIn(path.slice(0, depth), true);
    if (isNode(node) && node.range) return lines.linePos(node.range[0]).line;
  }
  return 1;
}

/** Reads and checks a hotel file. Every mistake is reported with its line, its key and what was expected. */
export function loadHotel(file: string, encoding?: string): { hotel: Hotel; text: string } {
  const source = readSource(file, encoding);
  const result = validateHotel(source.values, hasFileIn(dirname(file)));
  const problems = [...source.problems, ...('problems' in result ? result.problems : [])];
  if ('hotel' in result && problems.length === 0) return { hotel: result.hotel, text: source.text };
  const messages = problems
    .slice(0, MAX_PROBLEMS_SHOWN)
    .map(({ path, message }) => `${file}, line ${lineOf(source, path)}: ${fieldName(path)}: ${message}`);
  throw new SetupError([...new Set(messages)].join('\n'));
}

/** Reads settings that came as JSON by the rules of the file, so that 201-215 is fifteen doors here too. */
export function checkDocument(sent: HotelDocument, hasFile: HasFile): { hotel: Hotel } | { problems: Problem[] } {
  const document = new Document(sent, { aliasDuplicateObjects: false });
  const doubts = readAsWritten(document, HotelFile as Shape);
  const result = validateHotel(document.toJS(), hasFile);
  return doubts.length > 0 ? { problems: [...('problems' in result ? result.problems : []), ...doubts] } : result;
}
