import { execFileSync } from 'node:child_process';
import { findOnPath } from '../../build/scripts/programs.mjs';

/** A test that reads a PDF is skipped without it. */
export const hasPdfReader = findOnPath('pdftotext') !== undefined;

/** A PDF's text as poppler reads it: a line for each line of the page, single spaces, and a form feed after each page. */
export function pdfText(pdf: Buffer | { content: string }) {
  const input = Buffer.isBuffer(pdf) ? pdf : Buffer.from(pdf.content, 'base64');
  return execFileSync('pdftotext', ['-layout', '-', '-'], { input, encoding: 'utf8' })
    .replace(/[^\S\n\f]+/g, ' ')
    .replace(/ ?\n[\n ]*/g, '\n');
}
