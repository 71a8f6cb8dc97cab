import type { Paper, PdfFile } from '@contract/api/desk-documents';
import { HOUR_MS } from '@contract/dates';
import type { Context } from '../../platform/core/context';
import type { Caller } from '../../platform/http/caller';
import { limitOf, spendAllowance } from '../limits/allowances';
import { renderPdf } from './pdf';

const DOWNLOADS_PER_HOUR = 15;
const WORDING = {
  why: { ru: 'Этот документ уже много раз скачивали', en: 'This document has been downloaded many times' },
  instead: { ru: 'Его также можно получить у администратора', en: 'Reception can also give you a copy' },
};

/** Drawing a PDF holds up other requests for a moment, so a guest may ask for each only so often. */
export async function renderOwnPdf(ctx: Context, { actor }: Caller, paper: Paper): Promise<PdfFile> {
  if (actor.kind !== 'staff')
    await spendAllowance(ctx, `pdf ${paper.filename}`, limitOf(ctx, undefined, DOWNLOADS_PER_HOUR), HOUR_MS, WORDING);
  return renderPdf(paper);
}
