import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { withoutDefaults } from '../../hotel/document';
import { SetupError } from '../../platform/base/setup-error';
import type { Db } from '../../platform/db/tables';
import { hashOfFile, readStoredFile } from './files';
import { stampOf } from './hotel-file';
import { readRevision } from './stored';

/** Writes the stored hotel as a hotel file, with its pictures and texts beside it. Gives how many those are. */
export async function exportSettings(db: Db, file: string, mayReplace: boolean): Promise<number> {
  const stored = await readRevision(db);
  if (!stored) throw new SetupError('The database has no hotel yet. Run foyer serve once, and then this command.');
  const placed = Object.entries(stored.files).map(([path, hash]) => ({ place: join(dirname(file), path), hash }));
  const toWrite = placed.filter(({ place, hash }) => !existsSync(place) || hashOfFile(readFileSync(place)) !== hash);
  const taken = [file, ...toWrite.map(({ place }) => place)].find((place) => existsSync(place));
  if (taken && !mayReplace)
    throw new SetupError(`${taken} exists already, and nothing was written. Name another folder, or add --force.`);

  function write(place: string, contents: Buffer | string): void {
    mkdirSync(dirname(place), { recursive: true });
    writeFileSync(place, contents);
  }
  for (const { place, hash } of toWrite) write(place, (await readStoredFile({ db }, hash)) ?? '');
  const heading = `# ${stampOf(stored)}\n# Keep the line above: by it a start tells your edits from those made at the desk since.\n`;
  write(
    file,
    `${heading}\n${stringify(withoutDefaults(stored.document), { aliasDuplicateObjects: false, lineWidth: 120 })}`,
  );
  return placed.length;
}
