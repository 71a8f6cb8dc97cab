import { type Document, isAlias, isMap, isScalar, isSeq, Scalar, type YAMLSeq } from 'yaml';
import { doorRanges } from '@contract/door-ranges';
import { KOPECKS_PER_ROUBLE } from '@contract/money';
import { dayIn, splitDay } from '@contract/read-day';
import { mayBeFraction, readMoney } from '@contract/read-money';
import type { Problem, Spelling } from './settings/fields';

/** The part of a schema that says what kind of value stands where. */
export interface Shape {
  spelling?: Spelling;
  properties?: Record<string, Shape>;
  items?: Shape;
}

/** Each gives what the schema expects, or undefined to leave the value for the schema to judge. */
const READERS: Partial<Record<Spelling, (text: string) => string | number | undefined>> = {
  label: (text) => text,
  path: (text) => text.replaceAll('\\', '/'),
  number: (text) => (/^[+-]?\d+([.,]\d\d?)?\s*%?$/.test(text) ? Number.parseFloat(text.replace(',', '.')) : undefined),
  whole: (text) => (/^[1-9]\d{0,2}([\s.,]\d{3})+$/.test(text) ? Number(text.replace(/\D/g, '')) : undefined),
  time: (text) => (/^\d\d?[:.]\d\d$/.test(text) ? text.replace('.', ':').padStart(5, '0') : undefined),
  roubles(text) {
    const { value } = readMoney(text);
    return value === undefined ? undefined : value / KOPECKS_PER_ROUBLE;
  },
  day(text) {
    // With a hyphen, 06-30 is the file's own spelling, which has the month first.
    const written = /^\d+[-/]\d+([-/]\d+)?$/.test(text) ? null : splitDay(text);
    if (!written) return undefined;
    return written.year ? dayIn(Number(written.year.padStart(4, '20')), written) : dayIn(0, written).slice(-5);
  },
};

function expandDoors(lists: readonly YAMLSeq[]): void {
  const labelOf = (item: unknown): string => (isScalar(item) ? String(item.value) : '');
  const doorsIn = doorRanges(lists.flatMap(({ items }) => items.map(labelOf)));
  for (const list of lists) {
    list.items = list.items.flatMap((item) => {
      const doors = doorsIn(labelOf(item));
      // Each door keeps the range's place in the file, for messages.
      return doors && isScalar(item)
        ? doors.map((door) => Object.assign(new Scalar(door), { range: item.range }))
        : item;
    });
  }
}

/**
 * Reads each value again from its text, in place, since YAML misreads what people write: 10 500 and 31.08.2027 stay
 * texts, the door 007 becomes 7, and the price 10.000 becomes 10. Returns a problem for each ambiguous sum.
 */
export function readAsWritten(document: Document, shape: Shape): Problem[] {
  const problems: Problem[] = [];
  const doorLists = new Set<YAMLSeq>();

  function visit(found: unknown, { spelling, properties, items }: Shape, path: Problem['path']): void {
    const node = isAlias(found) ? found.resolve(document) : found;
    if (isSeq(node) && items) node.items.forEach((item, index) => visit(item, items, [...path, index]));
    if (isSeq(node) && spelling === 'doors') doorLists.add(node);
    for (const { key, value } of isMap(node) ? node.items : []) {
      const name = isScalar(key) ? String(key.value) : '';
      if (properties && Object.hasOwn(properties, name)) visit(value, properties[name] ?? {}, [...path, name]);
    }
    if (!spelling || !isScalar(node) || !['string', 'number'].includes(typeof node.value)) return;
    const text = node.source ?? String(node.value);
    if (spelling === 'roubles' && mayBeFraction(text)) {
      problems.push({
        path,
        message: `${text} may be thousands or a fraction; expected a sum such as 3500 or 3500.50`,
        text: {
          ru: `${text} — это тысячи или копейки? Напишите, например, 3500 или 3500,50`,
          en: `Is ${text} thousands or kopecks? Write it as 3500 or 3500.50`,
        },
      });
    }
    node.value = READERS[spelling]?.(text) ?? node.value;
  }

  visit(document.contents, shape, []);
  expandDoors([...doorLists]);
  return problems;
}
