import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../../server/platform/base/package-root';

// Each folder was made by `npm run fixture:database` at that version, and never changes.
export const RELEASES = readdirSync(packagePath('tests', 'fixtures', 'releases'));

export const releaseFile = (version: string, name: string) =>
  packagePath('tests', 'fixtures', 'releases', version, name);
export const unpacked = (version: string, name: string) => gunzipSync(readFileSync(releaseFile(version, `${name}.gz`)));
export const releaseJson = (version: string, name: string) => JSON.parse(unpacked(version, `${name}.json`).toString());

const RELEASED_COLUMNS = /^((?:(?:"(?:[^"]|"")*"|[^;"\r\n]*);){23}[^;\r]*)(?:;(?:"(?:[^"]|"")*"|[^;"\r]*))*/gm;

/** An export without the columns from Earned on, which release 0.1.0 did not have. */
export const withoutEarned = (csv: string) => csv.replace(RELEASED_COLUMNS, '$1');
