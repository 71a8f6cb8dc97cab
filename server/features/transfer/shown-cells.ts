import { isForeignCurrency, isRoubles } from './numbers';

// What a workbook's cell shows beyond its stored number. The reader gives only that, so 200 dollars would be 200 roubles.

const BUILT_IN_PERCENTS = new Set(['9', '10']);
/** A format's parts: padding, a bracket with perhaps a currency in it, quoted or escaped text, or a bare sign. */
const FORMAT_PART = /[_*].|\[(?:\$([^\]-]*))?[^\]]*\]|"([^"]*)"|\\(.)|([%\p{Sc}])/gu;
const MULTIPLE = /тыс|млн/i;
const CELL =
  /<((?:\w+:)?)c(\s[^<>]*)(?<!\/)>\s*(<\1f\b[^<>]*(?:\/>|>([^<]*)<\/\1f>))?\s*(?:<\1v>([^<]*)<\/\1v>|<\1v\s*\/>)?\s*<\/\1c>/g;

const tagsIn = (xml: string, name: string): string[] =>
  xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*>`, 'g')) ?? [];
const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(tag)?.[2];

/** The sign by which a format says that its number is no plain count of roubles. */
function unitOf(escapedFormat: string): string | undefined {
  const format = escapedFormat
    .replaceAll('&quot;', '"')
    .replace(/&#(x?[\da-f]+);/gi, (_, code: string) => String.fromCharCode(Number(`0${code}`)));
  const parts = [...format.matchAll(FORMAT_PART)];
  if (parts.some(([part]) => part === '%')) return '%';
  const named = parts.map(([, currency]) => currency?.trim()).find((currency) => currency && !isRoubles(currency));
  const words = parts
    .map(([, , ...texts]) => texts.join(''))
    .join('')
    .split(/[\s()-]+/);
  return named ?? words.find((word) => isForeignCurrency(word) || MULTIPLE.test(word));
}

/** For each of a workbook's cell styles, in order. */
export function unitsOfStyles(styles: string): (string | undefined)[] {
  // Conditional formats follow the cells' own, and reuse their ids.
  const [before = '', cellStyles = ''] = styles.split(/<\/?(?:\w+:)?cellXfs\b/, 2);
  const units = new Map(
    tagsIn(before, 'numFmt').map((tag) => [attribute(tag, 'numFmtId'), unitOf(attribute(tag, 'formatCode') ?? '')]),
  );
  return (cellStyles.match(/<(?:\w+:)?xf\b[^<>]*>/g) ?? []).map((tag) => {
    const id = attribute(tag, 'numFmtId') ?? '';
    return BUILT_IN_PERCENTS.has(id) ? '%' : units.get(id);
  });
}

/**
 * Turns into text each cell that the reader would get wrong: a number with a unit, and an error such as #REF! or a
 * formula that was never worked out, which it would give as empty, and so as a sum of zero.
 */
export function withShownCells(sheet: string, units: readonly (string | undefined)[]): string {
  return sheet.replace(CELL, (cell, space: string, tag: string, formula?: string, code?: string, value?: string) => {
    const type = /\st=["'](\w+)/.exec(tag)?.[1] ?? 'n';
    const unit = units[Number(/\ss=["'](\d+)/.exec(tag)?.[1] ?? 0)];
    const asText = (text: string): string =>
      `<${space}c${tag.replace(/\st=["']\w+["']/, '')} t="str"><${space}v>${text}</${space}v></${space}c>`;
    if (type === 'e') return asText(value ?? '#');
    if (type !== 'n') return cell;
    if (!value) return formula ? asText(`=${code ?? ''}`) : cell;
    return unit ? asText(`${Number((Number(value) * (unit === '%' ? 100 : 1)).toFixed(2))} ${unit}`) : cell;
  });
}
