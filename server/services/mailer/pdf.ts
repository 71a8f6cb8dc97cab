import { createRequire } from 'node:module';
import type { Paper, PdfFile } from '@contract/api/desk-documents';
import { layOut } from './pdf-layout';

const fontFile = (weight: string): string =>
  createRequire(import.meta.url).resolve(`@expo-google-fonts/onest/${weight}/Onest_${weight}.ttf`);

/** pdfmake is loaded by the first document, so a server that makes none does not carry it in memory. */
export async function renderPdf(paper: Paper): Promise<PdfFile> {
  const { default: pdfmake } = await import('pdfmake');
  const fonts = { normal: fontFile('400Regular'), bold: fontFile('600SemiBold') };
  pdfmake.setFonts({ Onest: fonts });
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => Object.values(fonts).includes(path));
  return { filename: paper.filename, content: await pdfmake.createPdf(layOut(paper)).getBase64() };
}
