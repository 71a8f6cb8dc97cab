import { type HotelDocument } from '@contract/hotel-document';
import { toDocument, withFeeds } from '../../hotel/document';
import { hotelFrom } from '../../hotel/validate';
import type { Actor } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import { SetupError } from '../../platform/base/setup-error';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { readBackup } from '../../platform/db/backup/format';
import { fromJson, type Tables } from '../../platform/db/tables';
import { isSoldByPretend } from '../../providers/pms/pretend-books';
import { storeFile } from './files';
import { changeSettings } from './save';
import { lockSettings, spreadSettings } from './store';
import type { Revision } from './stored';

/** One table's rows. It reads the backup to its end, since only that shows it to be whole. */
async function* rowsOf<Table extends keyof Tables>(file: string, table: Table): AsyncGenerator<Tables[Table]> {
  let columns: string[] | null = null;
  try {
    for await (const line of readBackup(file, (name) => name === table)) {
      if ('table' in line) columns = line.table === table ? line.columns : null;
      else if ('rows' in line && columns) {
        for (const cells of line.rows)
          yield Object.fromEntries(columns.map((name, at) => [name, cells[at] ?? null])) as Tables[Table];
      }
    }
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    throw new Refusal(400, 'not_a_backup', {
      ru: 'Это не резервная копия Foyer, либо она повреждена или сделана в более новой версии. Скачайте её из пробного отеля ещё раз',
      en: 'This is not a Foyer backup, or it is damaged or from a newer version. Download it from the trial again',
    });
  }
}

/** A trial's address and feeds are its own: guests' QR codes must not lead there. */
function madeLive(trial: HotelDocument, present: HotelDocument): HotelDocument {
  const hotel = hotelFrom(withFeeds({ ...trial, publicUrl: present.publicUrl }, () => undefined));
  for (const listing of hotel.channels.flatMap(({ listings }) => listings)) delete listing.urlEnv;
  for (const category of hotel.categories.filter(isSoldByPretend)) delete category.travellineId;
  return toDocument(hotel);
}

async function lastRevisionIn(file: string): Promise<Revision> {
  let last: Tables['hotel_revisions'] | undefined;
  for await (const row of rowsOf(file, 'hotel_revisions')) last = row;
  if (last) return { document: fromJson(last.document), files: fromJson(last.files) };
  throw new Refusal(400, 'no_settings', {
    ru: 'В этой копии нет настроек отеля. Обновите Foyer в пробном отеле и скачайте её ещё раз',
    en: 'This backup has no hotel’s settings. Upgrade Foyer in the trial, and download it again',
  });
}

/** Takes the settings, pictures and legal texts out of a backup: no guest, booking, account, key or history. */
export async function copySettingsFrom(ctx: Context, actor: Actor, backupFile: string): Promise<void> {
  const { document, files } = await lastRevisionIn(backupFile);
  const wanted = new Set(Object.values(files));
  for await (const { hash, bytes } of rowsOf(backupFile, 'hotel_files'))
    if (wanted.has(hash)) await storeFile(ctx, bytes);
  await transact(ctx, actor, async (tx) => {
    const stored = await lockSettings(tx);
    await changeSettings(tx, stored, { document: madeLive(document, stored.document), files }, { source: 'copy' });
  });
  await spreadSettings(ctx);
}
