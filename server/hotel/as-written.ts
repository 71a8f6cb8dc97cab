import { isAlias, isMap, isScalar, isSeq, type Document } from 'yaml';
import type { Problem } from './settings/fields';

/** The part of a schema that says what kind of value stands where. */
export interface Shape {
  convert?: string;
  properties?: Record<string, Shape>;
  items?: Shape;
}

/**
 * YAML reads the door 007 as 7, and the price 10.000 as 10. This gives labels their text back, in place, and returns
 * the sums that may mean either.
 */
export function keepAsWritten(document: Document, shape: Shape): Problem[] {
  const problems: Problem[] = [];
  function visit(found: unknown, { convert, properties, items }: Shape, path: Problem['path']): void {
    const node = isAlias(found) ? found.resolve(document) : found;
    if (isSeq(node) && items) node.items.forEach((item, index) => visit(item, items, [...path, index]));
    for (const { key, value } of isMap(node) ? node.items : []) {
      const name = isScalar(key) ? String(key.value) : '';
      if (properties && Object.hasOwn(properties, name)) visit(value, properties[name] ?? {}, [...path, name]);
    }
    if (!isScalar(node) || typeof node.value !== 'number' || node.source === undefined) return;
    if (convert === 'label' || convert === 'text') node.value = node.source;
    if (convert === 'roubles' && /^[1-9]\d{0,2}\.\d\d0$/.test(node.source)) {
      problems.push({
        path,
        message: `${node.source} may be thousands or a fraction; expected a sum such as 3500 or 3500.50`,
      });
    }
  }
  visit(document.contents, shape, []);
  return problems;
}
