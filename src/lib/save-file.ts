import type { TextFile } from '@contract/api/operations';
import { saveBlob } from './save-blob';

export function saveFile({ filename, content }: TextFile, type: string): void {
  saveBlob(new Blob([content], { type: `${type};charset=utf-8` }), filename);
}
