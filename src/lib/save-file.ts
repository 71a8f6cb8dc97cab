import type { PdfFile } from '@contract/api/desk-documents';
import type { TextFile } from '@contract/api/operations';
import { saveBlob } from './save-blob';

export function saveFile({ filename, content }: TextFile, type: string): void {
  saveBlob(new Blob([content], { type: `${type};charset=utf-8` }), filename);
}

function saveBase64({ filename, content }: PdfFile, type: string): void {
  const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
  saveBlob(new Blob([bytes], { type }), filename);
}

export const savePdf = (file: PdfFile): void => saveBase64(file, 'application/pdf');

export const saveWorkbook = (file: PdfFile): void =>
  saveBase64(file, 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet');
