// A spreadsheet runs a cell that begins with one of these marks, and shows it as text after an apostrophe.
// Text that already begins with such apostrophes gets one more, so that `unguard` gives back exactly what there was.
const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

export function guard(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** Also undoes ="007", by which other programs keep leading zeros. */
export function unguard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell.replace(/^="([^"]*)"$/, '$1');
}
