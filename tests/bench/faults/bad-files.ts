import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BrokenFeed } from '../../../server/features/channels/broken-feed';
import { readCalendar } from '../../../server/features/channels/read-calendar';
import { importBookings } from '../../../server/features/transfer/import';
import { loadHotel } from '../../../server/hotel/load';
import { packagePath } from '../../../server/platform/base/package-root';
import { SetupError } from '../../../server/platform/base/setup-error';
import type { Dialect } from '../../../server/platform/db/tables';
import { TestHotel } from '../../support/hotel';
import type { Dice } from '../harness';
import { damaged } from './bad-values';

const HANG_MS = 20_000;
const sample = (...path: string[]) => readFileSync(packagePath(...path), 'utf8');

/** Gives each reader damaged copies of a good file. It must read one, or refuse it with a message of its own. */
export async function readBadFiles(database: Dialect, perReader: number, dice: Dice) {
  const hotel = await TestHotel.open({ database });
  const hotelFile = join(hotel.folder, 'damaged.yaml');
  const readers: [string, string, (file: Buffer) => unknown][] = [
    ['CSV', sample('tests', 'fixtures', 'bookings.csv'), (file) => importBookings(hotel.ctx, file, { dryRun: true })],
    ['iCal', sample('tests', 'fixtures', 'channel.ics'), (file) => readCalendar(file, 'Europe/Moscow')],
    [
      'hotel file',
      sample('resources', 'new-hotel.yaml')
        .replace(/^# (?=\w+:|  )/gm, '')
        .replace(/(^| )#( .*)?$/gm, ''),
      (file) => {
        writeFileSync(hotelFile, file);
        return loadHotel(hotelFile).hotel;
      },
    ],
  ];
  const outcomes: Record<string, { read: number; refused: number }> = {};
  const failures: Record<string, string> = {};
  try {
    for (const [name, good, read] of readers) {
      await read(Buffer.from(good));
      const outcome = (outcomes[name] = { read: 0, refused: 0 });
      for (let left = perReader; left > 0; left -= 1) {
        const file = damaged(good, dice);
        const began = performance.now();
        try {
          await read(file);
          outcome.read += 1;
        } catch (error) {
          if (error instanceof SetupError || error instanceof BrokenFeed) outcome.refused += 1;
          else failures[name] = `${(error as Error).stack}\nfor ${file.toString().slice(0, 2000)}`;
        }
        if (performance.now() - began > HANG_MS) failures[name] = `A hang for ${file.toString().slice(0, 2000)}`;
      }
    }
    return { outcomes, failures };
  } finally {
    await hotel.close();
  }
}
