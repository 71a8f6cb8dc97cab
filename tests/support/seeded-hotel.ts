import { largeHotel, TODAY } from '../bench/speed/large/hotel';
import { seed } from '../bench/speed/large/seed';
import type { HotelOptions, TestHotel } from './hotel';

/** The benchmark's hotel at noon. Each room has 150 bookings, of which 15 are stale arrivals. */
export async function openSeeded(open: (options: HotelOptions) => Promise<TestHotel>, rooms: number) {
  const hotel = await open({ settings: largeHotel(rooms), now: `${TODAY}T09:00:00Z` });
  await hotel.stop();
  await seed({ hotelFile: hotel.hotelFile, dataDir: hotel.dataDir, sandbox: true, env: hotel.env }, rooms);
  await hotel.start();
  return hotel;
}
