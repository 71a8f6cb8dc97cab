import writeWorkbook from 'write-excel-file/node';
import type { ImportRequest } from '@contract/api/imports';
import type { Language } from '@contract/language';
import { exportBookings } from '../../server/features/transfer/export';
import type { Client } from './client';
import type { TestHotel } from './hotel';

type Cell = string | number | Date | null | { value: number; type: NumberConstructor; format: string };

/** An .xlsx file, with each sheet's rows under its name. */
export function workbookOf(sheets: Record<string, Cell[][]>) {
  return writeWorkbook(
    Object.entries(sheets).map(([sheet, rows]) => ({
      sheet,
      data: rows.map((row) =>
        row.map((value) => (value instanceof Date ? { value, type: Date, format: 'dd.mm.yyyy' } : value)),
      ),
    })),
  ).toBuffer();
}

/** The whole export, with its BOM. */
export async function exportOf({ ctx }: TestHotel, language: Language) {
  let text = '';
  for await (const piece of exportBookings(ctx, language)) text += piece;
  return text;
}

type Terms = Omit<ImportRequest, 'file'>;

/** The import page's two calls, as an admin makes them. */
export function importDesk(admin: Client) {
  const request = (file: string | Uint8Array, terms: Terms = {}) => ({
    file: Buffer.from(file).toString('base64'),
    ...terms,
  });
  const preview = (file: string | Uint8Array, terms?: Terms) =>
    admin.call('POST /desk/import/preview', request(file, terms));
  const agreed = async (file: string | Uint8Array, terms?: Terms) => ({
    ...request(file, terms),
    fingerprint: (await preview(file, terms)).plan?.fingerprint ?? '',
  });
  return {
    request,
    preview,
    agreed,
    run: async (file: string | Uint8Array, terms?: Terms) => admin.call('POST /desk/import', await agreed(file, terms)),
    /** Our own number for one of the file's. */
    numberOf: async (q: string) => (await admin.call('GET /desk/search', { q })).bookings[0]!.number_booking,
  };
}
