import type { TextFile } from '@contract/api/operations';
import { MINUTE_MS } from '@contract/dates';

export function saveFile({ filename, content }: TextFile, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: `${type};charset=utf-8` }));
  Object.assign(document.createElement('a'), { href, download: filename }).click();
  // The browser reads the file after the click, and does not say when it has finished.
  setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS);
}
