import { toKopecks } from '@contract/money';
import { bookingRequest } from '../support/bookings';
import { withInstallation } from '../support/foyer-process';
import { secondsSince } from './harness';
import { NIGHT_PRICE_ROUBLES, resortHotel, type ResortStay } from './resort';

type Verdict = 'accepted' | 'invalid' | 'sold_out';

/** Shares nothing with the server: it keeps the accepted stays, and counts them again for each night. */
function naiveCounter(rooms: Record<string, number>) {
  const accepted: Record<string, { first: number; end: number }[]> = {};
  return ({ category, start, nights, adults }: ResortStay): Verdict => {
    if (nights === 0 || adults === 0) return 'invalid';
    const own = (accepted[category] ??= []);
    const first = Date.parse(start) / 86_400_000;
    for (let night = first; night < first + nights; night += 1) {
      if (own.filter((stay) => stay.first <= night && night < stay.end).length >= rooms[category]!) return 'sold_out';
    }
    own.push({ first, end: first + nights });
    return 'accepted';
  };
}

function verdictOf({ status, error }: { status: number; error?: { code: string; field?: string } }) {
  if (!error) return 'accepted';
  return status === 400 && ['finish', 'rooms[0].adults'].includes(error.field ?? '') ? 'invalid' : error.code;
}

export function resortBooking({ category, start, finish, nights, adults, children }: ResortStay) {
  const rooms = [{ category, tariff: 'standard', adults, children }];
  return bookingRequest({ start, finish, rooms, total: nights * toKopecks(NIGHT_PRICE_ROUBLES) });
}

/** Books the stays one after another through a server process's HTTP API. */
export function replayStays(
  stays: ResortStay[],
  rooms: Record<string, number>,
  postgres?: string,
  onProgress: (done: number) => void = () => {},
) {
  const expected = stays.map(naiveCounter(rooms));
  return withInstallation(resortHotel(rooms), postgres, async (site) => {
    const visitor = await (await site.serve()).visitor();
    const figures = { accepted: 0, roomNights: 0, invalid: 0, sold_out: 0, disagreements: 0 };
    const began = performance.now();
    for (const [index, stay] of stays.entries()) {
      const verdict = verdictOf(await visitor.send('POST /booking/newbooking', resortBooking(stay)));
      if (verdict in figures) figures[verdict as Verdict] += 1;
      if (verdict === 'accepted') figures.roomNights += stay.nights;
      if (verdict !== expected[index] && (figures.disagreements += 1) <= 10) {
        console.error(`Expected ${expected[index]}, got ${verdict}: ${JSON.stringify(stay)}`);
      }
      onProgress(index + 1);
    }
    const seconds = secondsSince(began);
    const claims = await site.read((db) => db.selectFrom('room_claims').select('rooms').execute());
    return { ...figures, storedNights: claims.reduce((total, claim) => total + claim.rooms, 0), seconds };
  });
}
