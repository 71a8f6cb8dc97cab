import { MINUTE_MS } from '@contract/dates';

/** Hands a file to the browser's downloads. */
export function saveBlob(blob: Blob, filename: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: filename }).click();
  // The browser reads the file after the click, and does not say when it has finished.
  setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS);
}
