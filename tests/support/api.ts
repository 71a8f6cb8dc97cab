import { describe, onTestFinished } from 'vitest';
import type { Dialect } from '../../server/platform/db/tables';
import { TestHotel, type HotelOptions } from './hotel';

export type OpenHotel = (options?: HotelOptions) => Promise<TestHotel>;

/** A hotel that closes when the test ends. */
export async function openHotel(options: HotelOptions = {}) {
  const hotel = await TestHotel.open(options);
  onTestFinished(() => hotel.close());
  return hotel;
}

export const hasPostgres = Boolean(process.env.TEST_POSTGRES_URL);

/** Runs the same tests on SQLite and on PostgreSQL. */
export function onBothDatabases(name: string, tests: (open: OpenHotel, database: Dialect) => void) {
  for (const database of ['sqlite', 'postgres'] as const) {
    describe.skipIf(database === 'postgres' && !hasPostgres)(`${name} (${database})`, () =>
      tests((options) => openHotel({ ...options, database }), database),
    );
  }
}
