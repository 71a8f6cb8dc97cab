import { addDays } from '@contract/dates';
import { inTurns, reportRatio } from '../figures';
import { timeOf } from '../load';
import { TODAY } from './hotel';
import type { LargeSite } from './site';

const ROUNDS = 7;
/** No two are priced alike. */
const PARTIES = [[], [3], [10], [3, 10], [2, 4]].flatMap((children) => [2, 1].map((adults) => ({ adults, children })));
const CALLS = [
  { name: 'Calendar', path: '/api/booking/calendar', nights: 62 },
  { name: 'Search', path: '/api/booking/available', nights: 3 },
];

export async function measureParties(site: LargeSite) {
  const start = addDays(TODAY, 7);
  for (const { name, path, nights } of CALLS) {
    const asking = (parties: number) => () =>
      timeOf(site.server.url, {
        method: 'POST',
        path,
        headers: site.visitor,
        body: { start, finish: addDays(start, nights), rooms: PARTIES.slice(0, parties) },
      });
    await asking(4)();
    const [one, four, ten] = await inTurns(ROUNDS, asking(1), asking(4), asking(10));
    reportRatio(`${name} for 4 different parties, against 1`, [four, one], 'ms', 5);
    reportRatio(`${name} for 10 different parties, against 1`, [ten, one], 'ms', 12);
  }
}
