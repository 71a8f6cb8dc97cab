import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { dumpTables } from '../../support/database';
import { withInstallation, type Installation } from '../../support/foyer-process';
import { secondsSince } from '../harness';
import { resortCsv, resortHotel, roomCounts, type ResortStay } from '../resort';

async function timed(site: Installation, ...args: string[]) {
  const began = performance.now();
  const output = await site.foyer(...args);
  return `${secondsSince(began)} s: ${output.trim().split('\n').at(-1)!.replaceAll(site.folder, '.')}`;
}

/** Imports the resort with the real command, backs it up, and restores it into a new database of each kind. */
export function keepResort(
  stays: ResortStay[],
  source: string | undefined,
  targets: Record<string, string | undefined>,
) {
  const hotel = resortHotel(roomCounts(stays));
  return withInstallation(hotel, source, async (site) => {
    site.write('resort.csv', resortCsv(stays));
    const steps: Record<string, string> = {
      import: await timed(site, 'import', 'resort.csv'),
      'second import': await timed(site, 'import', 'resort.csv'),
      backup: await timed(site, 'backup', 'resort.gz'),
    };
    const [tables, exported] = [await site.read(dumpTables), await site.foyer('export')];
    let changed = 0;
    for (const [name, postgres] of Object.entries(targets)) {
      await withInstallation(hotel, postgres, async (copy) => {
        steps[`restore into ${name}`] = (await timed(copy, 'restore', join(site.folder, 'resort.gz'))).replace(
          site.folder,
          '.',
        );
        if (!isDeepStrictEqual(await copy.read(dumpTables), tables) || (await copy.foyer('export')) !== exported)
          changed += 1;
      });
    }
    return { ...steps, bookings: tables.bookings!.length, roomNights: tables.room_claims!.length, faults: { changed } };
  });
}
